import { isRed, type Suit, type SuitedCard, suitOf } from "../../core/rules/card.js";
import { largeRank } from "../../present/cards/large-card.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { colours } from "./colours.js";

const SUIT_SHAPES: Readonly<Record<Suit, readonly string[]>> = {
  S: ["   ▄█▄   ", " ▄█████▄ ", "█████████", " ▀▀▄█▄▀▀ "],
  H: ["▄██▄ ▄██▄", "█████████", " ▀█████▀ ", "   ▀█▀   "],
  D: ["   ▄█▄   ", " ▄█████▄ ", " ▀█████▀ ", "   ▀█▀   "],
  C: ["  ▄███▄  ", " ▄▄▀█▀▄▄ ", "█████████", " ▀▀▄█▄▀▀ "],
};

/** A card that can be read from across the table, with its name under it. */
export function drawLargeCard(card: SuitedCard, { cardNames }: Phrases): string[] {
  const suit = suitOf(card);
  const ink = isRed(card) ? colours.red : colours.reset;
  const rank = largeRank(card).map((row) =>
    row.replaceAll(" ", "  ").replaceAll("#", "██").replaceAll("_", "▄▄"),
  );
  const picture = rank.map((row, index) => ink(`${row}   ${SUIT_SHAPES[suit][index]}`));
  return ["", ...picture, colours.bold(cardNames.name(card).toUpperCase())].map((row) => `  ${row}`);
}
