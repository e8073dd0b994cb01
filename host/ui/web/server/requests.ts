import * as z from "zod";
import { COMMANDS, MOST_DECKS } from "../../../core/dealing/moves.js";
import { PRESSES } from "../../../core/table/dealer/controls.js";
import { CHIP, parseChips } from "../../../core/wagers/chips.js";
import { NIGHT_STYLES, SPOTS } from "../../../core/wagers/night.js";
import { CARD, LAID_HANDS } from "../../../storage/journal/format.js";
import { SCHOOL_REQUEST, TRAINEE_ACTION } from "../../../storage/journal/school-format.js";
import { TAG_REQUEST } from "../../../storage/tags/tag-formats.js";

// Amounts come in chips, as typed. One that is no amount becomes NaN, which the table refuses by name.
const amount = z
  .union([z.number(), z.string()])
  .transform((typed) => parseChips(String(typed)) ?? Number.NaN);
// The table refuses a count that is out of range, and says the range.
const count = z
  .union([z.number(), z.string()])
  .transform((typed) => (parseChips(String(typed)) ?? Number.NaN) / CHIP);
const flag = z.boolean().optional();
const seat = z.int();
const round = z.int();
const on = z.enum(SPOTS);
const id = z.string().min(1).max(32).optional();

const GUEST_ACTION = z.discriminatedUnion("do", [
  z.object({ do: z.literal("bet"), round, on, stake: amount.default(0) }),
  z.object({ do: z.literal("set"), round, on, stake: amount.default(0), only: flag }),
  z.object({ do: z.literal("banco"), round, on }),
  z.object({ do: z.enum(["repeat", "clear", "pass"]), round }),
  z.object({ do: z.literal("bank"), round, amount }),
  z.object({ do: z.literal("leave") }),
]);

export const GUEST_REQUEST = z.discriminatedUnion("type", [
  z.object({ type: z.literal("join"), name: z.string() }),
  z.object({ type: z.literal("enrol"), name: z.string() }),
  z.object({ type: z.literal("study"), action: TRAINEE_ACTION }),
  z.object({ type: z.literal("claim"), code: z.string() }),
  z.object({ type: z.literal("act"), id, action: GUEST_ACTION }),
  z.object({
    type: z.literal("choose"),
    round,
    hand: z.enum(["player", "right", "left", "banker"]),
    action: z.enum(["draw", "stand"]),
  }),
]);

const TABLE_ACTION = z.discriminatedUnion("do", [
  z.object({
    do: z.literal("start"),
    scoring: z.enum(["chips", "points"]),
    chips: amount,
    // JSON has null for a number that a page could not read.
    coups: count.or(z.null().transform(() => Number.NaN)),
    style: z.enum(NIGHT_STYLES).optional(),
    decks: z.int().min(1).max(MOST_DECKS).optional(),
    smallestChip: amount.optional(),
    countdown: count.optional(),
    minimum: amount.optional(),
    riseEvery: count.optional(),
  }),
  z.object({ do: z.enum(["end", "close", "reopen", "award"]) }),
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

export const DEALER_REQUEST = z.discriminatedUnion("type", [
  z.object({ type: z.literal("press"), id, press: z.enum(PRESSES) }),
  z.object({ type: z.literal("command"), id, command: z.enum(COMMANDS) }),
  z.object({ type: z.literal("card"), id, card: CARD, at: z.int().min(1).optional() }),
  z.object({ type: z.literal("preview-card"), id, card: CARD, at: z.int().min(1) }),
  z.object({ type: z.literal("sensor"), id, on: z.boolean() }),
  z.object({ type: z.enum(["draw-card", "miss-card", "pass-missed-card", "auto"]), id }),
  z.object({ type: z.literal("night"), id, action: TABLE_ACTION }),
  z.object({ type: z.literal("act"), id, seat, action: GUEST_ACTION }),
  z.object({ type: z.literal("hand-over"), id, seat, trainee: z.boolean().optional() }),
  z.object({ type: z.literal("teach"), id, request: SCHOOL_REQUEST }),
  z.object({ type: z.literal("record"), id, trainee: z.int() }),
  z.object({ type: z.literal("amend"), id, result: z.int(), hands: LAID_HANDS.nullable() }),
  z.object({ type: z.literal("rules"), id, keys: z.record(z.string(), z.unknown()) }),
  z.object({ type: z.literal("job"), id, request: TAG_REQUEST }),
]);

/** As the pages write them. */
export type GuestRequest = z.input<typeof GUEST_REQUEST>;
export type DealerRequest = z.input<typeof DEALER_REQUEST>;
export type TypedAction = z.input<typeof GUEST_ACTION>;
