import type { JSX } from "preact";
import { classesOf } from "../classes.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { pageText } from "../text.js";
import styles from "./data-faults.module.css";
import type { DealerParts } from "./parts.js";

const css = classesOf(styles);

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
