import {
  changeCards,
  type Deal,
  isBehind,
  isInDoubt,
  replaceCard,
  type SettledCard,
  splitDeal,
} from "../../dealing/deal.js";
import { addEvidence, NO_BACKGROUND } from "../../dealing/evidence.js";
import { acceptDoubt, denyDoubt, firstDoubt, forgetSensor, takeBack } from "../../dealing/rulings.js";
import type { Drawn, Evidence } from "../../dealing/schema.js";
import type { HandName } from "../../rules/game.js";
import type { Ask } from "../drills/all.js";
import { answerOf, gradeAnswer } from "../drills/questions.js";
import { hasNatural } from "../hands.js";
import { addToTally, NO_TALLY } from "../school/progress.js";
import { askCount, holdUntilCounted, leaveCount, mayCount, takeCount } from "./count.js";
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
  type LessonStep,
  questionOf,
  ruleCallsOf,
} from "./lesson.js";

export type LessonInput =
  | Evidence
  | { readonly type: "call"; readonly given: string }
  | { readonly type: "count"; readonly count: number }
  | { readonly type: "ask-count" }
  /** The card at this place in the deal, counted from 0, lies on a hand that was not owed it. */
  | { readonly type: "misplaced"; readonly at: number; readonly hand: HandName }
  | { readonly type: "hint" }
  | { readonly type: "accept" | "undo" | "redo" | "new" | "sensor-off" };

export function openLesson(
  opening: Pick<Lesson, "trainee" | "level" | "exam" | "pack" | "burnRule" | "check">,
  now: number,
): Lesson {
  const lesson: Lesson = {
    ...opening,
    ...FRESH_COUP,
    began: now,
    asksCount: false,
    unchecked: null,
    clock: { usedMs: 0, from: now },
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
  if (input.type === "count") return takeCards(takeCount(lesson, input.count, now), now);
  if (input.type === "ask-count")
    return { lesson: mayCount(lesson) ? askCount(lesson, now) : lesson, decisions: [] };
  if (lesson.asksCount && (input.type === "undo" || input.type === "redo" || input.type === "new"))
    return leaveCount(lesson, now);
  const callsWinner = input.type === "call" && dueCallOf(lesson) === "winner";
  return holdUntilCounted(lesson, teach(lesson, input, now), callsWinner, now);
}

function teach(
  lesson: Lesson,
  input: Exclude<LessonInput, { type: "count" | "ask-count" }>,
  now: number,
): LessonStep {
  const ignored: LessonStep = { lesson, decisions: [] };
  // A mistake is shown until the next input that does something.
  const step = changeLesson(ignored, { mistake: lesson.asksCount ? lesson.mistake : null, asksToEnd: false });
  const due = dueCallOf(lesson);
  // A call cannot be graded while one of the cards that it is about is unknown.
  if (input.type === "call")
    return due && !isBehind(lesson.deal)
      ? dealVirtualCards(takeCall(step, due, input.given, now), now)
      : ignored;
  if (input.type === "hint") {
    const ask = callToHint(lesson);
    return ask && !lesson.exam
      ? changeLesson(step, { hinted: [...new Set([...lesson.hinted, ask])] })
      : ignored;
  }
  // The rest is for real cards only.
  if (lesson.pack) return ignored;
  const { deal } = lesson;
  const doubt = firstDoubt(deal);
  switch (input.type) {
    case "new":
      if (lesson.exam) return ignored;
      return changeLesson(step, {
        ...FRESH_COUP,
        burning: lesson.burnRule === "none" ? null : [],
        since: now,
      });
    case "redo":
      return changeLesson(step, redoCoup(lesson, now));
    case "undo":
      if (doubt) return withDeal(step, denyDoubt(deal, doubt)[0], now);
      return lesson.over ? changeLesson(step, redoCoup(lesson, now)) : undoLastCard(step, now);
    case "misplaced":
      return gradePlace(step, input, now);
    case "accept":
      return doubt?.card ? withDeal(step, acceptDoubt(deal, doubt), now) : ignored;
    case "sensor-off":
      return withDeal(step, forgetSensor(deal), now);
    default: {
      const added = addEvidence(deal, input, NO_BACKGROUND);
      const isNews = input.type === "card" || input.type === "together";
      return added === deal ? ignored : withDeal(isNews ? step : ignored, added, now);
    }
  }
}

function redoCoup({ deal }: Lesson, now: number): Partial<Lesson> {
  const { settled, waiting } = splitDeal(deal);
  const back = takeBack(deal, [...settled, ...waiting]).filter(({ ruling }) => ruling === "back");
  return { ...FRESH_COUP, deal: back, since: now };
}

/** The lesson with another deal. It gives up the cards that are no longer settled, and takes those that now are. */
function withDeal(before: LessonStep, deal: Deal, now: number): LessonStep {
  const { lesson } = before;
  const { settled } = splitDeal(deal);
  const changed = cardsInHands(lesson).findIndex((entry, at) => entry !== settled[at]);
  // Time spent on a card in doubt is not the trainee's.
  const since = changed >= 0 || lesson.deal.some(isInDoubt) ? now : lesson.since;
  const kept = changed < 0 ? {} : firstCardsOf(lesson, changed);
  return takeCards(changeLesson(before, { ...kept, deal, since }), now);
}

function changeLesson({ lesson, decisions }: LessonStep, changes: Partial<Lesson>): LessonStep {
  return { lesson: { ...lesson, ...changes }, decisions };
}

function undoLastCard(step: LessonStep, now: number): LessonStep {
  const { burning, deal } = step.lesson;
  if (burning) {
    const last = burning.slice(-1);
    return changeLesson(step, {
      burning: burning.slice(0, -1),
      deal: takeBack([...deal, ...last], last),
      since: now,
    });
  }
  const undone = withDeal(step, takeBack(deal, splitDeal(deal).settled.slice(-1)), now);
  return changeLesson(undone, { since: now });
}

/** Every call depends on the first four cards, and Banker's call also on Player's third. Those are asked again. */
function firstCardsOf(lesson: Lesson, count: number): Partial<Lesson> {
  const shorter = { deal: lesson.deal, pauses: lesson.pauses.slice(0, count) };
  const lacksPlayersThird = coupOf(shorter).next === "player";
  const called = lesson.called.filter(
    (ask) => count >= FIRST_CARDS && (ask !== "banker" || !lacksPlayersThird),
  );
  return { pauses: shorter.pauses, called, over: false };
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

/** Takes each settled card that it can. One card may come before its call, and waits until the call is made. */
function takeCards(before: LessonStep, now: number): LessonStep {
  const [next, second] = cardsWaiting(before.lesson);
  if (!next || before.lesson.asksCount) return before;
  const { deal, over, burning, level, pauses, since } = before.lesson;
  if (over)
    return takeCards(changeLesson(before, { ...FRESH_COUP, deal: deal.slice(deal.indexOf(next)) }), now);
  if (burning)
    return takeCards(
      burnCard(changeLesson(before, { deal: replaceCard(deal, next) }), [...burning, next], now),
      now,
    );

  const due = level === "called" && dueCallOf(before.lesson);
  if (due && due !== "winner") return second ? takeCards(gradeExtraCard(before, second, now), now) : before;
  if (due || !coupOf(before.lesson).next) return takeCards(gradeExtraCard(before, next, now), now);

  const dealt = changeLesson(before, { pauses: [...pauses, now - since], since: now });
  return takeCards(level === "guided" && !coupOf(dealt.lesson).next ? endCoup(dealt) : dealt, now);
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
function gradeExtraCard(before: LessonStep, extra: SettledCard, now: number): LessonStep {
  const step = changeLesson(before, { deal: changeCards(before.lesson.deal, [extra], { ruling: "burned" }) });
  const question = questionOf(step.lesson, "extra");
  if (step.lesson.level === "called") return gradeCall(step, "extra", "draw", now);
  if (hasNatural(question)) return gradeCall(step, "natural", "no", now);
  return gradeCall(step, question.player.length > question.banker.length ? "banker" : "extra", "draw", now);
}

/** Only a card that is misplaced is graded, so that right ones do not make up for wrong calls. */
function gradePlace(step: LessonStep, { at, hand }: { at: number; hand: HandName }, now: number): LessonStep {
  const { lesson } = step;
  const [player = [], banker = []] = coupOf({ ...lesson, pauses: lesson.pauses.slice(0, at) }).hands.map(
    ({ cards }) => cards,
  );
  const decision = gradeAnswer(
    { ask: "place", player, banker },
    hand,
    lesson.pauses[at] ?? now - lesson.since,
    false,
  );
  return changeLesson(
    { ...step, decisions: [...step.decisions, decision] },
    { called: [...lesson.called, "place"], mistake: decision, tally: addToTally(lesson.tally, decision) },
  );
}

function takeCall(before: LessonStep, ask: Ask, given: string, now: number): LessonStep {
  if (ask === "burn") return gradeBurn(before, now);
  if (ask === "winner") return takeWinnerCall(before, given, now);
  return takeCards(gradeCall(before, ask, given, now), now);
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
    if (call === "winner") return lesson.pauses.length;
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
  return dealVirtualCards(
    takeCards(changeLesson(step, { pack, deal: [...lesson.deal, { card }] }), now),
    now,
  );
}
