import type { JSX } from "preact";
import { askAsDealer } from "../../connection.js";
import { Button, ConfirmButton } from "../../controls/button.js";
import { pageText, screenText } from "../../text.js";
import type { DealerParts } from "../parts.js";

function send(action: "close" | "reopen" | "award"): Promise<unknown> {
  return askAsDealer({ type: "night", action: { do: action } });
}

/** What the dealer can do with the bets as a whole. */
export function BetKeys({ night, dealer }: Pick<DealerParts, "night" | "dealer">): JSX.Element | null {
  const { running, style, closed, midCoup, bank, round } = night;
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
  const repeatAll = (): Promise<unknown> =>
    askAsDealer({ type: "night", action: { do: "repeat-all", round, close: true } });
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
