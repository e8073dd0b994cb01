import type { ShownCoup } from "../../core/dealing/layout.js";
import { DIGITS, handTotal } from "../../core/rules/card.js";
import type { HandName } from "../../core/rules/game.js";
import { bankerDraws, playerDraws } from "../../core/rules/tableau.js";
import type { Ask, Choice, Drill } from "../../core/training/drills/all.js";
import { payRulesOf } from "../../core/training/drills/money.js";
import { answerOf, formOf } from "../../core/training/drills/questions.js";
import { drillRound } from "../../core/training/drills/rounds.js";
import { firstSeatPaid } from "../../core/training/drills/take-and-pay/moves.js";
import { firstTotal, hasNatural, thirdValue, winnerOfHands } from "../../core/training/hands.js";
import type { House } from "../../core/training/house.js";
import { BANKER_TOTALS } from "../../core/training/lessons/exam-coups.js";
import { NO_PROGRESS } from "../../core/training/school/progress.js";
import type { Decision, Question } from "../../core/training/school/schema.js";
import { CHIP } from "../../core/wagers/chips.js";
import { familyOf, ROUNDINGS, ratesOf } from "../../core/wagers/payouts/pay.js";
import { sayCards } from "../cards/card-lists.js";
import { type Language, PHRASES, type Phrases } from "../i18n/languages.js";
import { formatChips } from "../numbers.js";
import { sayPatter } from "./calls.js";
import { layoutWorking, workingOf, wrongBets } from "./workings.js";

/** A cell in a row of the drawing rules. The one for the case in question is marked. */
export type RuleCell = { readonly head: string; readonly draws: boolean; readonly marked: boolean };

type RuleRow = { readonly label: string; readonly cells: readonly RuleCell[] };

/** The mistakes that dealers most often make. Each has its own explanation. */
type Trap = "total" | "3v8" | "6" | "natural";

const PAY_TABLES = { commission: "", "super-6": " (Super 6)", ez: " (EZ)" };

export function sayQuestion(question: Question, language: Language): string {
  const { ask, on = "player", stake = 0, payout = "commission" } = question;
  const { school, pages } = PHRASES[language];
  const bet = pages[on] + (on === "banker" ? PAY_TABLES[payout] : "");
  switch (ask) {
    case "total":
      return school["ask-total"](bet);
    case "commission":
    case "payout":
      return school[`ask-${ask}`](formatChips(stake, language), bet);
    case "settle":
      return question.boxes ? school["ask-settle-marked"] : school["ask-settle"](firstSeatPaid(question));
    case "collect":
      return school["ask-collect"](question.seat ?? 1);
    case "call":
      return school[`ask-call-${question.moment ?? "open"}`];
    case "remedy":
      return school["ask-remedy"](school[`slip-${question.slip ?? "extra-seen"}`]);
    default:
      return school[`ask-${ask}`];
  }
}

export function sayAnswer({ ask }: Question, answer: string, language: Language): string {
  if (formOf(ask) === "amount") return formatChips(Number(answer), language);
  if (ask === "call") return sayPatter(answer, language);
  return /^\d+$/.test(answer) ? answer : PHRASES[language].school[`say-${answer as Choice}`];
}

/** Empty before the first card. */
export function sayHands({ player, banker }: Question, language: Language): string {
  const { hands } = PHRASES[language];
  if (player.length === 0) return "";
  return `${hands.player} ${sayCards(player)}, ${hands.banker} ${sayCards(banker)}`;
}

/** A question that is read away from its table: its cards, and what was asked. */
export function sayQuestionInFull(question: Question, language: Language): string {
  return [sayHands(question, language), sayQuestion(question, language)].filter(Boolean).join(". ");
}

/** Turns "Was this coup dealt correctly?" into the question that its dealer got wrong. A hint must not do this. */
export function callAtFault(question: Question): Question {
  const [hand] = answerOf(question).split("-");
  if (question.ask !== "error" || hand === "correct") return question;
  return { ...question, ask: hasNatural(question) ? "natural" : (hand as Ask) };
}

/** What a dealer says here. It gives away no later call of the same coup. */
export function rightCall(question: Question, language: Language): string {
  const { ask, player, banker, on = "player" } = question;
  const { hands, say, school } = PHRASES[language];
  const answer = answerOf(question);
  const [high = 0, low = 0] = [handTotal(player), handTotal(banker)].sort().reverse();
  switch (ask) {
    case "natural":
      return school[answer === "yes" ? "call-yes" : "call-no"];
    case "player":
    case "banker":
      return school[answer === "draw" ? "call-draw" : "call-stand"](hands[ask], firstTotal(question[ask]));
    case "winner":
    case "settle": {
      const winner = winnerOfHands(question);
      return winner === "tie" ? say.tie(high) : say.wins(hands[winner], high, low);
    }
    case "total":
      return school["call-total"](hands[on as HandName], answer);
    case "error":
    case "remedy":
      return `${sayAnswer(question, answer, language)}.`;
    case "extra":
      return school["call-extra"];
    default:
      return school[`call-${ask}`](sayAnswer(question, answer, language));
  }
}

/** The catalogue's own sentence about this bet, if it has one. Otherwise the rates from the table of bets. */
function sayPayRule(question: Question, language: Language): string {
  const { on = "tie" } = question;
  const rules = payRulesOf(question);
  const { school, pages } = PHRASES[language];
  const key = `pays-${on === "banker" ? rules.payout : familyOf(on)}`;
  if (key in school) return school[key as Extract<keyof Phrases["school"], `pays-${string}`>];
  const rates = ratesOf(on, rules).map((rate) => formatChips(Math.round(rate * CHIP), language));
  return school["rule-payout"](
    pages[on],
    new Intl.ListFormat(language, { type: "disjunction" }).format(rates),
  );
}

/** The rule that answers a question. */
export function sayRule(question: Question, language: Language): string {
  const { ask, on, rules = "us", boxes } = question;
  const { school } = PHRASES[language];
  if (ask === "remedy") return `${school[`rules-${rules}`]}: ${school[`rule-${rules}`]}`;
  const { payout, rounding } = payRulesOf(question);
  const sentences = [ask === "payout" ? sayPayRule(question, language) : school[`rule-${ask}`]];
  if (ask === "settle")
    sentences.push(
      school[`order-${question.payOrder ?? "up"}`],
      school[boxes ? "rule-marked" : (`pays-${payout}` as const)],
    );
  const hasCommission =
    payout === "commission" && (ask === "settle" || (on === "banker" && formOf(ask) === "amount"));
  if (hasCommission && rounding !== "exact")
    sentences.push(school["rule-rounding"](formatChips(ROUNDINGS[rounding], language)));
  return sentences.join(" ");
}

/** Only a hand's draw has a row. */
export function ruleRowOf(question: Question, language: Language): RuleRow | null {
  const { ask } = question;
  if (ask !== "player" && ask !== "banker") return null;
  const total = firstTotal(question[ask]);
  const initial = PHRASES[language].hands[ask].charAt(0);
  const cell = (value: number | null, draws: boolean): RuleCell => ({
    head: String(value ?? "-"),
    draws,
    marked: value === (ask === "player" ? total : thirdValue(question)),
  });
  const cells =
    ask === "player"
      ? BANKER_TOTALS.map((each) => cell(each, playerDraws(each)))
      : [...DIGITS, null].map((third) => cell(third, bankerDraws(total, third)));
  return { label: ask === "player" ? initial : initial + total, cells };
}

/** What the hand that draws was asked. Only the guided level shows which hand that is. */
export function guidingQuestion({ hands }: ShownCoup): Question | null {
  const drawing = hands.find(({ action }) => action === "draw");
  const [player = [], banker = []] = hands.map(({ cards }) => cards.filter((card) => card !== null));
  return drawing ? { ask: drawing.name as Ask, player, banker } : null;
}

/** The rule's row, if any. With no `gap` its two lines fit 16 columns: `B3 01234567[8]9-` over `   DDDDDDDD[S]DD`. */
export function rowLines(question: Question, language: Language, gap = ""): string[] {
  const row = ruleRowOf(question, language);
  if (!row) return [];
  const { label, cells } = row;
  const { actions } = PHRASES[language];
  const line = (lead: string, text: (cell: RuleCell) => string): string =>
    lead.padEnd(3) + cells.map((cell) => (cell.marked ? `[${text(cell)}]` : text(cell))).join(gap);
  return [
    line(label, ({ head }) => head),
    line("", ({ draws }) => (draws ? actions.draw : actions.stand).charAt(0)),
  ];
}

export function trapOf(decision: Decision): Trap | null {
  const question = callAtFault(decision.question);
  if (question.ask === "natural") return hasNatural(question) ? "natural" : null;
  if (question.ask !== "banker") return null;
  const [total, third] = [firstTotal(question.banker), thirdValue(question)];
  if (total === 3 && third === 8) return "3v8";
  if (total === 6 && (third === 6 || third === 7)) return "6";
  if (third === null) return null;
  const totalMisleads = bankerDraws(total, handTotal(question.player)) !== bankerDraws(total, third);
  return totalMisleads ? "total" : null;
}

export function hintLines(question: Question, language: Language): string[] {
  return [sayRule(question, language), ...rowLines(question, language, " ")];
}

/** What the trainee did wrong, the working if there is a sum, and the trap if it is a known one. */
export function correctionOf(
  decision: Decision,
  language: Language,
): { wrong: string; working: string[]; trap: string | null } {
  const { question, given } = decision;
  const phrases = PHRASES[language];
  const { school } = phrases;
  if (question.ask === "settle") {
    const wrong = wrongBets(decision).length > 0 ? school["wrong-chips"] : school["wrong-only-order"];
    return { wrong, working: layoutWorking(decision, phrases), trap: null };
  }
  const said = sayAnswer(question, given, language);
  const wrong = school.wrong(
    formOf(question.ask) === "words" ? school.quoted(said.replace(/\.$/, "")) : said,
  );
  const trap = trapOf(decision);
  return { wrong, working: workingOf(question, phrases), trap: trap && school[`trap-${trap}`] };
}

/** The correction, with the right call, and the rule with this case marked. */
export function mistakeLines(decision: Decision, language: Language): string[] {
  const { wrong, working, trap } = correctionOf(decision, language);
  const rule = hintLines(callAtFault(decision.question), language);
  return [`${wrong} ${rightCall(decision.question, language)}`, ...working, ...rule, ...(trap ? [trap] : [])];
}

/** A question of the kind that a drill asks, to show with its answer before the drill begins. */
export function exampleOf(drill: Drill, house: House, seed: number): Question {
  const round = drillRound({ drill, house, seed, rounds: 2 }, 0, NO_PROGRESS, 0);
  return (drill === "calls" ? round[0] : round.at(-1)) as Question;
}

/** The example's right answer, and how it is worked out. */
export function exampleLines(question: Question, language: Language): string[] {
  return [rightCall(question, language), ...workingOf(question, PHRASES[language])];
}
