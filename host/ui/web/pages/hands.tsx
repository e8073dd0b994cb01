import type { JSX } from "preact";
import type { ShownHand } from "../../../core/dealing/layout.js";
import { crowning } from "../../../present/lcd/hand-rows.js";
import type { Parts } from "../views.js";
import { PlayingCard } from "./playing-card.js";
import { pageText, phrases } from "./text.js";

export function Hands({
  table,
}: {
  table: Pick<Parts["table"], "coup" | "result" | "holders">;
}): JSX.Element {
  const { coup } = table;
  return (
    <div class={`hands of-${coup.hands.length}`}>
      {coup.hands.map((hand) => {
        const crown = crowning(table, hand, phrases);
        const word = crown || wordFor(hand);
        const won = crown === phrases.actions.wins;
        return (
          <section
            key={hand.name}
            class={`hand ${hand.name === "banker" ? "banker" : "player"} ${won ? "won" : ""}`}
            aria-label={pageText[hand.name]}
          >
            <header>
              <h2>
                {pageText[hand.name]} <small>{table.holders[hand.name]}</small>
              </h2>
              <span class="total">{hand.cards.length > 0 ? (hand.total ?? "?") : "–"}</span>
            </header>
            <div class="cards">
              {[0, 1, 2].map((place) => {
                const card = hand.cards[place];
                const isNext =
                  coup.next === hand.name && place === hand.cards.length && hand.action !== "choose";
                return card === undefined ? (
                  <i key={place} class={isNext ? "slot next" : "slot"} />
                ) : (
                  <PlayingCard key={`${place}${card}`} card={card} />
                );
              })}
            </div>
            <p
              class={`ruling ${word ? (crown === phrases.actions.loses ? "stand" : crown ? "crown" : hand.action) : ""}`}
            >
              {word}
            </p>
          </section>
        );
      })}
    </div>
  );
}

function wordFor({ action }: ShownHand): string {
  if (action === "natural" || action === "choose") return pageText[action];
  return action === "draw" || action === "stand" ? phrases.actions[action] : "";
}
