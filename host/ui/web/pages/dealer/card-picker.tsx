import type { JSX } from "preact";
import { type Card, formatCard, RANKS, SUITS, suitOf } from "../../../../core/rules/card.js";
import { Button } from "../controls.js";

/** Keeps a phone from drawing the suit before it as an emoji. */
const NOT_AS_EMOJI = "\ufe0e";

export function CardPicker({
  onPick,
  disabled,
}: {
  onPick(card: Card): unknown;
  disabled?: boolean;
}): JSX.Element {
  return (
    <div class="picker">
      {RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`)).map((card) => (
        <Button key={card} class={`suit-${suitOf(card)}`} disabled={disabled} onTap={() => onPick(card)}>
          {formatCard(card)}
          {NOT_AS_EMOJI}
        </Button>
      ))}
    </div>
  );
}
