import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Winner } from "../../../../core/rules/coup.js";
import { sizeOf } from "../../../../core/rules/odds.js";
import type { Bead } from "../../../../core/rules/roads.js";
import { oddsOf } from "../../../../core/wagers/payouts/edges.js";
import type { Parts } from "../../views.js";
import { classesOf } from "../classes.js";
import { type PlainPhrase, pageText, percentText } from "../text.js";
import styles from "./counts.module.css";

const css = classesOf(styles);

/** How often each hand has won in this shoe, and its odds from here. */
export function Counts({ shoe: { roads, stock, house } }: Pick<Parts, "shoe">): JSX.Element {
  const odds = useMemo(
    () => (stock && sizeOf(stock) >= 6 ? oddsOf(stock, house) : undefined),
    [stock, house],
  );
  const beads = roads.flatMap((road) => road.beads);
  const showsPairs = roads.length === 1;
  const countWins = (some: readonly Bead[], winner: Winner): number =>
    some.filter((bead) => bead.winner === winner).length;
  const oddsFor = (winner: Winner): string =>
    odds
      ? `${percentText(Number(odds[winner]) / Number(odds.deals))} · ${percentText(odds.edges[winner], 2)}`
      : "";
  const counts: (readonly [PlainPhrase, number, string?])[] = [
    ...roads.map((road) => [road.side, countWins(road.beads, "player"), oddsFor("player")] as const),
    ["banker", countWins(beads, "banker"), oddsFor("banker")],
    ["tie", countWins(beads, "tie"), oddsFor("tie")],
    ...(showsPairs
      ? (["player", "banker"] as const).map(
          (side) => [`${side}-pair`, beads.filter((bead) => bead[`${side}Pair`]).length] as const,
        )
      : []),
  ];
  return (
    <ul class={css("counts")}>
      {counts.map(([word, count, chance]) => (
        <li key={word} class={css(word)}>
          <span>{pageText[word]}</span> <b>{count}</b>
          {chance && (
            <small title={pageText.edge}>
              {pageText.edge}: {chance}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
