import type { TrainingView } from "../core/table/view.js";
import type { LessonView } from "../core/training/lesson-view.js";
import type { Ask } from "../core/training/questions.js";
import { sayCards } from "./card-lists.js";
import type { Phrases } from "./i18n/languages.js";
import { hintLines, mistakeLines, rightCall } from "./teaching.js";

/** What the trainee is to do now, and what they are told about a mistake or a hint. */
export function lessonLines(view: TrainingView, phrases: Phrases): { call: string; teaching: string[] } {
  const { lesson } = view;
  const teaching = explanationLines(lesson, phrases);
  if (lesson.early) teaching.unshift(phrases.school.early);
  if (lesson.loose.length > 0) teaching.unshift(`+ ${sayCards(lesson.loose)}`);
  return { call: sayLessonCall(view, phrases), teaching };
}

/** How many cards are left to burn, or "turn" before the card that decides it. Null outside the burn. */
export function burnOwed({ toBurn, loose }: LessonView): number | "turn" | null {
  if (toBurn === null) return null;
  return loose.length > 0 || toBurn > 1 ? toBurn : "turn";
}

function explanationLines({ mistake, hint, isExam }: LessonView, { language }: Phrases): string[] {
  if (mistake) return isExam ? [rightCall(mistake.question, language)] : mistakeLines(mistake, language);
  return hint ? hintLines(hint, language) : [];
}

function sayLessonCall({ lesson, coup, mistake }: TrainingView, phrases: Phrases): string {
  const { language, school, say, hands, cardNames } = phrases;
  const { call, stack, finished } = lesson;
  if (mistake?.code === "unread-card") return phrases.say.slips.passUnread;
  if (stack) {
    const next = school["stack-next"](cardNames.name(stack.next), stack.left);
    return stack.newDeck ? `${school["lcd-next-deck"]}. ${next}` : next;
  }
  const owed = burnOwed(lesson);
  if (owed !== null) return say.burn(owed);
  if (finished) return rightCall(finished, language);
  if (lesson.level === "silent" && call !== "burn") return school["deal-silent"];
  if (!call) return coup.next ? say.cardTo(hands[coup.next]) : school["deal-on"];
  // Totals and amounts are asked for only in drills, never at the table.
  const question = school[`ask-${call as Exclude<Ask, "total" | "commission" | "payout">}`];
  return call === "natural" || call === "winner" ? `${question} ${school[`keys-${call}`]}` : question;
}
