import type { JSX } from "preact";
import type { ShownHand } from "../../../core/dealing/layout.js";
import { type Outcome, outcomeOf } from "../../../present/outcome.js";
import type { Parts } from "../views.js";
import { PlayingCard } from "./playing-card.js";
import { pageText, phrases } from "./text.js";

type Table = Pick<Parts["table"], "coup" | "result" | "holders">;

export function Hands({ table }: { table: Table }): JSX.Element {
  const { hands } = table.coup;
  return (
    <div class={`hands of-${hands.length}`}>
      {hands.map((hand) => (
        <Hand key={hand.name} table={table} hand={hand} />
      ))}
    </div>
  );
}

function Hand({ table, hand }: { table: Table; hand: ShownHand }): JSX.Element {
  const { name, cards, total, action } = hand;
  const outcome = outcomeOf(table, hand);
  const [caption, captionClass] = captionOf(hand, outcome);
  const getsNextCard = table.coup.next === name && action !== "choose";
  const slot = (place: number): JSX.Element => {
    const card = cards[place];
    if (card !== undefined) return <PlayingCard key={`${place}${card}`} card={card} />;
    return <i key={place} class={getsNextCard && place === cards.length ? "slot next" : "slot"} />;
  };
  const side = name === "banker" ? "banker" : "player";
  return (
    <section class={`hand ${side} ${outcome === "wins" ? "won" : ""}`} aria-label={pageText[name]}>
      <header>
        <h2>
          {pageText[name]} <small>{table.holders[name]}</small>
        </h2>
        <span class="total">{cards.length > 0 ? (total ?? "?") : "–"}</span>
      </header>
      <div class="cards">{[0, 1, 2].map(slot)}</div>
      <p class={`ruling ${captionClass}`}>{caption}</p>
    </section>
  );
}

/** The word under a hand, and its style: how the hand ended, or else what it must do. */
function captionOf({ action }: ShownHand, outcome: Outcome | null): [text: string, style: string] {
  if (outcome) return [phrases.actions[outcome], outcome === "loses" ? "stand" : "outcome"];
  if (action === "natural" || action === "choose") return [pageText[action], action];
  return action === "draw" || action === "stand" ? [phrases.actions[action], action] : ["", ""];
}
