import * as z from "zod";
import { RANKS } from "../core/rules/card.js";
import type { Kept } from "./mending/kept-file.js";

/** A card is flattened to this many points. */
export const FLAT_WIDTH = 70;
export const FLAT_HEIGHT = 100;

/** The deck is taught in these parts, from one picture each. */
export const DECK_PARTS = ["clubs", "diamonds", "hearts", "spades", "back"] as const;
export type DeckPart = (typeof DECK_PARTS)[number];
export const SUIT_OF_PART = { clubs: "C", diamonds: "D", hearts: "H", spades: "S" } as const;

const TAUGHT_CARD = z.object({
  /** One byte for each point, from 0 for bare paper to 255 for black. */
  ink: z.base64().length(4 * Math.ceil((FLAT_WIDTH * FLAT_HEIGHT) / 3)),
  redness: z.number(),
});
export type TaughtCard = z.infer<typeof TAUGHT_CARD>;

/** Each suit has its cards from ace to king. */
export type TaughtDeck = { readonly [part in DeckPart]?: readonly TaughtCard[] };

/** Each part has a file of its own, so that two can be taught at once. */
export function deckFile(part: DeckPart): Kept<{ cards: TaughtCard[] }> {
  const count = part === "back" ? 1 : RANKS.length;
  return {
    name: `camera-${part}.json`,
    format: 1,
    // A part that has been forgotten has no cards.
    schema: z.object({
      format: z.literal(1),
      cards: z.array(TAUGHT_CARD).refine(({ length }) => length === 0 || length === count),
    }),
  };
}
