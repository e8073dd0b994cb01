import { type Card, handTotal } from "../../rules/card.js";
import { checkCoup } from "../../rules/check.js";
import { winnerByTotals } from "../../rules/coup.js";
import { finishOf } from "../../rules/finish.js";
import { plainText } from "../../rules/plain-text.js";
import { bankerDraws, playerDraws } from "../../rules/tableau.js";
import { type Cents, CHIP, parseChips, sumOf } from "../../wagers/chips.js";
import {
  type BetKind,
  commissionOn,
  netOf,
  type PayRules,
  payLinesOf,
  USUAL_PAY,
} from "../../wagers/payouts/pay.js";
import { firstTotal, type Hands, hasNatural, thirdValue } from "../hands.js";
import type { RuleBook } from "../house.js";
import { callAt, callsToPickFrom, type Moment } from "./patter.js";
import { REMEDIES, remedyFor, type Slip } from "./remedies.js";
import { formatMoves, type LaidBet, readTypedMoves, rightMoves, type Spread } from "./take-and-pay.js";

/**
 * The kinds of question. `extra` is whether another card is dealt, `error` is what is wrong with a coup, `settle`
 * is to take and pay a layout, and `collect` is the commission that a seat owes at the shuffle.
 */
export const ASKS = [
  "natural",
  "player",
  "banker",
  "winner",
  "extra",
  "burn",
  "total",
  "error",
  "commission",
  "payout",
  "settle",
  "collect",
  "call",
  "remedy",
] as const;
export type Ask = (typeof ASKS)[number];

/** What a trainee is asked, with the cards on the table. It holds no answer. */
export interface Question extends Hands {
  readonly ask: Ask;
  /** The hand to total, or the bet to pay. */
  readonly on?: BetKind;
  readonly stake?: Cents;
  /** The house's pay rules, in a question about money. One that is left out is the usual one. */
  readonly payout?: PayRules["payout"];
  readonly rounding?: PayRules["rounding"];
  readonly tiePays?: number;
  readonly bets?: readonly LaidBet[];
  /** The marks in each seat's commission box, from seat 1. Only a house that marks commission has boxes. */
  readonly boxes?: readonly (readonly Cents[])[] | undefined;
  /** The seat whose box is collected. */
  readonly seat?: number;
  readonly moment?: Moment;
  readonly slip?: Slip;
  readonly rules?: RuleBook;
  /** The card that a slip is about, if it lies in no hand. */
  readonly spare?: Card;
  /** The number of cards that the house burns, the turned one included. */
  readonly burn?: number;
}

/** A trainee's answer, graded. */
export interface Decision {
  readonly question: Question;
  readonly given: string;
  readonly right: boolean;
  readonly ms: number;
  readonly hinted: boolean;
}

/** No answer counts as longer than this. The trainee has walked away, or the clock has jumped. */
const LONGEST_MS = 120_000;

export function gradeAnswer(question: Question, given: string, ms: number, hinted: boolean): Decision {
  return {
    question,
    given,
    right: given === answerOf(question),
    ms: Math.min(LONGEST_MS, Math.max(0, Math.round(ms))),
    hinted,
  };
}

/** The answers to choose from. Other questions take a number. */
export const CHOICES = {
  natural: ["yes", "no"],
  player: ["draw", "stand"],
  banker: ["draw", "stand"],
  winner: ["player", "tie", "banker"],
  error: ["correct", "player-overdraw", "player-underdraw", "banker-overdraw", "banker-underdraw"],
  remedy: REMEDIES,
} as const;

export type Choice = (typeof CHOICES)[keyof typeof CHOICES][number];

export function choicesFor(question: Question): readonly string[] {
  const { ask, moment = "open" } = question;
  if (ask === "call") return callsToPickFrom(moment, question);
  return ask in CHOICES ? CHOICES[ask as keyof typeof CHOICES] : [];
}

/** Whether the choices are sentences, which are listed and picked by number. */
export function isNumbered(ask: Ask): boolean {
  return ask === "error" || ask === "call" || ask === "remedy";
}

/** Whether the answer is an amount of chips. */
export function isAmount(ask: Ask): ask is "commission" | "payout" | "collect" {
  return ask === "commission" || ask === "payout" || ask === "collect";
}

export function payRulesOf(question: Question): PayRules {
  const { payout = USUAL_PAY.payout, rounding = USUAL_PAY.rounding, tiePays = USUAL_PAY.tiePays } = question;
  return { ...USUAL_PAY, payout, rounding, tiePays };
}

export function spreadOf(question: Question): Spread {
  const { bets = [], player, banker, boxes } = question;
  return {
    bets,
    finish: finishOf(player, banker),
    rules: payRulesOf(question),
    marksCommission: Boolean(boxes),
  };
}

/** So many to 1, as this bet is paid on this coup. Undefined if it loses. */
export function rateOf(question: Question, on: BetKind): number | undefined {
  const finish = finishOf(question.player, question.banker);
  return payLinesOf(on, payRulesOf(question)).find(({ when }) => when(finish))?.pays;
}

/** The marks that a `collect` question asks the trainee to add up. */
export function marksOwed({ boxes, seat = 1 }: Question): readonly Cents[] {
  return boxes?.[seat - 1] ?? [];
}

/** The right answer: a choice, or a number as text. Amounts are in hundredths. */
export function answerOf(question: Question): string {
  const { ask, player, banker, on = "player", stake = 0 } = question;
  switch (ask) {
    case "natural":
      return hasNatural(question) ? "yes" : "no";
    case "player":
      return playerDraws(firstTotal(player)) ? "draw" : "stand";
    case "banker":
      return bankerDraws(firstTotal(banker), thirdValue(question)) ? "draw" : "stand";
    case "winner":
      return winnerByTotals(handTotal(player), handTotal(banker));
    case "extra":
      return "stand";
    case "burn":
      return String(question.burn);
    case "total":
      return String(handTotal(on === "banker" ? banker : player));
    case "error": {
      const { error } = checkCoup(player, banker);
      return error ? `${error.hand}-${error.code}` : "correct";
    }
    case "commission":
      return String(commissionOn(stake, payRulesOf(question).rounding));
    case "payout":
      return String(netOf(on, stake, finishOf(player, banker), payRulesOf(question)));
    case "settle":
      return formatMoves(rightMoves(spreadOf(question)));
    case "collect":
      return String(sumOf(marksOwed(question), (mark) => mark));
    case "call":
      return callAt(question.moment ?? "open", question);
    case "remedy":
      return remedyFor(question.slip ?? "extra-seen", question.rules ?? "us") ?? "void";
  }
}

/** The name of the case that a question tests, such as `banker/3v8`. Progress is kept by these names. */
export function caseOf(question: Question): string {
  const { ask, player, banker, on = "player", stake = 0, payout } = question;
  const answer = answerOf(question);
  const kinds: Partial<Record<Ask, () => string | number>> = {
    player: () => firstTotal(player),
    banker: () => `${firstTotal(banker)}v${thirdValue(question) ?? "stand"}`,
    winner: () => (Math.abs(handTotal(player) - handTotal(banker)) === 1 ? `${answer}-by-1` : answer),
    burn: () => "count",
    total: () => `${answer}-of-${(on === "banker" ? banker : player).length}`,
    commission: () => [100, 25, 5].find((chips) => stake % (chips * CHIP) === 0) ?? 1,
    payout: () => `${on === "banker" ? payout : on}:${rateOf(question, on) ?? -1}`,
    settle: () => winnerByTotals(handTotal(player), handTotal(banker)),
    collect: () => "box",
    call: () => question.moment ?? "open",
    remedy: () => question.slip ?? "extra-seen",
  };
  return `${ask}/${kinds[ask]?.() ?? answer}`;
}

/** A choice's name or a typed number, as `answerOf` would write it. Undefined if it answers nothing here. */
export function readAnswer(question: Question, typed: string): string | undefined {
  const { ask, bets = [] } = question;
  const text = plainText(typed).replace(/[.!]$/, "");
  const choices = choicesFor(question);
  if (ask === "settle") {
    const moves = readTypedMoves(text, bets);
    return moves && formatMoves(moves);
  }
  if (isNumbered(ask) && /^\d$/.test(text)) return choices[Number(text) - 1];
  if (choices.length > 0) return choices.find((choice) => choice === text);
  if (ask === "total") return /^\d{1,2}$/.test(text) ? String(Number(text)) : undefined;
  return parseChips(text)?.toString();
}
