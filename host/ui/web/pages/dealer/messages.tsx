import type { JSX } from "preact";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { returnedText } from "../night/text.js";
import { chipsText, pageText, phrases, screenText } from "../text.js";
import type { Insertion } from "./keyboard/insertion.js";
import { css } from "./messages.module.css";
import type { DealerParts } from "./parts.js";

type MessagesProps = Pick<DealerParts, "table" | "dealer"> & { readonly insertion: Insertion | undefined };

/** The call, and all that the table has to tell the dealer. Its height is fixed, so that nothing below it moves. */
export function Messages({ table, dealer, insertion }: MessagesProps): JSX.Element {
  const warnings = [
    ...dealer.remarks.filter(({ trouble }) => trouble).map(({ text }) => text),
    ...dealer.returned.map((each) => `${each.name}: ${returnedText(each)}`),
    ...dealer.guests
      .filter(({ balance }) => balance < 0)
      .map(({ name, balance }) => `${name}: ${pageText.debt(chipsText(-balance))}`),
  ];
  const notes = [
    ...(table.why && warnings.length === 0 && !table.result ? [table.why] : []),
    ...table.advice,
    ...dealer.remarks.filter(({ trouble }) => !trouble).map(({ text }) => text),
  ];
  const said = table.asksCount ? phrases.say.count.question : table.call;
  const call = said !== "" && !warnings.includes(said) && (
    <p class={css(table.result ? "call final" : "call")}>{said}</p>
  );
  const isUrgent = insertion !== undefined || dealer.screen.hasMistake;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll a long message.
    <div class={css(isUrgent ? "messages urgent" : "messages")} role="status" tabIndex={0}>
      {insertion ? (
        <InsertionMessage {...insertion} />
      ) : (
        <>
          {call}
          {warnings.length > 0 && <p class={css("warning")}>{warnings.join(" ")}</p>}
          {notes.length > 0 && <p class="dim">{notes.join(" ")}</p>}
        </>
      )}
    </div>
  );
}

function InsertionMessage({ at, preview }: Insertion): JSX.Element {
  if (!at) return <p class={css("warning")}>{screenText.handsChanged}</p>;
  if (!preview) return <p class={css("warning")}>{screenText.whichCard(at)}</p>;
  return (
    <p class={css("warning")}>
      {screenText.ifInserted} <b>{preview.words}</b>
    </p>
  );
}

/** Faults about stored data. They stay above the page until the dealer has seen them. */
export function DataFaults({ dealer }: Pick<DealerParts, "dealer">): JSX.Element | null {
  const faults = dealer.unseenFaults;
  if (faults.length === 0) return null;
  return (
    <div class={css("faults stack")} role="alert">
      {faults.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <Button onTap={() => askAsDealer({ type: "faults-seen", count: faults.length })}>
        {pageText.seen}
      </Button>
    </div>
  );
}
