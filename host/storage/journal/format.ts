import * as z from "zod";
import { CLOSINGS, type Entry } from "../../core/dealing/announcements.js";
import { RULINGS } from "../../core/dealing/deal.js";
import { CHECKS, COUNT_COMMANDS, RESHUFFLES, SHOE_COMMANDS } from "../../core/dealing/moves.js";
import { DECK, RANKS } from "../../core/rules/card.js";
import { GAME_NAMES } from "../../core/rules/game.js";
import type { Stored } from "../../core/table/records.js";

/** "Sabo" in ASCII, which marks the file as ours. */
export const APPLICATION_ID = 0x5361626f;
/** Raise this, with a migration, before writing anything that an earlier release could not read. */
export const FORMAT_VERSION = 3;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE records (
    seq  INTEGER PRIMARY KEY,
    at   INTEGER NOT NULL,
    shoe INTEGER NOT NULL,
    type TEXT NOT NULL,
    body TEXT NOT NULL
  );
  CREATE INDEX shoes ON records (shoe) WHERE type = 'shoe';
  CREATE INDEX nights ON records (seq) WHERE type = 'night';
  CREATE INDEX ledger ON records (seq) WHERE type IN ('night', 'ledger');
  CREATE INDEX classes ON records (seq) WHERE type = 'class';
  CREATE INDEX school ON records (seq) WHERE type IN ('class', 'school');
`;

/** `seq` gives the order, since a Pi's clock can jump. `at` is milliseconds since 1970. */
export interface Row {
  readonly seq: number;
  readonly at: number;
  readonly shoe: number;
  readonly type: string;
  readonly body: string;
}

export const CARD = z.enum([...DECK, ...RANKS]);
const card = CARD;
const count = z.int().nonnegative();
const hand = z.object({ cards: z.array(card).readonly(), total: count });
const winner = z.enum(["player", "banker", "tie"]);
const HANDS = z.enum(["player", "right", "left", "banker"]);
export const LAID_HANDS = z.partialRecord(HANDS, z.array(card).readonly());
const reported = z.array(card.nullable()).readonly();

export const SETTINGS = z.object({
  game: z.enum(GAME_NAMES),
  playerFree: z.enum(["five", "any"]),
  bankerFree: z.union([z.literal("any"), z.array(z.string()).readonly()]),
  faceDown: z.boolean(),
  decks: count,
  burn: z.union([z.enum(["none", "first-card"]), count]),
  afterCut: z.enum(["one-more", "finish"]),
  reshuffle: z.enum(RESHUFFLES),
  suits: z.boolean(),
  holdSeconds: z.number(),
  confirm: z.boolean(),
  check: z.enum(CHECKS),
  followsShoe: z.boolean(),
});

const flag = z.boolean().optional();
export const DRAWN = z.object({ card, tag: z.string().optional() });
const drawnCards = z.array(DRAWN).readonly();
const origin = { byReader: flag, watched: flag };

const dealCard = z.object({
  card: card.nullable(),
  tag: z.string().optional(),
  byReader: flag,
  left: z.enum(["awaited", "sensed", "counted"]).optional(),
  unsensed: flag,
  oneOf: drawnCards.optional(),
  overtaken: flag,
  wasExtra: flag,
  isCutCard: flag,
  early: flag,
  afterPause: flag,
  ruling: z.enum(RULINGS).optional(),
});

const move = z.discriminatedUnion("type", [
  DRAWN.extend({ type: z.literal("card"), burned: z.boolean().optional(), ...origin }),
  z.object({ type: z.literal("together"), earlier: drawnCards, cards: drawnCards, ...origin }),
  z.object({ type: z.literal("laid"), hand: HANDS, index: z.int().min(0).max(2), card: card.nullable() }),
  DRAWN.extend({ type: z.literal("insert"), at: count }),
  z.object({
    type: z.literal("carried"),
    cards: z.array(dealCard).readonly(),
    possibleDiscards: z.array(z.string()).readonly().optional(),
  }),
  z.object({ type: z.literal("command"), command: z.enum([...SHOE_COMMANDS, ...COUNT_COMMANDS]) }),
  z.object({ type: z.enum(["left", "one-card", "unread", "sensor-off", "agreed", "hold-over", "swept"]) }),
  z.object({ type: z.literal("amend"), id: count, hands: LAID_HANDS.nullable() }),
  z.object({ type: z.literal("restart"), settings: SETTINGS }),
  z.object({
    type: z.literal("dispute"),
    ours: z.object({ id: count.nullable(), winner }).nullable(),
    shoe: z.object({
      winner,
      playerPair: z.boolean(),
      bankerPair: z.boolean(),
      hands: z.object({ player: reported, banker: reported }),
    }),
  }),
]);

export const ENTRY: z.ZodType<Entry> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("shoe"), shoe: count, rules: count, firstResult: count, settings: SETTINGS }),
  z.object({ type: z.literal("move"), move }),
  z.object({
    type: z.literal("result"),
    id: count,
    shoe: count,
    coup: count,
    hands: z.union([
      z.object({ player: hand, banker: hand }),
      z.object({ right: hand, left: hand, banker: hand }),
    ]),
    winner: winner.optional(),
    winners: z.object({ right: winner, left: winner }).optional(),
  }),
  z.object({ type: z.literal("retracted"), id: count }),
  z.object({ type: z.literal("lost"), results: count }),
  z.object({ type: z.literal("closed"), reason: z.enum(CLOSINGS) }),
]);

export function formatEntry({ type, ...body }: Stored): Pick<Row, "type" | "body"> {
  return { type, body: JSON.stringify(body) };
}

export function parseRow<Value>(schema: z.ZodType<Value>, { type, body }: Row): Value | undefined {
  try {
    return schema.parse({ ...JSON.parse(body), type });
  } catch {
    return undefined;
  }
}
