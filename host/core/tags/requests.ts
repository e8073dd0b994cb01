import * as z from "zod";
import { COMMANDS, MOST_DECKS } from "../dealing/commands.js";
import { DECK } from "../rules/card.js";
import { MOST_DECK_NUMBER } from "../rules/label.js";
import { parseUid } from "./codes.js";
import { cardsInOrder } from "./orders.js";

export const UID = z.string().refine((text) => parseUid(text) === text);
export const ORDER = z.string().refine((text) => cardsInOrder(text) !== undefined);
const deck = z.union([z.int().min(1).max(MOST_DECK_NUMBER), z.literal("any")]);
const card = z.enum(DECK);
const command = z.enum(COMMANDS);
const decks = z.int().min(1).max(MOST_DECKS);
export const MEANING = z.union([z.object({ deck, card }), z.object({ command })]);

const JOB_REQUEST = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("enrol-deck"),
    deck: deck.optional(),
    order: ORDER.optional(),
    /** Forgets the deck's tags first. */
    again: z.boolean().optional(),
    /** How many decks to enrol, one after the other. */
    decks: decks.optional(),
    /** Asks at the end of each suit whether the card in hand is the one named. */
    confirm: z.boolean().optional(),
  }),
  z.object({ type: z.literal("enrol-these"), wanted: z.array(MEANING).readonly() }),
  // Reads a damaged card's old tag, and then asks for its new one.
  z.object({ type: z.literal("find-card") }),
  z.object({ type: z.literal("check-deck"), decks: decks.optional() }),
]);

const JOB_COMMAND = z.enum(["skip", "undo", "finish", "yes", "no", "next-deck", "wrong"]);

const TAG_ROW = z.object({
  line: z.int(),
  uid: UID,
  /** A card with no deck goes to the first deck that lacks it. */
  meaning: z.union([z.object({ card, deck: deck.optional() }), z.object({ command })]),
});

/** What the panel's menu, the dealer's page and the commands beside a running table can ask about its cards. */
export const TAG_REQUEST = z.discriminatedUnion("type", [
  JOB_REQUEST,
  z.object({ type: z.literal("job-command"), command: JOB_COMMAND }),
  // In a deck check: the card that the tag in question is really on.
  z.object({ type: z.literal("name-card"), card }),
  z.object({ type: z.literal("set-decks"), decks }),
  z.object({ type: z.literal("import-tags"), replace: z.boolean(), rows: z.array(TAG_ROW).readonly() }),
]);

export type TagRow = z.output<typeof TAG_ROW>;
export type JobRequest = z.output<typeof JOB_REQUEST>;
export type JobCommand = z.output<typeof JOB_COMMAND>;
export type TagRequest = z.output<typeof TAG_REQUEST>;
