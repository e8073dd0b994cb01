import type { JSX } from "preact";
import { isCommand } from "../../../../../core/dealing/commands.js";
import { actionOf, BUTTONS, type Press } from "../../../../../core/table/dealer/controls.js";
import { longest } from "../../../../../present/i18n/messages.js";
import { askAsDealer } from "../../connection.js";
import { Button } from "../../controls/button.js";
import { phrases } from "../../text.js";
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
