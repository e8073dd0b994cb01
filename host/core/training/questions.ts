import { type Card, cardValue, handTotal } from "../rules/card.js";
import { checkCoup } from "../rules/check.js";
import { winnerByTotals } from "../rules/coup.js";
import { finishOf } from "../rules/finish.js";
import { plainText } from "../rules/plain-text.js";
import { bankerDraws, playerDraws } from "../rules/tableau.js";
import { type Cents, CHIP, parseChips } from "../wagers/chips.js";
import { type BetKind, commissionOn, netOf, type PayRules, USUAL_PAY } from "../wagers/pay.js";

/** The kinds of question. `extra` is whether another card is dealt, and `error` is what is wrong with a coup. */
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
] as const;
export type Ask = (typeof ASKS)[number];

/** What a trainee is asked, with the cards on the table. It holds no answer. */
export interface Question {
  readonly ask: Ask;
  readonly player: readonly Card[];
  readonly banker: readonly Card[];
  /** The hand to total, or the bet to pay. */
  readonly on?: BetKind;
  readonly stake?: Cents;
  readonly payout?: PayRules["payout"];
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
} as const;

export type Choice = (typeof CHOICES)[keyof typeof CHOICES][number];

export function choicesFor(ask: Ask): readonly Choice[] {
  return ask in CHOICES ? CHOICES[ask as keyof typeof CHOICES] : [];
}

export function firstTotal(cards: readonly Card[]): number {
  return handTotal(cards.slice(0, 2));
}

export function thirdValue({ player: [, , third] }: Pick<Question, "player">): number | null {
  return third ? cardValue(third) : null;
}

export function hasNatural({ player, banker }: Pick<Question, "player" | "banker">): boolean {
  return firstTotal(player) > 7 || firstTotal(banker) > 7;
}

/** The right answer: a choice, or a number as text. Amounts are in hundredths. */
export function answerOf(question: Question): string {
  const { ask, player, banker, on = "player", stake = 0, payout = "commission" } = question;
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
      return String(commissionOn(stake, "exact"));
    case "payout":
      return String(netOf(on, stake, finishOf(player, banker), { ...USUAL_PAY, payout }));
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
    payout: () => `${on === "banker" ? payout : on}:${Number(answer) / stake}`,
  };
  return `${ask}/${kinds[ask]?.() ?? answer}`;
}

/** A choice's name or a typed number, as `answerOf` would write it. Undefined if it answers nothing here. */
export function readAnswer({ ask }: Question, typed: string): string | undefined {
  const text = plainText(typed).replace(/[.!]$/, "");
  const choices = choicesFor(ask);
  if (ask === "error" && /^\d$/.test(text)) return choices[Number(text) - 1];
  if (choices.length > 0) return choices.find((choice) => choice === text);
  if (ask === "total") return /^\d{1,2}$/.test(text) ? String(Number(text)) : undefined;
  return parseChips(text)?.toString();
}
