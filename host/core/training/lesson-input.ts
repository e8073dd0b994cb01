import type { Drawn } from "../dealing/moves.js";
import { hasNatural } from "./hands.js";
import {
  burnCountOf,
  callToHint,
  coupOf,
  dueCallOf,
  FIRST_CARDS,
  type Lesson,
  type LessonStep,
  questionOf,
  ruleCallsOf,
} from "./lesson.js";
import { addToTally, NO_TALLY } from "./progress.js";
import { type Ask, answerOf, gradeAnswer } from "./questions.js";

export type LessonInput =
  | ({ readonly type: "card" } & Drawn)
  | { readonly type: "call"; readonly given: string }
  | { readonly type: "undo" | "redo" | "hint" | "new" };

const FRESH_COUP = { cards: [], pauses: [], called: [], waiting: null, over: false } as const;

export function openLesson(
  opening: Pick<Lesson, "trainee" | "level" | "exam" | "pack" | "burnRule">,
  now: number,
): Lesson {
  const lesson: Lesson = {
    ...opening,
    ...FRESH_COUP,
    began: now,
    counted: [],
    burning: opening.burnRule === "none" ? null : [],
    coups: 0,
    tally: NO_TALLY,
    since: now,
    hinted: [],
    asksToEnd: false,
    mistake: null,
  };
  return dealVirtualCards({ lesson, decisions: [] }, now).lesson;
}

export function applyLessonInput(lesson: Lesson, input: LessonInput, now: number): LessonStep {
  const ignored: LessonStep = { lesson, decisions: [] };
  // A mistake is shown until the next input that does something.
  const step = changeLesson(ignored, { mistake: null, asksToEnd: false });
  const due = dueCallOf(lesson);
  if (input.type === "call")
    return due ? dealVirtualCards(takeCall(step, due, input.given, now), now) : ignored;
  if (input.type === "hint") {
    const ask = callToHint(lesson);
    return ask && !lesson.exam
      ? changeLesson(step, { hinted: [...new Set([...lesson.hinted, ask])] })
      : ignored;
  }
  // The rest is for real cards only.
  if (lesson.pack) return ignored;
  switch (input.type) {
    case "card":
      return isOnTable(lesson, input) ? ignored : takeCard(step, input, now);
    case "new":
      if (lesson.exam) return ignored;
      return changeLesson(step, {
        ...FRESH_COUP,
        burning: lesson.burnRule === "none" ? null : [],
        since: now,
      });
    case "redo":
      return changeLesson(step, { ...FRESH_COUP, since: now });
    case "undo":
      return changeLesson(step, { ...undoLastCard(lesson), since: now });
  }
}

function changeLesson({ lesson, decisions }: LessonStep, changes: Partial<Lesson>): LessonStep {
  return { lesson: { ...lesson, ...changes }, decisions };
}

/** Whether this very card has been read already. Only a tag can tell. */
function isOnTable({ burning, cards, waiting }: Lesson, { tag }: Drawn): boolean {
  return Boolean(tag) && [...(burning ?? []), ...cards, waiting].some((drawn) => drawn?.tag === tag);
}

function undoLastCard(lesson: Lesson): Partial<Lesson> {
  if (lesson.over) return FRESH_COUP;
  if (lesson.waiting) return { waiting: null };
  if (lesson.burning) return { burning: lesson.burning.slice(0, -1) };
  const shorter = { cards: lesson.cards.slice(0, -1), pauses: lesson.pauses.slice(0, -1) };
  // Every call depends on the first four cards, and Banker's call also on Player's third. Ask those again.
  if (shorter.cards.length < FIRST_CARDS) return { ...shorter, called: [] };
  const wasPlayersThird = coupOf(shorter).next === "player";
  return wasPlayersThird ? { ...shorter, called: lesson.called.filter((ask) => ask !== "banker") } : shorter;
}

function isCounted({ exam, counted, called }: Lesson, ask: Ask): boolean {
  return (exam ? counted : called).includes(ask);
}

function gradeCall(
  step: LessonStep,
  ask: Ask,
  given: string,
  now: number,
  ms = now - step.lesson.since,
): LessonStep {
  const { lesson } = step;
  const decision = gradeAnswer(questionOf(lesson, ask), given, ms, lesson.hinted.includes(ask));
  const shown = changeLesson(step, {
    called: [...lesson.called, ask],
    mistake: decision.right ? lesson.mistake : decision,
  });
  // A mistake that is made twice is shown twice, but counted once.
  if (isCounted(lesson, ask)) return shown;
  return changeLesson(
    { ...shown, decisions: [...step.decisions, decision] },
    {
      counted: ask === "winner" || !lesson.exam ? [] : [...lesson.counted, ask],
      tally: addToTally(lesson.tally, decision),
      since: now,
      hinted: ask === "winner" ? [] : lesson.hinted.filter((other) => other !== ask),
    },
  );
}

function takeCard(before: LessonStep, drawn: Drawn, now: number): LessonStep {
  const step = before.lesson.over ? changeLesson(before, FRESH_COUP) : before;
  const { lesson } = step;
  if (lesson.burning) return burnCard(step, [...lesson.burning, drawn], now);
  const due = lesson.level === "called" && dueCallOf(lesson);
  // One card may come before its call. It waits until the call is made.
  if (due && due !== "winner" && !lesson.waiting) return changeLesson(step, { waiting: drawn });
  if (due || !coupOf(lesson).next) return gradeExtraCard(step, now);
  const dealt = changeLesson(step, {
    cards: [...lesson.cards, drawn],
    pauses: [...lesson.pauses, now - lesson.since],
    since: now,
  });
  return lesson.level === "guided" && !coupOf(dealt.lesson).next ? endCoup(dealt) : dealt;
}

function endCoup(step: LessonStep): LessonStep {
  return changeLesson(step, { over: true, coups: step.lesson.coups + 1 });
}

/** At the guided level the burn ends by itself. Otherwise the trainee ends it, or a card too many does. */
function burnCard(before: LessonStep, burning: readonly Drawn[], now: number): LessonStep {
  const step = changeLesson(before, { burning, since: now });
  const surplus = burning.length - burnCountOf(step.lesson);
  if (step.lesson.level === "guided") return surplus === 0 ? changeLesson(step, { burning: null }) : step;
  return surplus > 0 ? gradeBurn(step, now) : step;
}

function gradeBurn(before: LessonStep, now: number): LessonStep {
  const step = gradeCall(before, "burn", String(before.lesson.burning?.length), now);
  return changeLesson(step, { burning: null, called: [] });
}

/** The reader cannot see which hand the card was meant for. Name the broken rule only when it is certain. */
function gradeExtraCard(step: LessonStep, now: number): LessonStep {
  const question = questionOf(step.lesson, "extra");
  if (step.lesson.level === "called") return gradeCall(step, "extra", "draw", now);
  if (hasNatural(question)) return gradeCall(step, "natural", "no", now);
  return gradeCall(step, question.player.length > question.banker.length ? "banker" : "extra", "draw", now);
}

function takeCall(before: LessonStep, ask: Ask, given: string, now: number): LessonStep {
  if (ask === "burn") return gradeBurn(before, now);
  if (ask === "winner") return takeWinnerCall(before, given, now);
  const step = gradeCall(before, ask, given, now);
  const { waiting } = step.lesson;
  const due = dueCallOf(step.lesson);
  if (!waiting || (due && due !== "winner")) return step;
  return takeCard(changeLesson(step, { waiting: null }), waiting, now);
}

function takeWinnerCall(before: LessonStep, given: string, now: number): LessonStep {
  const { lesson } = before;
  const { next } = coupOf(lesson);
  // To call the winner while a hand is owed a card is to make that hand stand.
  if (next) return gradeCall(before, next === "banker" ? "banker" : "player", "stand", now);

  // At the silent level nothing is called before the winner. The cards are right, so those calls count as right.
  const unspoken = ruleCallsOf(lesson).filter((ask) => !isCounted(lesson, ask));
  const timeOf = (ask: Ask): number => shareOfPause(lesson, ask, [...unspoken, "winner"], now);
  let step = before;
  for (const ask of unspoken)
    step = gradeCall(step, ask, answerOf(questionOf(lesson, ask)), now, timeOf(ask));
  // A hint for a call that was already graded must still count.
  if (step.lesson.hinted.length > 0) step = changeLesson(step, { hinted: ["winner"] });
  return endCoup(gradeCall(step, "winner", given, now, timeOf("winner")));
}

/** The time taken over a call. Calls that were decided in the same pause between two cards share it equally. */
function shareOfPause(lesson: Lesson, ask: Ask, allCalls: readonly Ask[], now: number): number {
  const cardsBefore = (call: Ask): number => {
    if (call === "winner") return lesson.cards.length;
    const { player, banker } = questionOf(lesson, call);
    return player.length + banker.length;
  };
  const pause = lesson.pauses[cardsBefore(ask)] ?? now - lesson.since;
  return pause / allCalls.filter((other) => cardsBefore(other) === cardsBefore(ask)).length;
}

/** Deals from the pack until a call is due. */
function dealVirtualCards(step: LessonStep, now: number): LessonStep {
  const { lesson } = step;
  const [card, ...pack] = lesson.pack ?? [];
  if (!card || lesson.level !== "called" || dueCallOf(lesson)) return step;
  return dealVirtualCards(takeCard(changeLesson(step, { pack }), { card }, now), now);
}
