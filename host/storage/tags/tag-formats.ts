import { z } from "zod";
import { COMMANDS, MOST_DECKS } from "../../core/dealing/moves.js";
import { DECK } from "../../core/rules/card.js";
import { MOST_DECK_NUMBER } from "../../core/rules/label.js";
import { cardsInOrder } from "../../core/tags/orders.js";
import type { TagRequest } from "../../core/tags/requests.js";
import { parseUid, type TagBook } from "../../core/tags/tags.js";

export const TAGS_FORMAT = 1;

const uid = z.string().refine((text) => parseUid(text) === text);
const deck = z.int().min(1).max(MOST_DECK_NUMBER);
const card = z.enum(DECK);
const command = z.enum(COMMANDS);
const order = z.string().refine((text) => cardsInOrder(text) !== undefined);
const decks = z.int().min(1).max(MOST_DECKS);

export const STORED_BOOK = z
  .object({
    format: z.literal(TAGS_FORMAT),
    order,
    tags: z.array(z.union([z.object({ uid, deck, card }), z.object({ uid, command })])),
  })
  .transform(
    ({ order, tags }): TagBook => ({
      order,
      tags: new Map(tags.map(({ uid, ...meaning }) => [uid, meaning])),
    }),
  );

export function storeBook({ order, tags }: TagBook): z.input<typeof STORED_BOOK> {
  return { format: TAGS_FORMAT, order, tags: [...tags].map(([uid, meaning]) => ({ uid, ...meaning })) };
}

export const TAG_REQUEST: z.ZodType<TagRequest> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("enrol-deck"),
    deck: deck.optional(),
    order: order.optional(),
    again: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("enrol-these"),
    wanted: z.array(z.union([z.object({ deck, card }), z.object({ command })])),
  }),
  z.object({ type: z.literal("find-card") }),
  z.object({ type: z.literal("check-deck"), decks: decks.optional() }),
  z.object({ type: z.literal("job-command"), command: z.enum(["skip", "undo", "finish"]) }),
  z.object({ type: z.literal("set-decks"), decks }),
  z.object({
    type: z.literal("import-tags"),
    replace: z.boolean(),
    rows: z.array(
      z.object({
        line: z.int(),
        uid,
        meaning: z.union([z.object({ card, deck: deck.optional() }), z.object({ command })]),
      }),
    ),
  }),
]);
