import { plainText } from "../../rules/plain-text.js";
import { parseChips } from "../../wagers/chips.js";
import type { Decision, Question } from "../school/schema.js";
import { ASK_RULES, type Ask } from "./all.js";
import type { AskRule } from "./drill.js";
import { formatMoves, readTypedMoves } from "./take-and-pay/moves.js";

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

export function formOf(ask: Ask): AskRule["form"] {
  return ASK_RULES[ask].form;
}

export function choicesFor(question: Question): readonly string[] {
  const { choices = [] } = ASK_RULES[question.ask];
  return typeof choices === "function" ? choices(question) : choices;
}

export function answerOf(question: Question): string {
  return ASK_RULES[question.ask].answer(question);
}

/** The name of the case that a question tests, such as `banker/3v8`. Progress is kept by these names. */
export function caseOf(question: Question): string {
  return `${question.ask}/${ASK_RULES[question.ask].caseOf?.(question) ?? answerOf(question)}`;
}

/** A choice's name or a typed number, as `answerOf` would write it. Undefined if it answers nothing here. */
export function readAnswer(question: Question, typed: string): string | undefined {
  const { ask, bets = [] } = question;
  const text = plainText(typed).replace(/[.!]$/, "");
  const choices = choicesFor(question);
  if (formOf(ask) === "moves") {
    const moves = readTypedMoves(text, bets);
    return moves && formatMoves(moves, question.payOrder);
  }
  if (formOf(ask) === "words" && /^\d$/.test(text)) return choices[Number(text) - 1];
  if (choices.length > 0) return choices.find((choice) => choice === text);
  if (formOf(ask) === "number") return /^\d{1,2}$/.test(text) ? String(Number(text)) : undefined;
  return parseChips(text)?.toString();
}
