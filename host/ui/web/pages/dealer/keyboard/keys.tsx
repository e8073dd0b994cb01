import type { JSX } from "preact";
import { isCommand } from "../../../../../core/dealing/commands.js";
import { actionOf, BUTTONS, type Press } from "../../../../../core/table/dealer/controls.js";
import { longest } from "../../../../../present/i18n/messages.js";
import { askAsDealer } from "../../connection.js";
import { Button, ConfirmButton } from "../../controls/button.js";
import { askNight } from "../../night/ask.js";
import { pageText, phrases, screenText } from "../../text.js";
import type { DealerParts } from "../parts.js";

type Screen = DealerParts["dealer"]["screen"];

/** The buttons that the table asks for now, by the controls table. UNDO has a place of its own. */
export function pressesAskedFor({ situation, hints, isLcdNeeded }: Screen): Press[] {
  // A lesson or a menu labels its buttons on the LCD, and not with hints.
  const presses = isLcdNeeded
    ? BUTTONS.filter((press) => actionOf(situation, press))
    : hints.map(([press]) => press);
  return presses.filter((press) => press !== "undo");
}

interface KeyProps {
  readonly press: Press;
  readonly screen: Screen;
  readonly disabled?: boolean;
}

/** One of the panel's buttons, with what it does now under its name. */
export function Key({ press, screen: { situation, hints }, disabled = false }: KeyProps): JSX.Element {
  const action = actionOf(situation, press);
  const hint = hints.find(([each]) => each === press)?.[1];
  // A page has no long press, and has room to call VOID by its own name.
  const isNamedByAction = action && isCommand(action) && (press.startsWith("long-") || action === "void");
  const name = isNamedByAction ? phrases.cards.paper.commands[action].name : phrases.buttons[press];
  return (
    <Button
      class={`key press-${press}`}
      label={name}
      repeats={press === "undo" && !hint}
      disabled={disabled}
      onTap={() => askAsDealer({ type: "press", press })}
    >
      {name}
      {hint && !isNamedByAction && <small data-hint={longest(phrases.lcd.hints[hint])} />}
    </Button>
  );
}

/** What the dealer can do with the bets as a whole. */
export function BetKeys({ night, dealer }: Pick<DealerParts, "night" | "dealer">): JSX.Element | null {
  const { running, style, closed, midCoup, bank, round } = night;
  const send = (action: "close" | "reopen" | "award"): Promise<unknown> => askNight({ do: action });
  if (!running || style === "counted" || midCoup) return null;
  if (closed === "card")
    return <ConfirmButton onTap={() => send("reopen")}>{pageText["give-up"]}</ConfirmButton>;
  if (closed) return <Button onTap={() => send("reopen")}>{pageText.reopen}</Button>;
  if (bank?.stage === "auction") {
    return (
      <Button class="main" disabled={bank.seat === null} onTap={() => send("award")}>
        {pageText.award}
      </Button>
    );
  }
  const repeatAll = (): Promise<unknown> => askNight({ do: "repeat-all", round, close: true });
  // Both keys keep their places while the guests bet.
  return (
    <>
      <Button class="key main" label={screenText.sameAgain} disabled={!dealer.canRepeatAll} onTap={repeatAll}>
        {screenText.sameAgain}
        <small data-hint={screenText.andClose} />
      </Button>
      <Button class={dealer.canRepeatAll ? "" : "main"} onTap={() => send("close")}>
        {pageText["close-bets"]}
      </Button>
    </>
  );
}
