import * as z from "zod";
import { GAME_NAMES } from "../rules/game.js";
import { CARD, HAND_NAME, LAID_HANDS, type Shape } from "../rules/schema.js";
import { COUNT_COMMANDS, SHOE_COMMANDS } from "./commands.js";

const count = z.int().nonnegative();
const flag = z.boolean().optional();
const winner = z.enum(["player", "banker", "tie"]);

/** The house's procedure. */
export const SETTINGS = z.object({
  game: z.enum(GAME_NAMES),
  playerFree: z.enum(["five", "any"]),
  bankerFree: z.union([z.literal("any"), z.array(z.string()).readonly()]),
  /** The cards stay secret until OK turns them. */
  faceDown: z.boolean(),
  decks: count,
  burn: z.union([z.enum(["none", "first-card"]), count]),
  afterCut: z.enum(["one-more", "finish"]),
  /** With `any-time` the dealer may shuffle between any two coups, and says nothing. */
  reshuffle: z.enum(["announced", "any-time"]),
  /** If false, every card is its rank alone. */
  suits: z.boolean(),
  holdSeconds: z.number(),
  confirm: z.boolean(),
  /** What makes a result final. */
  check: z.enum(["auto", "count", "none"]),
  /** A casino shoe runs the procedure, and says which cards are possible and when it is spent. */
  followsShoe: z.boolean(),
});
export type Settings = Shape<typeof SETTINGS>;

/** A card out of the shoe. `tag` names the one physical card, where the reader can tell. */
export const DRAWN = z.object({ card: CARD, tag: z.string().optional() });
export type Drawn = Shape<typeof DRAWN>;
const drawnCards = z.array(DRAWN).readonly();

/** One physical card, as far as the table knows it: the evidence about it, and the dealer's ruling. */
const DEAL_CARD = z.object({
  /** Null while no source has named it. */
  card: CARD.nullable(),
  tag: z.string().optional(),
  /** A reader named it, and not a person who looked at it. */
  byReader: flag,
  /** The camera named it, where it lies. */
  seen: flag,
  /** A camera was watching when it was read, and is to check where it lies. */
  filmed: flag,
  /** How it is known to have left the shoe. It is `awaited` between the sensor and the reader. */
  left: z.enum(["awaited", "sensed", "counted"]).optional(),
  /** It was read while the sensor was watching, and the sensor did not see it. */
  unsensed: flag,
  /** It had been dealt already when it was read. */
  wasOut: flag,
  /** It is one of these cards, which came together and so have no order. */
  oneOf: drawnCards.optional(),
  /** The hand that it lies on, from a source that can tell. */
  hand: HAND_NAME.optional(),
  /** It left the shoe before a card that has been passed again ahead of it. */
  overtaken: flag,
  /** It came after a finished coup, and was then taken back. */
  wasExtra: flag,
  isCutCard: flag,
  /** It came when no hand was owed a card. */
  early: flag,
  /** It came a whole hold after the cards before it, while one of those was in doubt. */
  afterPause: flag,
  /** `next` begins the next coup. `aside` was dealt past. `back` was taken back, and may be passed again by hand. */
  ruling: z.enum(["counts", "next", "burned", "aside", "back"]).optional(),
});
export type DealCard = Shape<typeof DEAL_CARD>;

/** How a card came to be named. With none of these, a person named it. */
const ORIGIN = z.object({
  byReader: flag,
  /** The sensor was watching, so the card must have passed it. */
  watched: flag,
  filmed: flag,
  seen: flag,
});
export type Origin = Shape<typeof ORIGIN>;

/** What a source can say about the cards. */
const EVIDENCE = [
  z.object({ type: z.literal("card"), ...DRAWN.shape, burned: flag, ...ORIGIN.shape }),
  // `earlier` are those of the cards that were read alone a moment ago.
  z.object({ type: z.literal("together"), earlier: drawnCards, cards: drawnCards, ...ORIGIN.shape }),
  // The sensor saw a card leave the shoe.
  z.object({ type: z.literal("left") }),
  // The last two pulses of the sensor were one card after all.
  z.object({ type: z.literal("one-card") }),
  // The oldest card that was sensed has not been read in time.
  z.object({ type: z.literal("unread") }),
  // A casino shoe's card, counted from 0 in its hand. It is null while its value is withheld.
  z.object({ type: z.literal("laid"), hand: HAND_NAME, index: count.max(2), card: CARD.nullable() }),
] as const;
export type Evidence = Shape<(typeof EVIDENCE)[number]>;

const reportedCards = z.array(CARD.nullable()).readonly();

/** A casino shoe's result that is not ours. */
const DISPUTE = z.object({
  /** Null where our coup could not be finished. It has no `id` until it is final. */
  ours: z.object({ id: count.nullable(), winner }).nullable(),
  shoe: z.object({
    winner,
    playerPair: z.boolean(),
    bankerPair: z.boolean(),
    hands: z.object({ player: reportedCards, banker: reportedCards }),
  }),
});
export type Dispute = Shape<typeof DISPUTE>;

/** What can happen to one shoe. */
const MOVE = z.discriminatedUnion("type", [
  ...EVIDENCE,
  z.object({ type: z.literal("command"), command: z.enum([...SHOE_COMMANDS, ...COUNT_COMMANDS]) }),
  // A card that the reader missed. `at` is its place in the deal, counted from 1.
  z.object({ type: z.literal("insert"), ...DRAWN.shape, at: count }),
  // Cards that were read before this shoe was opened, and that belong to it.
  z.object({
    type: z.literal("carried"),
    cards: z.array(DEAL_CARD).readonly(),
    possibleDiscards: z.array(z.string()).readonly().optional(),
  }),
  z.object({ type: z.literal("sensor-off") }),
  z.object({ type: z.literal("hold-over") }),
  // The last coup of the shoe has lain long enough to have been swept up.
  z.object({ type: z.literal("swept") }),
  // A sensor or a casino shoe agrees with the finished coup.
  z.object({ type: z.literal("agreed") }),
  z.object({ type: z.literal("dispute"), ...DISPUTE.shape }),
  // Voids any result of this shoe, or gives the hands that it should have had.
  z.object({ type: z.literal("amend"), id: count, hands: LAID_HANDS.nullable() }),
  z.object({ type: z.literal("restart"), settings: SETTINGS }),
]);
export type Move = Shape<typeof MOVE>;

/** All that is needed to replay a shoe from its moves. */
export const OPENING = z.object({ shoe: count, rules: count, firstResult: count, settings: SETTINGS });
export type Opening = Shape<typeof OPENING>;

const RESULT_HAND = z.object({ cards: z.array(CARD).readonly(), total: count });
export type ResultHand = Shape<typeof RESULT_HAND>;

/** In banque the hands are right, left and banker, and `winners` takes the place of `winner`. */
export const RESULT = z
  .object({
    type: z.literal("result"),
    id: count,
    shoe: count,
    coup: count,
    hands: z
      .partialRecord(HAND_NAME, RESULT_HAND)
      .refine(({ player, right, left, banker }) => banker && (player ?? (right && left))),
    winner: winner.optional(),
    winners: z.partialRecord(HAND_NAME.exclude(["banker"]), winner).optional(),
  })
  .refine((result) => result.winner ?? result.winners);
export type Result = Shape<typeof RESULT>;

const CLOSING = z.enum(["finished", "dealer", "settings-changed", "replays-differently", "records-lost"]);
export type Closing = Shape<typeof CLOSING>;

/** How far the dealing had come. `coup` is that of the shoe's latest result, or 0. */
export const POSITION = z.object({ shoe: count, coup: count, nextResult: count });
export type Position = Shape<typeof POSITION>;

/** Stands for records that are gone for good. `mayBeMore` is set if nothing showed where the journal had ended. */
const GAP = z.object({
  type: z.literal("gap"),
  records: count,
  from: POSITION,
  to: POSITION,
  mayBeMore: flag,
});
export type Gap = Shape<typeof GAP>;

/** What the journal keeps of a shoe. */
export const ENTRY = z.discriminatedUnion("type", [
  z.object({ type: z.literal("shoe"), ...OPENING.shape }),
  z.object({ type: z.literal("move"), move: MOVE }),
  RESULT,
  z.object({ type: z.literal("retracted"), id: count }),
  z.object({ type: z.literal("closed"), reason: CLOSING }),
  // Marks a whole shoe that was dropped from memory while the disk failed.
  z.object({ type: z.literal("lost"), results: count }),
  GAP,
]);
export type Entry = Shape<typeof ENTRY>;
