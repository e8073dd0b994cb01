import { type Bet, commissionOf, rateOf, winOf } from "../../core/training/drills/money.js";
import { answerOf } from "../../core/training/drills/questions.js";
import type { LaidBet } from "../../core/training/drills/schema.js";
import {
  type ChipMove,
  formatMoves,
  isInOrder,
  marksOwed,
  movesForBet,
  parseMoves,
  spotOf,
} from "../../core/training/drills/take-and-pay/moves.js";
import type { Decision, Question } from "../../core/training/school/schema.js";
import { type Cents, CHIP } from "../../core/wagers/chips.js";
import type { Phrases } from "../i18n/languages.js";
import { formatChips, formatNumber } from "../numbers.js";

// How an amount is worked out, as an instructor would write it beside a wrong one.

/** `A tenth of 12 is 1.20, and half of that is 0.60. Rounded up, it is 0.75.` Empty if the bet pays no commission. */
function commissionWorking(question: Question, bet: Bet, { school, language }: Phrases): string[] {
  const [{ stake }, commission] = [bet, commissionOf(question, bet)];
  const exactly = (cents: number): string =>
    Number.isInteger(cents)
      ? formatChips(cents, language)
      : formatNumber(Math.round(100 * cents) / (100 * CHIP), language);
  if (commission === 0) return [];
  const working = school["five-per-cent"](exactly(stake), exactly(stake / 10), exactly(stake / 20));
  return [commission === stake / 20 ? working : `${working} ${school["rounded-up"](exactly(commission))}`];
}

/** `50 − 2.50 = 47.50`, or `5 × 8 = 40`. */
function winWorking(question: Question, bet: Bet, { language }: Phrases): string {
  const chips = (cents: Cents): string => formatChips(cents, language);
  const commission = commissionOf(question, bet);
  const sum =
    commission > 0 ? `− ${chips(commission)}` : `× ${formatNumber(rateOf(question, bet.on) ?? 0, language)}`;
  return `${chips(bet.stake)} ${sum} = ${chips(winOf(question, bet))}`;
}

/** How the right answer is worked out. Only a question about money has a working. */
export function workingOf(question: Question, phrases: Phrases): string[] {
  const { ask, on = "banker", stake = 0, bets = [] } = question;
  const bet = { on, stake };
  if (ask === "settle") return bets.map((laid) => sayRightMoves(question, laid, phrases));
  if (ask === "commission") return commissionWorking(question, bet, phrases);
  if (ask === "payout")
    return [...commissionWorking(question, bet, phrases), winWorking(question, bet, phrases)];
  const chips = (cents: Cents): string => formatChips(cents, phrases.language);
  const marks = marksOwed(question);
  return marks.length > 1 ? [`${marks.map(chips).join(" + ")} = ${chips(Number(answerOf(question)))}`] : [];
}

function sayRightMoves(question: Question, bet: LaidBet, phrases: Phrases): string {
  const { school, pages, language } = phrases;
  const moves = movesForBet(question, bet);
  const isMarked = moves.some(({ act }) => act === "mark");
  const sayMove = ({ act, amount }: ChipMove): string => {
    if (act === "take") return school["to-take"];
    return school[`to-${act}`](isMarked ? formatChips(amount, language) : winWorking(question, bet, phrases));
  };
  const stake = school["stake-on"](formatChips(bet.stake, language), pages[bet.on]);
  return `${school.seat(bet.seat)}, ${stake}: ${moves.map(sayMove).join(", ") || school["to-leave"]}.`;
}

function movesGivenAt(given: string, bet: LaidBet): ChipMove[] {
  return parseMoves(given).filter(({ spot }) => spot === spotOf(bet));
}

function sayGivenMoves(given: string, bet: LaidBet, { school, language }: Phrases): string {
  const said = movesGivenAt(given, bet).map(({ act, amount }) =>
    act === "take" ? school["did-take"] : school[`did-${act}`](formatChips(amount, language)),
  );
  return school["you-did"](new Intl.ListFormat(language).format(said) || school["did-leave"]);
}

/** The bets of a layout that the trainee did not settle rightly. */
export function wrongBets({ question, given }: Decision): LaidBet[] {
  const { bets = [] } = question;
  return bets.filter(
    (bet) => formatMoves(movesGivenAt(given, bet)) !== formatMoves(movesForBet(question, bet)),
  );
}

/** What went wrong with a layout: each wrong bet with its working, and the order. */
export function layoutWorking(decision: Decision, phrases: Phrases): string[] {
  const { question, given } = decision;
  const lines = wrongBets(decision).map((bet) =>
    [
      sayRightMoves(question, bet, phrases),
      sayGivenMoves(given, bet, phrases),
      ...commissionWorking(question, bet, phrases),
    ].join(" "),
  );
  const { payOrder = "up" } = question;
  if (isInOrder(parseMoves(given), payOrder)) return lines;
  return [...lines, `${phrases.school["wrong-order"]} ${phrases.school[`order-${payOrder}`]}`];
}
