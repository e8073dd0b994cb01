import { type Deal, type SettledCard, splitDeal } from "../../dealing/deal.js";
import type { Drawn, Settings } from "../../dealing/schema.js";
import { type Card, cardValue } from "../../rules/card.js";
import { type Coup, playCoup } from "../../rules/coup.js";
import type { Ask } from "../drills/all.js";
import { handsOf, hasNatural } from "../hands.js";
import type { Decision, ExamPlan, Question, Tally } from "../school/schema.js";

export const LEVELS = ["guided", "called", "silent"] as const;
export type Level = (typeof LEVELS)[number];

/** Two cards for each hand, before any call. */
export const FIRST_CARDS = 4;

/** Punto banco dealt for practice. It does not touch the shoe or the night. */
export interface Lesson {
  readonly trainee: number;
  /** `stack` is not practice: the instructor passes the cards of `pack` in turn, to put a deck in that order. */
  readonly level: Level | "stack";
  readonly exam: ExamPlan | null;
  readonly began: number;
  /** The virtual cards that are still to be dealt. Null with real cards. */
  readonly pack: readonly Card[] | null;
  readonly burnRule: Settings["burn"];
  readonly check: Settings["check"];
  /** The trainee is being asked how many cards lie on the felt. The clock waits meanwhile. */
  readonly asksCount: boolean;
  /** This coup's decisions, while only a reader has vouched for its cards. They are graded when the count agrees. */
  readonly unchecked: { readonly decisions: readonly Decision[]; readonly tallyBefore: Tally } | null;
  /** The time on the clock when it last began to run, and when that was. */
  readonly clock: { readonly usedMs: number; readonly from: number };
  /** The burned cards, while the burn lasts. */
  readonly burning: readonly Drawn[] | null;
  readonly deal: Deal;
  /** For each card in the hands, the milliseconds that the trainee took before it. */
  readonly pauses: readonly number[];
  /** The calls that have been made on these cards. */
  readonly called: readonly Ask[];
  /** In an exam, this coup's graded calls. UNDO and REDO keep them, so that no call counts twice. */
  readonly counted: readonly Ask[];
  readonly over: boolean;
  readonly coups: number;
  readonly tally: Tally;
  /** When the trainee began to think about the next card or call. */
  readonly since: number;
  /** The calls that a hint has been given for, until they are graded. */
  readonly hinted: readonly Ask[];
  /** The trainee has asked to end an exam, and must confirm it. */
  readonly asksToEnd: boolean;
  readonly mistake: Decision | null;
}

/** What an input has led to. */
export interface Outcome {
  readonly decisions: readonly Decision[];
  /** The count was not the table's, so the coup is not graded. */
  readonly isDiscarded?: boolean;
}

export type LessonStep = Outcome & { readonly lesson: Lesson };

/** A lesson while it takes one input. */
export type Turn = Lesson & Outcome;

export const FRESH_COUP = { deal: [], pauses: [], called: [], over: false } as const;
/** A fresh coup that keeps none of the calls of the last. */
export const UNGRADED = { ...FRESH_COUP, unchecked: null, counted: [], hinted: [], mistake: null } as const;

type Dealt = Pick<Lesson, "deal" | "pauses">;

export function cardsInHands({ deal, pauses }: Dealt): SettledCard[] {
  return splitDeal(deal).settled.slice(0, pauses.length);
}

/** The settled cards that no hand has taken yet. A card that was drawn before its call is among them. */
export function cardsWaiting({ deal, pauses }: Dealt): SettledCard[] {
  return splitDeal(deal).settled.slice(pauses.length);
}

export function coupOf(lesson: Dealt): Coup {
  return playCoup(cardsInHands(lesson).map(({ card }) => card));
}

/** The milliseconds on the lesson's clock. */
export function timeUsed({ clock, asksCount }: Lesson, now: number): number {
  return clock.usedMs + (asksCount ? 0 : now - clock.from);
}

/** How many cards to burn: a fixed number, or the first card and as many more as it shows. */
export function burnCountOf({ burnRule, burning }: Lesson): number {
  if (typeof burnRule === "number") return burnRule;
  const turned = burning?.[0]?.card;
  return turned ? 1 + (cardValue(turned) || 10) : 1;
}

/** The question, with the cards that were on the table when that call was due. */
export function questionOf(lesson: Lesson, ask: Ask): Question {
  if (ask === "burn") {
    const turned = lesson.burning?.slice(0, 1).map(({ card }) => card) ?? [];
    return { ask, player: turned, banker: [], burn: burnCountOf(lesson) };
  }
  const { player, banker } = handsOf(coupOf(lesson));
  if (ask === "winner" || ask === "extra") return { ask, player, banker };
  return { ask, player: ask === "banker" ? player : player.slice(0, 2), banker: banker.slice(0, 2) };
}

/** The call that the trainee can make now. At the silent level it is the winner, even if a card is still owed. */
export function dueCallOf(lesson: Lesson): Ask | null {
  const { level, pauses, called, over } = lesson;
  if (level === "guided" || level === "stack" || over || lesson.asksCount) return null;
  if (lesson.burning) return "burn";
  if (pauses.length < FIRST_CARDS) return null;
  if (level === "silent") return "winner";
  const { next } = coupOf(lesson);
  for (const ask of ruleCallsOf(lesson)) {
    if (!called.includes(ask)) return ask;
    // This hand has been called, and must get its card before the next call.
    if (next === ask) return null;
  }
  return "winner";
}

/** The call that a hint is about. At the silent level only the winner is called, but a hand may be owed a card. */
export function callToHint(lesson: Lesson): Ask | null {
  const call = dueCallOf(lesson);
  const { next } = coupOf(lesson);
  if (call !== "winner" || next === null) return call;
  return next === "banker" ? "banker" : "player";
}

/** The calls that come before the winner in this coup, in order. */
export function ruleCallsOf(lesson: Lesson): Ask[] {
  return hasNatural(questionOf(lesson, "natural")) ? ["natural"] : ["natural", "player", "banker"];
}
