import * as z from "zod";
import { CARD, type Shape } from "../../rules/schema.js";
import { BET_KINDS, PAYOUTS, type PayRules, ROUNDINGS, SIDE_BETS } from "../../wagers/payouts/pay.js";
import { COMMISSION_WAYS, MOMENTS, PAY_ORDERS, RULE_BOOKS, SLIPS } from "../choices.js";

const int = z.int();

/** How the house works, where the table's own rules do not say. The instructor sets it. */
export const PROCEDURE = z.object({
  commission: z.enum(COMMISSION_WAYS),
  payOrder: z.enum(PAY_ORDERS).default("up"),
  rules: z.enum(RULE_BOOKS),
  sideBets: z.array(z.enum(SIDE_BETS)).max(SIDE_BETS.length).readonly(),
});
export type Procedure = Shape<typeof PROCEDURE>;

/** A stack on the layout. A seat has at most one on Player or Banker, and one on Tie or a side bet. */
const LAID_BET = z.object({ seat: int, on: z.enum(BET_KINDS), stake: int });
export type LaidBet = Shape<typeof LAID_BET>;

/** The cards and the chips that a question is about. */
export const SCENE = z.object({
  player: z.array(CARD),
  banker: z.array(CARD),
  /** The hand to total, or the bet to pay. */
  on: z.enum(BET_KINDS).optional(),
  stake: int.optional(),
  /** The house's pay rules, in a question about money. One that is left out is the usual one. */
  payout: z.enum(PAYOUTS).optional(),
  rounding: z.enum(Object.keys(ROUNDINGS) as PayRules["rounding"][]).optional(),
  tiePays: int.optional(),
  bets: z.array(LAID_BET).optional(),
  payOrder: z.enum(PAY_ORDERS).optional(),
  /** The marks in each seat's commission box, from seat 1. Only a house that marks commission has boxes. */
  boxes: z.array(z.array(int)).optional(),
  /** The seat whose box is collected. */
  seat: int.optional(),
  moment: z.enum(MOMENTS).optional(),
  slip: z.enum(SLIPS).optional(),
  rules: z.enum(RULE_BOOKS).optional(),
  /** The card that a slip is about, if it lies in no hand. */
  spare: CARD.optional(),
  /** The number of cards that the house burns, the turned one included. */
  burn: int.optional(),
});
export type Scene = Shape<typeof SCENE>;
