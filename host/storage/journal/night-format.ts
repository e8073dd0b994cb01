import * as z from "zod";
import { GAME_NAMES } from "../../core/rules/game.js";
import type { NightEntry } from "../../core/table/records.js";
import { NIGHT_STYLES, RETURN_REASONS, SPOTS } from "../../core/wagers/night.js";
import { PAYOUTS } from "../../core/wagers/payouts/pay.js";

// A field with a default is one that the journal's first format did not have.

const int = z.int();
const seat = int.nullable();
const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).readonly();

const bets = list(
  z.object({
    seat: int,
    on: z.enum(SPOTS),
    stake: int,
    banco: z.boolean().optional(),
    forced: z.boolean().optional(),
  }),
);
const guest = z.object({
  id: int,
  name: z.string(),
  key: z.string().nullable(),
  left: z.boolean(),
  lossLimit: int.nullable(),
});

const round = z.object({
  number: int,
  game: z.enum(GAME_NAMES),
  bets,
  placed: bets.optional(),
  isEarlierCoup: z.boolean().optional(),
  closed: z.enum(["dealer", "card", "seen"]).nullable(),
  known: int.optional(),
  holders: z.partialRecord(z.enum(["player", "right", "left", "banker"]), int).nullable(),
  bank: z
    .object({
      stage: z.enum(["offered", "auction", "held", "broke"]),
      seat,
      amount: int,
      played: z.boolean(),
      rebuys: int,
      suivi: seat,
      holders: z.object({ right: seat, left: seat }),
    })
    .nullable(),
});

const settlement = z.object({
  result: int,
  shoe: int,
  coup: int,
  round,
  rules: z.object({
    payout: z.enum(PAYOUTS),
    tiePays: int,
    rounding: z.enum(["exact", "quarter", "chip"]),
    cagnotte: z.number(),
    smallestChip: int.positive().default(1),
  }),
  payments: list(z.object({ seat: int, on: z.enum([...SPOTS, "bank"]), stake: int, net: int })),
});

const due = z.object({
  kind: z.enum(["paid", "taken-back", "corrected", "void"]),
  coup: int,
  round: int,
  payments: list(z.object({ seat: int, on: z.enum([...SPOTS, "bank", "correction"]), stake: int, net: int })),
});

const reason = z.enum(RETURN_REASONS);

const storedNight = z.object({
  number: int,
  ended: z.boolean(),
  scoring: z.enum(["chips", "points"]),
  style: z.enum(NIGHT_STYLES).default("bets"),
  startingChips: int,
  smallestChip: int.positive().default(1),
  countdown: int.default(0),
  minimum: int.default(0),
  riseEvery: int.default(0),
  agreedCoups: int,
  coups: int,
  seats: list(
    guest.extend({
      balance: int,
      bought: int,
      buyIns: list(int).default([]),
      lastBets: bets,
      plays: z.boolean(),
      outAfter: int.nullable().default(null),
    }),
  ),
  lastSeat: int.default(0),
  house: int,
  round,
  settled: list(settlement),
  due: due.nullable().default(null),
  again: bets.default([]),
  returned: list(z.object({ seat: int, stake: int, reason, coups: int })).default([]),
  chart: list(z.object({ coups: int, balances: z.record(z.string(), int) })),
  requests: list(z.string()),
});

const night = storedNight.transform((stored) => ({
  ...stored,
  lastSeat: Math.max(stored.lastSeat, ...stored.seats.map(({ id }) => id)),
}));

export const NIGHT_ENTRY: z.ZodType<NightEntry> = z.object({
  type: z.enum(["night", "ledger"]),
  fact: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("checkpoint"), night }),
    z.object({ kind: z.literal("ended") }),
    z.object({ kind: z.literal("guest"), guest }),
    z.object({ kind: z.literal("order"), seats: list(int) }),
    z.object({ kind: z.literal("bought"), seat: int, amount: int }),
    z.object({ kind: z.literal("round"), round }),
    z.object({ kind: z.enum(["settled", "reversed"]), settlement, corrects: z.boolean() }),
    z.object({ kind: z.literal("countdown"), seconds: int }),
    z.object({ kind: z.literal("renamed"), seat: int, name: z.string(), isSomeoneElse: z.boolean() }),
    z.object({ kind: z.literal("forgotten"), seat: int }),
    z.object({ kind: z.literal("counted"), stacks: list(z.object({ seat: int, amount: int })) }),
    z.object({ kind: z.literal("staked"), seat: int, put: bets, off: list(z.enum(SPOTS)) }),
    z.object({ kind: z.literal("returned"), reason, bets }),
    z.object({ kind: z.literal("voided"), coup: int }),
    z.object({ kind: z.literal("knocked-out"), seat: int, after: int.nullable() }),
    z.object({ kind: z.literal("request"), id: z.string() }),
  ]),
});
