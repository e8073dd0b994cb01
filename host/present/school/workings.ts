import { finishOf } from "../../core/rules/finish.js";
import { payRulesOf, rateOf } from "../../core/training/drills/money.js";
import { answerOf } from "../../core/training/drills/questions.js";
import type { LaidBet } from "../../core/training/drills/schema.js";
import {
  type ChipMove,
  commissionOf,
  formatMoves,
  isInOrder,
  marksOwed,
  movesForBet,
  parseMoves,
  spotOf,
  spreadOf,
} from "../../core/training/drills/take-and-pay/moves.js";
import type { Decision, Question } from "../../core/training/school/schema.js";
import { type Cents, CHIP } from "../../core/wagers/chips.js";
import { commissionOn, netOf } from "../../core/wagers/payouts/pay.js";
import { type Language, PHRASES } from "../i18n/languages.js";
import { formatChips, formatNumber } from "../numbers.js";

// How an amount is worked out, as an instructor would write it beside a wrong one.

/** `A tenth of 12 is 1.20, and half of that is 0.60. Rounded up, it is 0.75.` */
function commissionWorking(question: Question, stake: Cents, language: Language): string {
  const { school } = PHRASES[language];
  const exactly = (cents: number): string =>
    Number.isInteger(cents)
      ? formatChips(cents, language)
      : formatNumber(Math.round(100 * cents) / (100 * CHIP), language);
  const commission = commissionOn(stake, payRulesOf(question).rounding);
  const working = school["five-per-cent"](exactly(stake), exactly(stake / 10), exactly(stake / 20));
  return commission === stake / 20 ? working : `${working} ${school["rounded-up"](exactly(commission))}`;
}

/** `50 − 2.50 = 47.50`, or `5 × 8 = 40`. */
function winWorking(question: Question, bet: LaidBet, language: Language): string {
  const chips = (cents: Cents): string => formatChips(cents, language);
  const win = netOf(bet.on, bet.stake, finishOf(question.player, question.banker), payRulesOf(question));
  const commission = commissionOf(bet, spreadOf(question));
  const sum =
    commission > 0 ? `− ${chips(commission)}` : `× ${formatNumber(rateOf(question, bet.on) ?? 0, language)}`;
  return `${chips(bet.stake)} ${sum} = ${chips(win)}`;
}

/** The working for a question whose answer is one amount. Other questions have none. */
export function amountWorking(question: Question, language: Language): string[] {
  const { ask, on = "banker", stake = 0 } = question;
  const chips = (cents: Cents): string => formatChips(cents, language);
  if (ask === "commission") return [commissionWorking(question, stake, language)];
  if (ask === "collect" && marksOwed(question).length > 1)
    return [`${marksOwed(question).map(chips).join(" + ")} = ${chips(Number(answerOf(question)))}`];
  if (ask !== "payout") return [];
  const bet = { seat: 0, on, stake };
  const isCharged = commissionOf(bet, spreadOf(question)) > 0;
  return [
    ...(isCharged ? [commissionWorking(question, stake, language)] : []),
    winWorking(question, bet, language),
  ];
}

function sayRightMoves(question: Question, bet: LaidBet, language: Language): string {
  const { school } = PHRASES[language];
  const moves = movesForBet(bet, spreadOf(question));
  const isMarked = moves.some(({ act }) => act === "mark");
  const sayMove = ({ act, amount }: ChipMove): string => {
    if (act === "take") return school["to-take"];
    if (act === "mark") return school["to-mark"](formatChips(amount, language));
    return school["to-pay"](isMarked ? formatChips(amount, language) : winWorking(question, bet, language));
  };
  return moves.map(sayMove).join(", ") || school["to-leave"];
}

function sayGivenMoves(moves: readonly ChipMove[], language: Language): string {
  const { school } = PHRASES[language];
  const said = moves.map(({ act, amount }) =>
    act === "take" ? school["did-take"] : school[`did-${act}`](formatChips(amount, language)),
  );
  return school["you-did"](new Intl.ListFormat(language).format(said) || school["did-leave"]);
}

/** The bets of a layout that the trainee did not settle rightly. */
export function wrongBets({ question, given }: Decision): LaidBet[] {
  const spread = spreadOf(question);
  return spread.bets.filter((bet) => {
    const own = parseMoves(given).filter(({ spot }) => spot === spotOf(bet));
    return formatMoves(own) !== formatMoves(movesForBet(bet, spread));
  });
}

/** What went wrong with a layout: its order, and each wrong bet with its working. */
export function layoutWorking(decision: Decision, language: Language): string[] {
  const { question, given } = decision;
  const { school, pages } = PHRASES[language];
  const moves = parseMoves(given);
  const betLines = wrongBets(decision).map((bet) => {
    const stake = school["stake-on"](formatChips(bet.stake, language), pages[bet.on]);
    const isCharged = commissionOf(bet, spreadOf(question)) > 0;
    return [
      `${school.seat(bet.seat)}, ${stake}: ${sayRightMoves(question, bet, language)}.`,
      sayGivenMoves(
        moves.filter(({ spot }) => spot === spotOf(bet)),
        language,
      ),
      ...(isCharged ? [commissionWorking(question, bet.stake, language)] : []),
    ].join(" ");
  });
  return [
    ...betLines,
    ...(isInOrder(moves, question.payOrder)
      ? []
      : [`${school["wrong-order"]} ${school[`order-${question.payOrder ?? "up"}`]}`]),
  ];
}

/** What to do about each bet of a layout. */
export function layoutLines(question: Question, language: Language): string[] {
  const { school, pages } = PHRASES[language];
  return spreadOf(question).bets.map(
    (bet) =>
      `${school.seat(bet.seat)}, ${school["stake-on"](formatChips(bet.stake, language), pages[bet.on])}: ${sayRightMoves(question, bet, language)}.`,
  );
}
