// In a lesson every card counts in the order in which it came, and the hand that it lies on is graded.

import { drawnOf } from "../../dealing/deal.js";
import { cardsOutIn } from "../../dealing/shoe.js";
import { dealCard, startCoup } from "../../rules/coup.js";
import type { LessonInput } from "../../training/lessons/input.js";
import { cardsInHands, coupOf, type Lesson } from "../../training/lessons/lesson.js";
import { applyToLesson } from "../activities/lesson.js";
import type { Context } from "../setup.js";
import { andThen, lessonAtTable, type Step, type TableState } from "../state.js";
import { cameraOf, onFelt, spend, withDoubt } from "./changes.js";
import { cardsOfHands, compare, nextOnFelt, type Sighted } from "./sighting.js";

export function followLesson(state: TableState, context: Context): Step {
  const lesson = lessonAtTable(state);
  if (!lesson || lesson.level === "stack" || lesson.pack) return withDoubt(state, null);
  const { isWitness, acceptedUpTo } = cameraOf(state);
  const { live, hasSpent } = onFelt(state);
  const goOn = (input: LessonInput): Step => {
    const step = applyToLesson(state, lesson, input, context);
    return lessonAtTable(step.state) === lesson ? step : andThen(step, (now) => followLesson(now, context));
  };

  const misplaced = lesson.called.includes("place") ? undefined : findMisplaced(lesson, live);
  if (misplaced) return goOn(misplaced);

  const dealt = cardsOutIn(lesson.deal).map(drawnOf);
  const { matched, fresh, missing } = compare(dealt, live);
  const liesAsDealt = dealt.length > 0 && fresh.length + missing.length === 0;
  if (lesson.over && lesson.asksCount && lesson.check === "auto" && liesAsDealt)
    return goOn({ type: "count", count: dealt.length });
  const isThatCoup = matched.length > 0 && (missing.length === 0 || hasSpent);
  if (lesson.over && !lesson.asksCount && isThatCoup) return followLesson(spend(state, matched), context);
  if (isWitness) return withDoubt(state, null);

  const coup = lesson.over
    ? startCoup()
    : dealt.reduce((before, { card }) => (before.next ? dealCard(before, card) : before), startCoup());
  const next = nextOnFelt(coup, lesson.over ? live : fresh, acceptedUpTo);
  const isAsked = next && "code" in next && (next.code === "unsure-card" || next.code === "third-unknown");
  if (isAsked) return withDoubt(state, next);
  const card = next?.card;
  return card && card !== "back" ? goOn({ type: "card", card, seen: true }) : withDoubt(state, null);
}

/** The first card that lies on another hand than the one that the rules gave it to. */
function findMisplaced(lesson: Lesson, live: readonly Sighted[]): LessonInput | undefined {
  const { fresh, missing } = compare(cardsOfHands(coupOf(lesson)), live);
  const lost = cardsInHands(lesson).findIndex(
    ({ card }) => missing.some((each) => each.card === card) && fresh.some((each) => each.card === card),
  );
  const lying = fresh.find(({ card }) => card === cardsInHands(lesson)[lost]?.card);
  return lying && { type: "misplaced", at: lost, hand: lying.hand };
}
