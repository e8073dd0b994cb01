import * as z from "zod";
import { GAME_NAMES } from "../rules/game.js";
import { HAND_NAME, type Shape } from "../rules/schema.js";
import { BET_KINDS, PAYOUTS, ROUNDINGS } from "./payouts/pay.js";

const int = z.int();
/** Hundredths of a chip. */
const cents = int;
const flag = z.boolean().optional();
const seatOrNone = int.nullable();

/** All that a stake can be put on. The last three are for banque, where `cheval` is half on each side. */
export const SPOTS = [...BET_KINDS, "right", "left", "cheval"] as const;
export type Spot = (typeof SPOTS)[number];
const spot = z.enum(SPOTS);

/** A stake stays part of its guest's balance until it is settled. In the points game it is 0. */
const BET = z.object({
  seat: int,
  on: spot,
  stake: cents,
  banco: flag,
  /** A tournament's minimum, placed for a guest who made no bet. */
  forced: flag,
});
export type Bet = Shape<typeof BET>;
const bets = z.array(BET);

export const GUEST = z.object({
  id: int,
  /** Who this is, from night to night. */
  person: int,
  name: z.string(),
  /** A hash of the secret that the guest's phone holds, or null if the dealer bets for them. */
  key: z.string().nullable(),
  left: z.boolean(),
  lossLimit: cents.nullable(),
});
export type Guest = Shape<typeof GUEST>;

const SEAT = z.object({
  ...GUEST.shape,
  /** Cents, or points in the points game. */
  balance: int,
  bought: cents,
  /** The buy-ins after the starting chips, which the dealer can take back. */
  buyIns: z.array(cents),
  /** The guest's standing bets: those of the last coup that they bet on. */
  lastBets: bets,
  /** The spots whose standing bets "same again" leaves out, for the coming coup. */
  skips: z.array(spot),
  /** How many coups the guest has had a stake or the bank in, or how often their stack was counted. */
  turns: int,
  /** The latest night that the guest is known to have come for. A seat may also just be left over from the last. */
  hereFor: int,
  /** False for a guest who came too late to play, and so is not in the standings. */
  plays: z.boolean(),
  /** In a tournament, after how many coups the guest was knocked out. */
  outAfter: int.nullable(),
});
export type Seat = Shape<typeof SEAT>;

/** Like a stake, a bank is a part of its guest's balance that is set aside. */
const BANK = z.object({
  /** At `auction`, `seat` is the highest bidder. A `broke` bank has lost its chips, and `seat` may refill it. */
  stage: z.enum(["offered", "auction", "held", "broke"]),
  seat: seatOrNone,
  amount: cents,
  /** Whether a coup has been dealt with this bank. */
  played: z.boolean(),
  rebuys: int,
  /** The guest who held Player's cards and lost the last coup. Their call of banco goes first. */
  suivi: seatOrNone,
  /** In banque, who holds each side's cards. */
  holders: z.object({ right: seatOrNone, left: seatOrNone }),
});
export type Bank = Shape<typeof BANK>;

/** The seat that holds each hand's cards. */
const HOLDERS = z.partialRecord(HAND_NAME, int);
export type Holders = Shape<typeof HOLDERS>;

/** The betting on one coup. */
const ROUND = z.object({
  /** A bet names its round, so that a late one cannot land on the next coup. */
  number: int,
  game: z.enum(GAME_NAMES),
  bets,
  /** Set once a bank has cut `bets` down to what it covers: the stakes as the guests placed them. */
  placed: bets.optional(),
  /** The coup on the table began before these bets opened. It takes no stakes, and does not count. */
  isEarlierCoup: flag,
  /** Why bets are closed. `seen` means that guests saw a card, overdrawn or put back, that may start this coup. */
  closed: z.enum(["dealer", "card", "seen"]).nullable(),
  /** How many cards are in the shoe because a repair put them back. */
  known: int.optional(),
  /** Fixed when bets close. Otherwise a guest who joins or leaves could move a face-down hand to another guest. */
  holders: HOLDERS.nullable(),
  bank: BANK.nullable(),
});
export type Round = Shape<typeof ROUND>;

const PAYMENT = z.object({ seat: int, on: z.enum([...SPOTS, "bank"]), stake: cents, net: int });
export type Payment = Shape<typeof PAYMENT>;

export const SETTLEMENT = z.object({
  result: int,
  shoe: int,
  coup: int,
  /** The round and the rules that it was settled by, to settle it again after a correction. */
  round: ROUND,
  rules: z.object({
    payout: z.enum(PAYOUTS),
    tiePays: int,
    rounding: z.enum(Object.keys(ROUNDINGS) as (keyof typeof ROUNDINGS)[]),
    cagnotte: z.number(),
    smallestChip: cents.positive(),
  }),
  payments: z.array(PAYMENT),
});
export type Settlement = Shape<typeof SETTLEMENT>;

/** The chips that the dealer must now take and pay. A positive `net` goes to the guest. */
const DUE = z.object({
  kind: z.enum(["paid", "taken-back", "corrected", "void"]),
  coup: int,
  /** The round in which it fell due. */
  round: int,
  payments: z.array(z.object({ ...PAYMENT.shape, on: z.enum([...SPOTS, "bank", "correction"]) })),
});
export type Due = Shape<typeof DUE>;

const RETURN_REASON = z.enum([
  "void",
  "taken-back",
  "new-shoe",
  "rules",
  "correction",
  "limit",
  "left",
  "bank-changed",
  "night-ended",
  "not-covered",
  "not-repeated",
  "dealer",
]);
export type ReturnReason = Shape<typeof RETURN_REASON>;

/** What a guest is told about stakes that were given back. `coups` is how many the night had then. */
const RETURNED = z.object({ seat: int, stake: cents, reason: RETURN_REASON, coups: int });
export type Returned = Shape<typeof RETURNED>;

/** Each seat's balance after so many coups, or in a counted night after so many counts. */
const CHART_POINT = z.object({ coups: int, balances: z.record(z.string(), int) });
export type ChartPoint = Shape<typeof CHART_POINT>;

/** In a `counted` night no bets are entered: the dealer types in each guest's stack. */
export const NIGHT_STYLES = ["bets", "counted", "tournament"] as const;

const SCORING = z.enum(["chips", "points"]);

/** What the table has done since the night was over. An `interrupted` coup was on the table at its end. */
const AFTERWARDS = z.enum(["interrupted", "nothing", "played-on"]);

/** What the host has put right. It applies to the summaries, which never change. */
const SEASON_EDITS = z.object({
  /** The first night of each season but the first. */
  starts: z.array(int),
  merged: z.array(z.object({ from: int, into: int })),
  takenOut: z.array(z.object({ night: int, person: int })),
});
export type SeasonEdits = Shape<typeof SEASON_EDITS>;

/** All that the season needs of a night. It is stored when the next one starts. */
const NIGHT_SUMMARY = z.object({
  number: int,
  began: int,
  scoring: SCORING,
  style: z.enum(NIGHT_STYLES),
  coups: int,
  guests: z.array(z.object({ seat: int, person: int, name: z.string(), net: int, outAfter: int.nullable() })),
});
export type NightSummary = Shape<typeof NIGHT_SUMMARY>;

export const NIGHT = z.object({
  /** 0 until the first night starts. Guests can take their seats before that. */
  number: int,
  /** By the local clock. */
  began: int,
  ended: z.boolean(),
  afterwards: AFTERWARDS,
  scoring: SCORING,
  style: z.enum(NIGHT_STYLES),
  startingChips: cents,
  /** Every stake and payment is a whole number of these. */
  smallestChip: cents.positive(),
  /** Seconds from a round's first stake until its bets close, or 0. */
  countdown: int,
  /** A tournament's first minimum. It doubles every `riseEvery` coups, or never if that is 0. */
  minimum: cents,
  riseEvery: int,
  agreedCoups: int,
  coups: int,
  /** In seating order: each is to the right of the one before. */
  seats: z.array(SEAT),
  /** Everyone else whom the table knows, from the one who was here last. */
  regulars: z.array(GUEST),
  season: SEASON_EDITS,
  /** The highest id of any night's seat. An id is never used again. */
  lastSeat: int,
  /** What the house has won. With the balances it adds up to the buy-ins. */
  house: cents,
  round: ROUND,
  /** This shoe's settlements, and the last one before it. Reversed ones are removed. */
  settled: z.array(SETTLEMENT),
  /** What fell due last, and all that the dealer has still to move. */
  due: DUE.nullable(),
  owed: z.array(DUE),
  countedAt: int,
  /** Each stays until its guest bets again, or a further coup is paid. */
  returned: z.array(RETURNED),
  chart: z.array(CHART_POINT),
  /** The latest requests' ids, so that one which is sent twice is carried out once. */
  requests: z.array(z.string()),
});
export type Night = Shape<typeof NIGHT>;

const STACK = z.object({ seat: int, amount: cents });
export type Stack = Shape<typeof STACK>;

/** What has happened to a night. The journal stores these, and a restart only adds them up again. */
export const FACT = z.discriminatedUnion("kind", [
  // The whole night. It is stored at its start and with each shoe.
  z.object({ kind: z.literal("checkpoint"), night: NIGHT }),
  z.object({ kind: z.literal("summary"), summary: NIGHT_SUMMARY }),
  z.object({ kind: z.literal("ended"), midCoup: flag }),
  z.object({ kind: z.literal("resumed") }),
  z.object({ kind: z.literal("afterwards"), afterwards: AFTERWARDS }),
  z.object({ kind: z.literal("season"), season: SEASON_EDITS }),
  z.object({ kind: z.literal("regular"), guest: GUEST }),
  z.object({ kind: z.literal("arrived"), seat: int }),
  z.object({ kind: z.literal("skipped"), seat: int, spots: z.array(spot) }),
  // The dealer has moved the chips of this one of what is owed.
  z.object({ kind: z.literal("moved"), index: int }),
  z.object({ kind: z.literal("countdown"), seconds: int }),
  z.object({ kind: z.literal("guest"), guest: GUEST }),
  // Only release 0.1.0 wrote this.
  z.object({ kind: z.literal("renamed"), seat: int, name: z.string(), isSomeoneElse: z.boolean() }),
  z.object({ kind: z.literal("forgotten"), seat: int }),
  z.object({ kind: z.literal("order"), seats: z.array(int) }),
  // A negative amount takes the latest buy-in back.
  z.object({ kind: z.literal("bought"), seat: int, amount: cents }),
  z.object({ kind: z.literal("counted"), stacks: z.array(STACK), at: int.optional(), corrects: flag }),
  z.object({ kind: z.literal("round"), round: ROUND }),
  // One guest's new or changed bets, and the spots that they no longer back.
  z.object({ kind: z.literal("staked"), seat: int, put: bets, off: z.array(spot) }),
  // Tells the owners. The change to the round is a fact of its own.
  z.object({ kind: z.literal("returned"), reason: RETURN_REASON, bets }),
  z.object({ kind: z.literal("voided"), coup: int }),
  z.object({ kind: z.enum(["settled", "reversed"]), settlement: SETTLEMENT, corrects: z.boolean() }),
  // `after` is null when a repair brings the guest back.
  z.object({ kind: z.literal("knocked-out"), seat: int, after: int.nullable() }),
  z.object({ kind: z.literal("request"), id: z.string() }),
]);
export type Fact = Shape<typeof FACT>;
