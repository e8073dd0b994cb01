import { isCountQuestion } from "../../core/table/dealer/count-question.js";
import type { TrainingView } from "../../core/table/view/view.js";
import type { LessonView, StackStep } from "../../core/training/lessons/view.js";
import { sayCards } from "../cards/card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import { sayNextCard } from "../sentences.js";
import { hintLines, mistakeLines, rightCall, sayQuestion } from "./teaching.js";

interface LessonLines {
  /** What the trainee is to do now. */
  readonly call: string;
  /** Which button gives which answer, for a display that has no buttons of its own. */
  readonly keys: string;
  /** What they are told about a mistake or a hint. */
  readonly teaching: string[];
}

export function lessonLines(view: TrainingView, phrases: Phrases): LessonLines {
  const { lesson } = view;
  const teaching = explanationLines(lesson, phrases);
  const isCounting = isCountQuestion(view.situation);
  if (lesson.early && !isCounting) teaching.unshift(phrases.school.early);
  const hasLoose = lesson.loose.length > 0 && !isCounting;
  const drawn = hasLoose ? `${phrases.school["drawn-cards"](sayCards(lesson.loose))} ` : "";
  return { call: drawn + sayLessonCall(view, phrases), keys: sayKeys(lesson, phrases), teaching };
}

function sayKeys({ call, asksToEnd }: LessonView, { school }: Phrases): string {
  if (asksToEnd) return school["keys-end"];
  return call === "natural" || call === "winner" || call === "burn" ? school[`keys-${call}`] : "";
}

function explanationLines({ mistake, hint, isExam }: LessonView, { language }: Phrases): string[] {
  if (mistake) return isExam ? [rightCall(mistake.question, language)] : mistakeLines(mistake, language);
  return hint ? hintLines(hint, language) : [];
}

export function sayStackStep(stack: StackStep, { school, cardNames }: Phrases): string {
  const next = school["stack-next"](cardNames.name(stack.next), stack.left);
  return stack.newDeck ? `${school["lcd-next-deck"]}. ${next}` : next;
}

function sayLessonCall({ lesson, coup, mistake, situation }: TrainingView, phrases: Phrases): string {
  const { language, school, say } = phrases;
  const { call, stack, finished, toBurn } = lesson;
  if (lesson.asksToEnd) return school["end-exam"];
  if (mistake?.code === "unread-card") return phrases.say.slips.passUnread;
  if (isCountQuestion(situation)) return say.count.question;
  if (stack) return sayStackStep(stack, phrases);
  if (toBurn !== null) return say.burn(toBurn);
  if (finished) return rightCall(finished, language);
  if (lesson.level === "silent" && call !== "burn") return school["deal-silent"];
  if (!call) return coup.next ? sayNextCard(coup, coup.next, phrases) : school["deal-on"];
  return sayQuestion({ ask: call, player: [], banker: [] }, language);
}
