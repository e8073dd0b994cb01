import type { ShownCoup } from "../dealing/layout.js";
import type { Drawn } from "../dealing/moves.js";
import type { Card } from "../rules/card.js";
import { COUPS_A_DECK } from "./build.js";
import { callOf, coupOf, type Lesson, questionOf } from "./lesson.js";
import type { Ask, Decision, Question } from "./questions.js";
import { type School, traineeOf } from "./school.js";

/** A lesson at the table, as anyone may see it. Above the guided level it holds no answer that is still to be called. */
export interface LessonView {
  readonly name: string;
  readonly level: Lesson["level"];
  readonly isExam: boolean;
  readonly coups: number;
  readonly call: Ask | null;
  /** Cards in no hand: those of a burn, and at the silent level those after the fourth, whose place would tell. */
  readonly loose: readonly Card[];
  readonly burning: boolean;
  /** At the guided level, how many more to burn. */
  readonly toBurn: number | null;
  readonly early: boolean;
  /** The question that a hint was asked for. */
  readonly hint: Question | null;
  /** An exam points out only a card too many or too few, since the deal cannot go on otherwise. */
  readonly mistake: Decision | null;
  /** The coup, once it is over and its winner may be told. */
  readonly finished: Question | null;
  readonly stack: { readonly next: Card; readonly left: number; readonly newDeck: boolean } | null;
}

export function lessonView(lesson: Lesson, school: School): LessonView {
  const { level, exam, burning, cards, over, mistake, pack } = lesson;
  const call = callOf(lesson);
  const stopsTheDeal =
    mistake?.question.ask === "extra" || (level === "silent" && mistake?.question.ask !== "winner");
  const [next] = level === "stack" ? (pack ?? []) : [];
  return {
    name: traineeOf(school, lesson.trainee)?.name ?? "",
    level,
    isExam: exam !== null,
    coups: lesson.coups,
    call,
    loose: (burning ?? (level === "silent" && !over ? cards.slice(4) : [])).map(({ card }) => card),
    burning: burning !== null,
    toBurn: burning && level === "guided" ? (questionOf(lesson, "burn").burn ?? 0) - burning.length : null,
    early: lesson.waiting !== null,
    hint:
      lesson.hinted && call
        ? questionOf(lesson, level === "silent" && call === "winner" ? nextStep(lesson) : call)
        : null,
    mistake: !exam || stopsTheDeal ? mistake : null,
    finished: over && !exam ? questionOf(lesson, "winner") : null,
    stack: next
      ? {
          next,
          left: pack?.length ?? 0,
          newDeck: lesson.coups > 0 && lesson.coups % COUPS_A_DECK === 0 && cards.length === 0,
        }
      : null,
  };
}

function nextStep(lesson: Lesson): Ask {
  const { next } = coupOf(lesson);
  return next === null ? "winner" : next === "banker" ? next : "player";
}

/** Totals and rulings are for the trainee to work out. */
export function lessonCoup(lesson: Lesson): ShownCoup {
  const { level, cards, over, exam } = lesson;
  if (level === "guided" || (over && !exam))
    return { hands: coupOf(lesson).hands, next: coupOf(lesson).next };
  const shown = level === "stack" ? [] : level === "silent" && !over ? cards.slice(0, 4) : cards;
  const { hands, next } = coupOf({ ...lesson, cards: shown });
  const owed = level === "called" && !callOf(lesson) && !lesson.burning;
  return { next: owed ? next : null, hands: hands.map((hand) => ({ ...hand, total: null, action: "wait" })) };
}

/** The instructor has passed the next card of a stack. Null once that was the last. */
export function stackOn(lesson: Lesson, drawn: Drawn): Lesson | null {
  const stacked = {
    ...lesson,
    pack: lesson.pack?.slice(1) ?? [],
    cards: [...lesson.cards, drawn],
    waiting: null,
  };
  if (stacked.pack.length === 0) return null;
  return coupOf(stacked).next ? stacked : { ...stacked, cards: [], coups: lesson.coups + 1 };
}
