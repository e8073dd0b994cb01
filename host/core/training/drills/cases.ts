import { type Card, DECK, DIGITS } from "../../rules/card.js";
import { firstTotal, type Hands, handsFrom, hasNatural, randomCoup } from "../hands.js";
import type { House, RuleBook } from "../house.js";
import { BANKER_CASES, buildCoup } from "../lessons/exam-coups.js";
import { anyOf, type Random } from "../random.js";
import { commissionCases, moneyQuestion, payoutShares } from "./money-cases.js";
import { type Ask, answerOf, CHOICES, caseOf, type Question } from "./questions.js";
import { type Slip, slipsIn } from "./remedies.js";

/** The drills that are made of cases. The others deal whole coups as they come. */
const CASE_DRILLS = [
  "third-card",
  "totals",
  "winner",
  "spot-error",
  "commission",
  "payouts",
  "irregularities",
] as const;
export type CaseDrill = (typeof CASE_DRILLS)[number];

export const DRILLS = [...CASE_DRILLS, "take-and-pay", "calls"] as const;
export type Drill = (typeof DRILLS)[number];

/** What a drill asks about in this house. `caseOf` gives a question its name in this list. */
export function casesOf(drill: CaseDrill, house: House): readonly string[] {
  switch (drill) {
    case "third-card":
      return BANKER_CASES;
    case "totals":
      return DIGITS.flatMap((total) => [`total/${total}-of-2`, `total/${total}-of-3`]);
    case "winner":
      return ["player", "banker", "tie", "player-by-1", "banker-by-1"].map((kind) => `winner/${kind}`);
    case "spot-error":
      return CHOICES.error.map((kind) => `error/${kind}`);
    case "commission":
      return commissionCases(house);
    case "payouts":
      return [...payoutShares(house).keys()];
    case "irregularities":
      // Some coups are sound, so that there is something to spot.
      return ["error/correct", ...slipsIn(house.rules).map((slip) => `remedy/${slip}`)];
  }
}

/** A question of this case. It makes random questions until one fits, so the case must be possible. */
export function questionFor(name: string, house: House, random: Random): Question {
  const [ask, kind = ""] = name.split("/") as [Ask, string];
  for (;;) {
    const question =
      ask === "banker" ? bankerQuestion(name, random) : randomQuestion(ask, kind, house, random);
    if (question && caseOf(question) === name) return question;
  }
}

function bankerQuestion(name: string, random: Random): Question | undefined {
  const cards = buildCoup(name, DECK, random);
  const hands = cards && handsFrom(cards);
  return hands && { ask: "banker", player: hands.player, banker: hands.banker.slice(0, 2) };
}

function randomQuestion(ask: Ask, kind: string, house: House, random: Random): Question | undefined {
  const { hands, spare } = randomCoup(random);
  if (ask === "total") return { ask, ...hands, on: anyOf(["player", "banker"], random) };
  if (ask === "error") return errorQuestion(kind, hands, spare);
  if (ask === "remedy") return remedyQuestion(kind as Slip, hands, spare, house.rules);
  if (ask === "commission" || ask === "payout") return moneyQuestion(ask, kind, hands, house, random);
  return { ask, ...hands };
}

/** Spoils a legal coup: one hand gets the spare card, or loses its third. */
function errorQuestion(kind: string, hands: Hands, spare: Card): Question | undefined {
  if (kind === "correct") return { ask: "error", ...hands };
  const hand = kind.startsWith("player") ? "player" : "banker";
  const wrong = kind.endsWith("overdraw") ? [...hands[hand], spare] : hands[hand].slice(0, 2);
  const laid = { ...hands, [hand]: wrong };
  // Player's error can make Banker's play wrong too, and then two answers would be true.
  const bankerIsRight = (answerOf({ ask: "banker", ...laid }) === "draw") === (laid.banker.length === 3);
  const hasOneError = hand === "banker" || hasNatural(laid) || bankerIsRight;
  return wrong.length <= 3 && hasOneError ? { ask: "error", ...laid } : undefined;
}

/** Turns a legal coup into one with this slip, if it lends itself to that. */
function remedyQuestion(slip: Slip, hands: Hands, spare: Card, rules: RuleBook): Question | undefined {
  const question = { ask: "remedy", slip, rules } as const;
  const bankersTwo = hands.banker.slice(0, 2);
  if (slip === "extra-unseen") return { ...question, ...hands };
  if (slip === "extra-seen") {
    const spoilt = errorQuestion("banker-overdraw", hands, spare);
    return spoilt && { ...spoilt, ...question };
  }
  if (slip === "face-up" || slip === "short-shoe") {
    if (hands.banker.length < 3) return undefined;
    return { ...question, player: hands.player, banker: bankersTwo, ...(slip === "face-up" && { spare }) };
  }

  // In the rest Player should have stood, and got a card.
  if (hasNatural(hands)) return undefined;
  const isLate = slip === "noticed-late";
  const fits = isLate
    ? hands.banker.length === 3
    : firstTotal(bankersTwo) < 6 === (slip === "owed-to-banker");
  const laid = { player: hands.player, banker: isLate ? hands.banker : bankersTwo };
  const spoilt = fits ? errorQuestion("player-overdraw", laid, spare) : undefined;
  return spoilt && { ...spoilt, ...question };
}
