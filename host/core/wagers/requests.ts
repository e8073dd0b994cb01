import * as z from "zod";
import { MOST_DECKS } from "../dealing/commands.js";
import { CHIP, parseChips } from "./chips.js";
import { NIGHT_STYLES, SPOTS } from "./schema.js";

// What may be asked of a night. The core imports only the types, so the browser gets no schema.

// Amounts come in chips, as typed. One that is no amount becomes NaN, which the table refuses by name.
const amount = z.union([z.number(), z.string()]).transform((text) => parseChips(String(text)) ?? Number.NaN);
// The table refuses a count that is out of range, and says the range.
const count = amount.transform((cents) => cents / CHIP);
const flag = z.boolean().optional();
const seat = z.int();
const round = z.int();
const on = z.enum(SPOTS);

/** What a guest may do at their own seat, and the dealer at any. */
export const GUEST_ACTION = z.discriminatedUnion("do", [
  z.object({ do: z.literal("bet"), round, on, stake: amount.default(0) }),
  z.object({ do: z.literal("set"), round, on, stake: amount.default(0), only: flag }),
  z.object({ do: z.literal("banco"), round, on }),
  z.object({ do: z.enum(["repeat", "clear", "pass"]), round }),
  z.object({ do: z.literal("bank"), round, amount }),
  z.object({ do: z.literal("leave") }),
]);

/** What only the dealer may do. */
export const DEALER_ACTION = z.discriminatedUnion("do", [
  z.object({
    do: z.literal("start"),
    scoring: z.enum(["chips", "points"]),
    chips: amount,
    // JSON has null for a number that a page could not read.
    coups: count.or(z.null().transform(() => Number.NaN)),
    style: z.enum(NIGHT_STYLES).optional(),
    // A rule of the table, which the table sets.
    decks: z.int().min(1).max(MOST_DECKS).optional(),
    smallestChip: amount.optional(),
    countdown: count.optional(),
    minimum: amount.optional(),
    riseEvery: count.optional(),
    guests: z.array(seat).optional(),
  }),
  z.object({ do: z.enum(["end", "close", "reopen", "award", "resume", "new-season"]) }),
  z.object({ do: z.literal("merge"), from: z.int(), into: z.int() }),
  z.object({ do: z.literal("take-out"), night: z.int(), person: z.int(), isOut: z.boolean().default(true) }),
  // A coup that is corrected twice is owed twice. `index` is the place in what is owed, and tells them apart.
  z.object({ do: z.literal("moved"), coup: z.int(), kind: z.string(), index: z.int().optional() }),
  z.object({ do: z.literal("join"), name: z.string(), key: z.null().default(null) }),
  z.object({ do: z.literal("order"), seats: z.array(seat) }),
  z.object({ do: z.literal("buy"), seat, amount }),
  z.object({ do: z.literal("undo-buy"), seat, number: z.int() }),
  z.object({ do: z.literal("repeat-all"), round, close: flag, except: z.array(seat).optional() }),
  z.object({ do: z.literal("count"), stacks: z.array(z.object({ seat, amount })) }),
  z.object({ do: z.literal("countdown"), seconds: count }),
  z.object({ do: z.literal("rename"), seat, name: z.string(), isSomeoneElse: flag }),
  z.object({ do: z.literal("limit"), seat, amount: amount.nullable() }),
]);

type GuestAction = z.output<typeof GUEST_ACTION> & { readonly seat: number; readonly byDealer?: boolean };
/** As a page writes it, with amounts as they were typed. */
export type TypedAction = z.input<typeof GUEST_ACTION>;
export type TypedDealerAction = z.input<typeof DEALER_ACTION>;

/** The server adds the seat and the phone's key. A page cannot name them for itself. */
export type NightAction =
  | z.output<typeof DEALER_ACTION>
  | GuestAction
  | { readonly do: "join"; readonly name: string; readonly key: string }
  | { readonly do: "hand-over"; readonly seat: number; readonly key: string };

export type BetAction = Exclude<GuestAction, { do: "leave" }>;
export type StartAction = Extract<NightAction, { do: "start" }>;
export type RenameAction = Extract<NightAction, { do: "rename" }>;
