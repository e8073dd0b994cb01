import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Winner } from "../../../../core/rules/coup.js";
import { sizeOf } from "../../../../core/rules/odds.js";
import { oddsOf } from "../../../../core/wagers/payouts/edges.js";
import type { Parts } from "../../views.js";
import { type PlainPhrase, pageText, percentText } from "../text.js";
import { css } from "./counts.module.css";

/** How often each hand has won in this shoe, and its odds from here. */
export function Counts({ shoe: { roads, stock, house } }: Pick<Parts, "shoe">): JSX.Element {
  const odds = useMemo(
    () => (stock && sizeOf(stock) >= 6 ? oddsOf(stock, house) : undefined),
    [stock, house],
  );
  const beads = roads.flatMap((road) => road.beads);
  const wins = (word: PlainPhrase, winner: Winner, among = beads): JSX.Element => (
    <li key={word} class={`on-${word}`}>
      <span>{pageText[word]}</span> <b>{among.filter((bead) => bead.winner === winner).length}</b>
      {odds && (
        <small title={pageText.edge}>
          {pageText.edge}: {percentText(Number(odds[winner]) / Number(odds.deals))} ·{" "}
          {percentText(odds.edges[winner], 2)}
        </small>
      )}
    </li>
  );
  const pairs = (hand: "player" | "banker"): JSX.Element => (
    <li class={css("pairs")}>
      <span>{pageText[`${hand}-pair`]}</span> <b>{beads.filter((bead) => bead[`${hand}Pair`]).length}</b>
    </li>
  );
  return (
    <ul class={css("counts")}>
      {roads.map((road) => wins(road.side, "player", road.beads))}
      {wins("banker", "banker")}
      {wins("tie", "tie")}
      {roads.length === 1 && pairs("player")}
      {roads.length === 1 && pairs("banker")}
    </ul>
  );
}
