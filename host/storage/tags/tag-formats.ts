import * as z from "zod";
import { COMMANDS, countIn, MOST_DECKS } from "../../core/dealing/moves.js";
import { DECK } from "../../core/rules/card.js";
import { MOST_DECK_NUMBER } from "../../core/rules/label.js";
import { parseUid } from "../../core/tags/codes.js";
import { cardsInOrder } from "../../core/tags/orders.js";
import { JOB_COMMANDS, type TagRequest } from "../../core/tags/requests.js";
import type { Meaning, TagBook } from "../../core/tags/tags.js";

/** Format 2 added the deck `any`, and codes that are not UIDs. Format 3 added the count cards, and codes of three characters. */
export const TAGS_FORMAT = 3;

const uid = z.string().refine((text) => parseUid(text) === text);
const deck = z.union([z.int().min(1).max(MOST_DECK_NUMBER), z.literal("any")]);
const card = z.enum(DECK);
const command = z.enum(COMMANDS);
const order = z.string().refine((text) => cardsInOrder(text) !== undefined);
const decks = z.int().min(1).max(MOST_DECKS);

export const STORED_BOOK = z
  .object({
    format: z.literal([1, 2, TAGS_FORMAT]),
    order,
    tags: z.array(z.union([z.object({ uid, deck, card }), z.object({ uid, command })])),
  })
  .transform(
    ({ order, tags }): TagBook => ({
      order,
      tags: new Map(tags.map(({ uid, ...meaning }) => [uid, meaning])),
    }),
  );

function fitsFormatOne([code, meaning]: [string, Meaning]): boolean {
  return /^(\d{6,20}|([\dA-F]{2}){3,10})$/.test(code) && !("deck" in meaning && meaning.deck === "any");
}

function fitsFormatTwo([code, meaning]: [string, Meaning]): boolean {
  return code.length > 3 && !("command" in meaning && countIn(meaning.command));
}

/** In the oldest format that can hold the tags, so that an older Sabot can still read them if possible. */
export function storeBook({ order, tags }: TagBook): z.input<typeof STORED_BOOK> {
  const format = ![...tags].every(fitsFormatTwo) ? TAGS_FORMAT : [...tags].every(fitsFormatOne) ? 1 : 2;
  return { format, order, tags: [...tags].map(([uid, meaning]) => ({ uid, ...meaning })) };
}

export const TAG_REQUEST: z.ZodType<TagRequest> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("enrol-deck"),
    deck: deck.optional(),
    order: order.optional(),
    again: z.boolean().optional(),
    decks: decks.optional(),
    confirm: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("enrol-these"),
    wanted: z.array(z.union([z.object({ deck, card }), z.object({ command })])),
  }),
  z.object({ type: z.literal("find-card") }),
  z.object({ type: z.literal("check-deck"), decks: decks.optional() }),
  z.object({ type: z.literal("job-command"), command: z.enum(JOB_COMMANDS) }),
  z.object({ type: z.literal("name-card"), card }),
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
