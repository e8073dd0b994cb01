import type { ShownCoup } from "../../dealing/layout.js";
import type { Card } from "../../rules/card.js";
import type { Ask } from "../drills/all.js";
import type { Decision, Question } from "../school/schema.js";
import { type School, traineeOf } from "../school/school.js";
import { COUPS_A_DECK } from "./exam-coups.js";
import {
  burnCountOf,
  callToHint,
  cardsInHands,
  cardsWaiting,
  coupOf,
  dueCallOf,
  FIRST_CARDS,
  FRESH_COUP,
  type Lesson,
  questionOf,
} from "./lesson.js";

export type StackStep = { readonly next: Card; readonly left: number; readonly newDeck: boolean };

/** A lesson at the table, as anyone may see it. Only at the guided level does it tell what comes next. */
export interface LessonView {
  readonly name: string;
  readonly level: Lesson["level"];
  readonly isExam: boolean;
  /** Whether the trainee is being asked if the exam is really to end. */
  readonly asksToEnd: boolean;
  readonly coups: number;
  readonly call: Ask | null;
  /** Cards shown in no hand: burned cards, and third cards at the silent level, where the hand is the answer. */
  readonly loose: readonly Card[];
  readonly burning: boolean;
  /** At the guided level, how many more to burn, or "turn" before the card that decides it. */
  readonly toBurn: number | "turn" | null;
  /** Whether a card was drawn before its call. */
  readonly early: boolean;
  /** The question that a hint was asked for. */
  readonly hint: Question | null;
  /** An exam shows only a card that is misplaced, or one too many or too few, because the deal cannot go on until that is put right. */
  readonly mistake: Decision | null;
  /** The coup, once it is over and its winner may be told. */
  readonly finished: Question | null;
  readonly stack: StackStep | null;
}

export function lessonView(lesson: Lesson, school: School): LessonView {
  const { level, exam, burning, over, mistake } = lesson;
  const call = dueCallOf(lesson);
  const toHint = callToHint(lesson);
  const stopsTheDeal =
    mistake?.question.ask === "extra" ||
    mistake?.question.ask === "place" ||
    (level === "silent" && mistake?.question.ask !== "winner");
  const thirdCards = level === "silent" && !over ? cardsInHands(lesson).slice(FIRST_CARDS) : [];
  return {
    name: traineeOf(school, lesson.trainee)?.name ?? "",
    level,
    isExam: exam !== null,
    asksToEnd: lesson.asksToEnd,
    coups: lesson.coups,
    call,
    loose: (burning ?? thirdCards).map(({ card }) => card),
    burning: burning !== null,
    toBurn: toBurnIn(lesson),
    early: cardsWaiting(lesson).length > 0,
    hint: toHint && lesson.hinted.includes(toHint) ? questionOf(lesson, toHint) : null,
    mistake: (!exam || stopsTheDeal) && !lesson.asksCount ? mistake : null,
    finished: mayTellWinner(lesson) ? questionOf(lesson, "winner") : null,
    stack: stackOf(lesson),
  };
}

function toBurnIn(lesson: Lesson): LessonView["toBurn"] {
  const { level, burning, burnRule } = lesson;
  if (!burning || level !== "guided") return null;
  return burnRule === "first-card" && burning.length === 0 ? "turn" : burnCountOf(lesson) - burning.length;
}

function mayTellWinner({ over, exam, asksCount }: Lesson): boolean {
  return over && !exam && !asksCount;
}

export function stackOf({ level, pack, coups, deal }: Lesson): StackStep | null {
  if (level !== "stack" || !pack?.[0]) return null;
  const newDeck = coups > 0 && coups % COUPS_A_DECK === 0 && deal.length === 0;
  return { next: pack[0], left: pack.length, newDeck };
}

/** The coup to display. It hides the totals and rulings that the trainee must work out. */
export function lessonCoup(lesson: Lesson): ShownCoup {
  const { level, deal, pauses, over } = lesson;
  if (level === "guided" || mayTellWinner(lesson))
    return { hands: coupOf(lesson).hands, next: coupOf(lesson).next };
  const inHands = level === "silent" && !over ? pauses.slice(0, FIRST_CARDS) : pauses;
  const { hands, next } = coupOf({ deal, pauses: level === "stack" ? [] : inHands });
  const isCardOwed = level === "called" && !dueCallOf(lesson) && !lesson.burning && !lesson.asksCount;
  return {
    next: isCardOwed ? next : null,
    hands: hands.map((hand) => ({ ...hand, total: null, action: "wait" })),
  };
}

/** The instructor has passed the next card of a stack. Returns null if it was the last. */
export function advanceStack(lesson: Lesson, card: Card): Lesson | null {
  const deal = [...lesson.deal, { card }];
  const stacked = { ...lesson, pack: lesson.pack?.slice(1) ?? [], deal, pauses: [...lesson.pauses, 0] };
  if (stacked.pack.length === 0) return null;
  return coupOf(stacked).next ? stacked : { ...stacked, ...FRESH_COUP, coups: lesson.coups + 1 };
}
