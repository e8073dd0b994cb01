import type { JSX } from "preact";
import {
  type Card,
  DECK,
  formatCard,
  formatRank,
  isRed,
  RANKS,
  suitSymbolOf,
} from "../../../../core/rules/card.js";
import { Button } from "../controls/button.js";
import { css } from "./card-pad.module.css";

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
    <div class={css(suits ? "picker" : "picker ranks")}>
      {(suits ? DECK : RANKS).map((card) => (
        <Button
          key={card}
          class={css(isRed(card) ? "red" : "")}
          label={formatCard(card)}
          repeats
          disabled={disabled}
          onTap={() => onPick(card)}
        >
          {formatRank(card)}
          {suits && <span>{suitSymbolOf(card) + NOT_AS_EMOJI}</span>}
        </Button>
      ))}
    </div>
  );
}
