import type { JSX } from "preact";
import { type Card, DECK, formatCard, formatRank, SUIT_SYMBOLS, suitOf } from "../../../core/rules/card.js";
import { Button } from "./controls.js";

/** Keeps a phone from drawing the suit before it as an emoji. */
const NOT_AS_EMOJI = "\ufe0e";

interface CardPadProps {
  /** Without suits the pad has 13 keys. */
  readonly suits?: boolean;
  readonly disabled?: boolean;
  onPick(card: Card): unknown;
}

export function CardPad({ suits = true, disabled = false, onPick }: CardPadProps): JSX.Element {
  return (
    <div class={suits ? "picker" : "picker ranks"}>
      {DECK.map((card) => (
        <Button
          key={card}
          class={`suit-${suitOf(card)}`}
          label={formatCard(card)}
          repeats
          disabled={disabled}
          onTap={() => onPick(card)}
        >
          {formatRank(card)}
          <span>{SUIT_SYMBOLS[suitOf(card)] + NOT_AS_EMOJI}</span>
        </Button>
      ))}
    </div>
  );
}
