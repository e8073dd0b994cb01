import type { Drawn, Settings } from "../dealing/moves.js";
import { type Card, cardValue } from "../rules/card.js";
import { type Coup, playCoup } from "../rules/coup.js";
import { NO_TALLY, type Tally, tally } from "./progress.js";
import { ASKS, type Ask, answerOf, type Decision, decide, hasNatural, type Question } from "./questions.js";
import type { ExamPlan } from "./school.js";

export const LEVELS = ["guided", "called", "silent"] as const;
export type Level = (typeof LEVELS)[number];

/** Punto banco dealt for practice, apart from the shoe and the night. */
export interface Lesson {
  readonly trainee: number;
  /** `stack` has the instructor pass the cards of `pack` in turn. */
  readonly level: Level | "stack";
  readonly exam: ExamPlan | null;
  readonly began: number;
  /** Virtual cards, which are dealt as they are owed. */
  readonly pack: readonly Card[] | null;
  readonly burnRule: Settings["burn"];
  /** The burned cards, while the burn lasts. */
  readonly burning: readonly Drawn[] | null;
  readonly cards: readonly Drawn[];
  /** How long the trainee took before each of them. */
  readonly pauses: readonly number[];
  /** Drawn before its call. */
  readonly waiting: Drawn | null;
  /** The calls that have been made on these cards. */
  readonly called: readonly Ask[];
  /** What has been graded. In an exam it outlasts UNDO and REDO, so that no call of a coup counts twice. */
  readonly counted: readonly Ask[];
  readonly over: boolean;
  readonly coups: number;
  readonly tally: Tally;
  readonly since: number;
  readonly hinted: boolean;
  readonly mistake: Decision | null;
}

export type LessonInput =
  | ({ readonly type: "card" } & Drawn)
  | { readonly type: "call"; readonly given: string }
  | { readonly type: "undo" | "redo" | "hint" | "new" };

export interface LessonStep {
  readonly lesson: Lesson;
  readonly decisions: readonly Decision[];
}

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
    hinted: false,
    mistake: null,
  };
  return dealOwed({ lesson, decisions: [] }, now).lesson;
}

export function coupOf({ cards }: Lesson): Coup {
  return playCoup(cards.map(({ card }) => card));
}

function burnCount({ burnRule, burning }: Lesson): number {
  const turned = burning?.[0]?.card;
  return typeof burnRule === "number" ? burnRule : turned ? 1 + (cardValue(turned) || 10) : 1;
}

/** The question as it stood when that call was due. */
export function questionOf(lesson: Lesson, ask: Ask): Question {
  if (ask === "burn")
    return {
      ask,
      player: lesson.burning?.slice(0, 1).map(({ card }) => card) ?? [],
      banker: [],
      burn: burnCount(lesson),
    };
  const [player = [], banker = []] = coupOf(lesson).hands.map(({ cards }) => cards);
  const whole = ask === "winner" || ask === "extra";
  return {
    ask,
    player: whole || ask === "banker" ? player : player.slice(0, 2),
    banker: whole ? banker : banker.slice(0, 2),
  };
}

/** The call that the trainee can make now. At the silent level that is the winner, whether or not it is due. */
export function callOf(lesson: Lesson): Ask | null {
  const { level, cards, called, over } = lesson;
  if (level === "guided" || level === "stack" || over) return null;
  if (lesson.burning) return "burn";
  if (cards.length < 4) return null;
  if (level === "silent") return "winner";
  const { next } = coupOf(lesson);
  for (const ask of stepsOf(lesson)) {
    if (!called.includes(ask)) return ask;
    if (next === ask) return null;
  }
  return "winner";
}

function stepsOf(lesson: Lesson): Ask[] {
  return hasNatural(questionOf(lesson, "natural")) ? ["natural"] : ["natural", "player", "banker"];
}

export function teach(lesson: Lesson, input: LessonInput, now: number): LessonStep {
  const same: LessonStep = { lesson, decisions: [] };
  const change = (changes: Partial<Lesson>): LessonStep => ({
    lesson: { ...lesson, mistake: null, since: now, ...changes },
    decisions: [],
  });
  if (input.type === "call")
    return callOf(lesson) ? dealOwed(call(change({ since: lesson.since }), input.given, now), now) : same;
  if (input.type === "hint")
    return lesson.exam || !callOf(lesson) ? same : change({ hinted: true, since: lesson.since });
  if (lesson.pack) return same;
  if (input.type === "card") {
    const lying = [...(lesson.burning ?? []), ...lesson.cards, lesson.waiting];
    return input.tag && lying.some((drawn) => drawn?.tag === input.tag)
      ? same
      : take(change({ since: lesson.since }), input, now);
  }
  if (input.type === "new")
    return lesson.exam ? same : change({ ...FRESH_COUP, burning: lesson.burnRule === "none" ? null : [] });
  if (input.type === "redo" || lesson.over) return change(FRESH_COUP);
  if (lesson.waiting) return change({ waiting: null });
  if (lesson.burning) return change({ burning: lesson.burning.slice(0, -1) });
  const cards = lesson.cards.slice(0, -1);
  // A call is asked for again if it hung on the card that has gone.
  const stale = cards.length < 4 ? ASKS : coupOf({ ...lesson, cards }).next === "player" ? ["banker"] : [];
  return change({
    cards,
    pauses: lesson.pauses.slice(0, -1),
    called: lesson.called.filter((ask) => !stale.includes(ask)),
  });
}

function grade(
  { lesson, decisions }: LessonStep,
  ask: Ask,
  given: string,
  now: number,
  ms = now - lesson.since,
): LessonStep {
  const decision = decide(questionOf(lesson, ask), given, ms, lesson.hinted);
  const mistake = decision.right ? lesson.mistake : decision;
  const called = [...lesson.called, ask];
  // The same slip made twice is told twice, and counted once.
  if ((lesson.exam ? lesson.counted : lesson.called).includes(ask))
    return { lesson: { ...lesson, called, mistake }, decisions };
  return {
    lesson: {
      ...lesson,
      called,
      counted: ask === "winner" || !lesson.exam ? [] : [...lesson.counted, ask],
      tally: tally(lesson.tally, decision),
      since: now,
      hinted: false,
      mistake,
    },
    decisions: [...decisions, decision],
  };
}

function update({ lesson, decisions }: LessonStep, changes: Partial<Lesson>): LessonStep {
  return { lesson: { ...lesson, ...changes }, decisions };
}

function take(before: LessonStep, drawn: Drawn, now: number): LessonStep {
  const step = before.lesson.over ? update(before, FRESH_COUP) : before;
  const { lesson } = step;
  if (lesson.burning) {
    const burned = update(step, { burning: [...lesson.burning, drawn], since: now });
    const surplus = lesson.burning.length + 1 - burnCount(burned.lesson);
    if (lesson.level === "guided") return surplus === 0 ? update(burned, { burning: null }) : burned;
    return surplus > 0 ? call(burned, "", now) : burned;
  }
  if (lesson.level === "called" && callOf(lesson))
    return lesson.waiting || callOf(lesson) === "winner"
      ? overdraw(step, now)
      : update(step, { waiting: drawn });
  if (!coupOf(lesson).next) return overdraw(step, now);
  const dealt = update(step, {
    cards: [...lesson.cards, drawn],
    pauses: [...lesson.pauses, now - lesson.since],
    since: now,
  });
  return lesson.level === "guided" && !coupOf(dealt.lesson).next
    ? update(dealt, { over: true, coups: lesson.coups + 1 })
    : dealt;
}

/** One reader cannot see which hand the card was meant for, so a rule is blamed only where just one can be. */
function overdraw(step: LessonStep, now: number): LessonStep {
  const question = questionOf(step.lesson, "extra");
  if (step.lesson.level === "called") return grade(step, "extra", "draw", now);
  if (hasNatural(question)) return grade(step, "natural", "no", now);
  return grade(step, question.player.length > question.banker.length ? "banker" : "extra", "draw", now);
}

function call(before: LessonStep, given: string, now: number): LessonStep {
  const { lesson } = before;
  const ask = callOf(lesson) as Ask;
  if (ask === "burn")
    return update(grade(before, ask, String(lesson.burning?.length), now), { burning: null, called: [] });
  if (ask !== "winner") {
    const step = grade(before, ask, given, now);
    const { waiting } = step.lesson;
    const stillEarly = ![null, "winner"].includes(callOf(step.lesson));
    return waiting && !stillEarly ? take(update(step, { waiting: null }), waiting, now) : step;
  }
  const { next } = coupOf(lesson);
  if (next) return grade(before, next === "banker" ? "banker" : "player", "stand", now);

  // At the silent level, the cards that were dealt and not dealt are the calls. Those that were made in
  // one pause share it.
  const pauses = [...lesson.pauses, now - lesson.since];
  const owed = stepsOf(lesson).filter(
    (each) => !(lesson.exam ? lesson.counted : lesson.called).includes(each),
  );
  const pauseOf = (each: Ask): number =>
    each === "winner"
      ? lesson.cards.length
      : each === "banker"
        ? 2 + questionOf(lesson, each).player.length
        : 4;
  const shareOf = (each: Ask): number =>
    (pauses[pauseOf(each)] ?? 0) / [...owed, ask].filter((other) => pauseOf(other) === pauseOf(each)).length;

  let step = update(before, { hinted: false });
  for (const each of owed) step = grade(step, each, answerOf(questionOf(lesson, each)), now, shareOf(each));
  return update(grade(update(step, { hinted: lesson.hinted }), ask, given, now, shareOf(ask)), {
    over: true,
    coups: lesson.coups + 1,
  });
}

function dealOwed(before: LessonStep, now: number): LessonStep {
  let step = before;
  for (
    let card = step.lesson.pack?.[0];
    card && step.lesson.level === "called" && !callOf(step.lesson);
    card = step.lesson.pack?.[0]
  ) {
    step = take(update(step, { pack: step.lesson.pack?.slice(1) }), { card }, now);
  }
  return step;
}
