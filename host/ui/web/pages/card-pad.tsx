import type { ComponentChildren, JSX } from "preact";
import { type Card, formatCard, RANKS, SUITS, suitOf } from "../../../core/rules/card.js";
import { Button } from "./controls.js";

/** Keeps a phone from drawing the suit before it as an emoji. */
const NOT_AS_EMOJI = "\ufe0e";

interface CardPadProps {
  readonly disabled?: boolean;
  /** More keys, which take the places that the cards leave free. */
  readonly children?: ComponentChildren;
  onPick(card: Card): unknown;
}

export function CardPad({ disabled = false, children, onPick }: CardPadProps): JSX.Element {
  const cards = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));
  return (
    <div class="picker">
      {cards.map((card) => (
        <Button
          key={card}
          class={`suit-${suitOf(card)}`}
          repeats
          disabled={disabled}
          onTap={() => onPick(card)}
        >
          {formatCard(card)}
          {NOT_AS_EMOJI}
        </Button>
      ))}
      {children}
    </div>
  );
}
