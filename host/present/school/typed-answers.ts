import { plainText } from "../../core/rules/plain-text.js";
import type { Choice } from "../../core/training/drills/all.js";
import { choicesFor, formOf } from "../../core/training/drills/questions.js";
import type { ExerciseView } from "../../core/training/school/desk-view.js";
import type { TraineeAction } from "../../core/training/school/requests.js";
import type { Question } from "../../core/training/school/schema.js";
import { LANGUAGES, spellingsOf } from "../i18n/languages.js";
import { sayAnswer } from "./teaching.js";

const CHIP_ACTS = ["take", "pay", "mark"] as const;

/** A trainee's answer in any language, in the words that the core reads. Other text is left as it is. */
export function translateAnswer(question: Question, text: string): string {
  if (question.ask === "settle") return plainText(text).replace(/\p{L}+/gu, translateChipAct);
  const answer = simplify(text);
  const choices = choicesFor(question);
  const isPush = formOf(question.ask) === "amount" && spellingsOf(({ typed }) => typed.push).includes(answer);
  if (choices.length === 0) return isPush ? "0" : text;
  return choices.find((choice) => namesOf(question, choice).map(simplify).includes(answer)) ?? text;
}

/** The action, with any answer to the open question translated. */
export function translateAction(action: TraineeAction, desk: ExerciseView | null | undefined): TraineeAction {
  if (action.do !== "answer" || !desk?.question) return action;
  return { ...action, text: translateAnswer(desk.question, action.text) };
}

function translateChipAct(word: string): string {
  return CHIP_ACTS.find((act) => spellingsOf(({ school }) => school[`typed-${act}`]).includes(word)) ?? word;
}

function namesOf(question: Question, choice: string): string[] {
  return [
    choice,
    ...LANGUAGES.map((language) => sayAnswer(question, choice, language)),
    ...spellingsOf(({ typed }) => (typed.answers as Partial<Record<Choice, string>>)[choice as Choice]),
  ];
}

function simplify(text: string): string {
  return plainText(text).replace(/[.,!]/g, "").replaceAll("-", " ");
}
