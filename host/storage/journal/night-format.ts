import { z } from "zod";
import { GAME_NAMES } from "../../core/rules/game.js";
import type { NightEntry } from "../../core/table/records.js";
import { SPOTS } from "../../core/wagers/night.js";
import { PAYOUTS } from "../../core/wagers/pay.js";

const int = z.int();
const seat = int.nullable();
const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).readonly();

const bets = list(z.object({ seat: int, on: z.enum(SPOTS), stake: int, banco: z.boolean().optional() }));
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
  }),
  payments: list(z.object({ seat: int, on: z.enum([...SPOTS, "bank"]), stake: int, net: int })),
});

const night = z.object({
  number: int,
  ended: z.boolean(),
  scoring: z.enum(["chips", "points"]),
  startingChips: int,
  agreedCoups: int,
  coups: int,
  seats: list(guest.extend({ balance: int, bought: int, lastBets: bets, plays: z.boolean() })),
  house: int,
  round,
  settled: list(settlement),
  corrected: z.object({ coup: int, nets: z.record(z.string(), int) }).nullable(),
  chart: list(z.object({ coups: int, balances: z.record(z.string(), int) })),
  requests: list(z.string()),
});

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
    z.object({ kind: z.literal("request"), id: z.string() }),
  ]),
});
