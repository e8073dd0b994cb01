import type { Cents } from "./chips.js";
import type { NightStep } from "./ledger.js";

export type RefusalCode =
  | "no-night"
  | "night-running"
  | "no-such-night"
  | "no-such-person"
  | "both-playing"
  | "played-out"
  | "mid-coup"
  | "stakes-held"
  | "no-points-game"
  | "bets-closed"
  | "late"
  | "no-seat"
  | "table-full"
  | "bad-name"
  | "name-taken"
  | "bad-amount"
  | "no-such-bet"
  | "below-minimum"
  | "above-maximum"
  | "too-few-chips"
  | "loss-limit"
  | "nothing-to-repeat"
  | "cards-out"
  | "no-bank"
  | "bank-taken"
  | "own-bank"
  | "not-your-bank"
  | "low-bid"
  | "no-bid"
  | "odd-cheval"
  | "not-your-turn"
  | "no-such-coup"
  | "illegal-coup"
  | "chips-only"
  | "too-many-guests"
  | "not-whole-chips"
  | "banco-called"
  | "no-buy-in"
  | "buy-in-spent"
  | "counted-night"
  | "not-counted"
  | "bad-coups"
  | "bad-rise"
  | "bad-countdown"
  | "tournament-game"
  | "tournament-guests"
  | "tournament-minimum"
  | "equal-stacks"
  | "not-playing"
  | "stack-too-small"
  | "no-trainee"
  | "at-table"
  | "in-exam"
  | "class-full"
  | "no-audition"
  | "no-sitting"
  | "no-such-sitting"
  | "attempt-used"
  | "too-many-attempts"
  | "bad-home-code"
  | "others-home-code"
  | "no-question"
  | "no-hints"
  | "bad-answer"
  | "in-lesson"
  | "no-tag-reader"
  | "bad-tags"
  | "no-such-place"
  | "place-is-empty"
  | "card-is-out"
  | "casino-shoe"
  | "busy";

export interface Refusal {
  readonly refused: RefusalCode;
  /** The limit that was met. */
  readonly amount?: Cents;
}

/** What comes of a request to the night. */
export type Attempt = NightStep | Refusal;

export function refuse(refused: RefusalCode, amount?: Cents): Refusal {
  return amount === undefined ? { refused } : { refused, amount };
}
