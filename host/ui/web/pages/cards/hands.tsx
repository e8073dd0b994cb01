import type { JSX } from "preact";
import type { ShownHand } from "../../../../core/dealing/layout.js";
import { type Outcome, outcomeOf } from "../../../../present/outcome.js";
import type { Parts } from "../../views.js";
import { Button } from "../controls/button.js";
import { pageText, phrases, screenText } from "../text.js";
import { css } from "./hands.module.css";
import { PlayingCard } from "./playing-card.js";

type Table = Pick<Parts["table"], "coup" | "result" | "holders"> & Partial<Pick<Parts["table"], "unread">>;

/** Lets the dealer tap a card, to say that a missed one belongs there. Places count from 1, in the order of the deal. */
interface Places {
  readonly last: number;
  readonly chosen: number | undefined;
  choose(place: number): void;
}

interface HandsProps {
  readonly table: Table;
  readonly places?: Places | undefined;
  /** For whoever is asked to count the felt, and so must not count the page. */
  readonly hidesCards?: boolean | undefined;
}

export function Hands({ table, places, hidesCards }: HandsProps): JSX.Element {
  const { hands } = table.coup;
  const wonBy = table.result?.winner ? `won-by-${table.result.winner}` : "";
  return (
    <div class={css(`hands side-by-side of-${hands.length} ${wonBy}`)} data-hand-count={hands.length}>
      {hands.map((hand) => (
        <Hand key={hand.name} table={table} hand={hand} places={places} hidesCards={hidesCards} />
      ))}
    </div>
  );
}

/** Two cards each are dealt in turn. The third cards follow, for those hands that drew. */
function placeInDeal(hands: readonly ShownHand[], hand: ShownHand, index: number): number {
  const seat = hands.indexOf(hand);
  if (index < 2) return index * hands.length + seat + 1;
  return 2 * hands.length + hands.slice(0, seat + 1).filter(({ cards }) => cards.length === 3).length;
}

function Hand({ table, hand, places, hidesCards }: HandsProps & { readonly hand: ShownHand }): JSX.Element {
  const { name, cards, total, action } = hand;
  const outcome = outcomeOf(table, hand);
  const [caption, captionClass] = captionOf(hand, outcome);
  const getsNextCard = table.coup.next === name && action !== "choose";
  const slot = (index: number): JSX.Element => {
    const card = cards[index];
    if (hidesCards) return <i key={index} class={css("slot")} />;
    if (card === undefined)
      return <i key={index} class={css(getsNextCard && index === cards.length ? "slot next" : "slot")} />;
    const place = placeInDeal(table.coup.hands, hand, index);
    const face = <PlayingCard key={`${index}${card}`} card={card} isUnread={table.unread?.includes(place)} />;
    if (!places || place > places.last) return face;
    return (
      <Button
        key={index}
        class={css("place")}
        pressed={place === places.chosen}
        onTap={() => places.choose(place)}
      >
        <span class="unseen">{screenText.insertAt(place)}</span>
        {face}
      </Button>
    );
  };
  const side = name === "banker" ? "banker" : "player";
  return (
    <section class={css(`hand ${side} ${outcome === "wins" ? "won" : ""}`)} aria-label={pageText[name]}>
      <header>
        <h2>
          {pageText[name]} <small>{table.holders[name]}</small>
        </h2>
        <span class={css("total")}>{cards.length > 0 ? (total ?? "?") : "–"}</span>
      </header>
      <div class={css("cards")}>{[0, 1, 2].map(slot)}</div>
      <p class={css(`ruling ${captionClass}`)}>{caption}</p>
    </section>
  );
}

/** The word under a hand, and its style: how the hand ended, or else what it must do. */
function captionOf({ action }: ShownHand, outcome: Outcome | null): [text: string, style: string] {
  if (outcome) return [phrases.actions[outcome], outcome === "loses" ? "stand" : "outcome"];
  if (action === "natural" || action === "choose") return [pageText[action], action];
  return action === "draw" || action === "stand" ? [phrases.actions[action], action] : ["", ""];
}
