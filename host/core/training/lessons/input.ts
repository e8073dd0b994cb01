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
import type { Evidence } from "../../dealing/schema.js";
import type { HandName } from "../../rules/game.js";
import type { Ask } from "../drills/all.js";
import { answerOf, gradeAnswer } from "../drills/questions.js";
import { handsOf, hasNatural } from "../hands.js";
import { addToTally, NO_TALLY } from "../school/progress.js";
import type { Decision } from "../school/schema.js";
import { holdUntilCounted, leaveCount, offerCount, takeCount } from "./count.js";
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
  type Turn,
  UNGRADED,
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

type Opening = Pick<Lesson, "trainee" | "level"> &
  Partial<Pick<Lesson, "exam" | "pack" | "burnRule" | "check">>;

export function openLesson(opening: Opening, now: number): Lesson {
  const terms = { exam: null, pack: null, burnRule: "none", check: "none", ...opening } as const;
  const lesson: Lesson = {
    ...terms,
    ...UNGRADED,
    began: now,
    asksCount: false,
    clock: { usedMs: 0, from: now },
    burning: terms.burnRule === "none" ? null : [],
    coups: 0,
    tally: NO_TALLY,
    since: now,
    asksToEnd: false,
  };
  return takeTurn(lesson, (turn) => dealVirtualCards(turn, now)).lesson;
}

/** An input that is ignored gives the very same lesson back. */
export function applyLessonInput(lesson: Lesson, input: LessonInput, now: number): LessonStep {
  return takeTurn(lesson, (turn) => {
    const { type } = input;
    if (type === "count") return takeCards(takeCount(turn, input.count, now), now);
    if (turn.asksCount && (type === "undo" || type === "redo" || type === "new"))
      return leaveCount(turn, now);
    if (type === "ask-count") return offerCount(turn, now);
    const callsWinner = type === "call" && dueCallOf(turn) === "winner";
    return holdUntilCounted(turn, teach(turn, input, now), callsWinner, now);
  });
}

function takeTurn(before: Lesson, play: (turn: Turn) => Turn): LessonStep {
  const fresh = { ...before, decisions: [] };
  const played = play(fresh);
  const { decisions, isDiscarded, ...lesson } = played;
  return { lesson: played === fresh ? before : lesson, decisions, isDiscarded };
}

function teach(
  ignored: Turn,
  input: Exclude<LessonInput, { type: "count" | "ask-count" }>,
  now: number,
): Turn {
  // A mistake is shown until the next input that does something.
  const turn = { ...ignored, mistake: ignored.asksCount ? ignored.mistake : null, asksToEnd: false };
  const { deal, exam } = turn;
  if (input.type === "call") {
    const due = dueCallOf(turn);
    // A call cannot be graded while one of the cards that it is about is unknown.
    return due && !isBehind(deal) ? dealVirtualCards(takeCall(turn, due, input.given, now), now) : ignored;
  }
  if (input.type === "hint") {
    const ask = callToHint(turn);
    return ask && !exam ? { ...turn, hinted: [...new Set([...turn.hinted, ask])] } : ignored;
  }
  // The rest is for real cards only.
  if (turn.pack) return ignored;
  const doubt = firstDoubt(deal);
  switch (input.type) {
    case "new":
      if (exam) return ignored;
      return { ...turn, ...FRESH_COUP, burning: turn.burnRule === "none" ? null : [], since: now };
    case "redo":
      return redoCoup(turn, now);
    case "undo":
      if (doubt) return withDeal(turn, denyDoubt(deal, doubt)[0], now);
      return turn.over ? redoCoup(turn, now) : { ...undoLastCard(turn, now), since: now };
    case "misplaced":
      return gradePlace(turn, input, now);
    case "accept":
      return doubt?.card ? withDeal(turn, acceptDoubt(deal, doubt), now) : ignored;
    case "sensor-off":
      return withDeal(turn, forgetSensor(deal), now);
    default: {
      const added = addEvidence(deal, input, NO_BACKGROUND);
      const isNews = input.type === "card" || input.type === "together";
      return added === deal ? ignored : withDeal(isNews ? turn : ignored, added, now);
    }
  }
}

function redoCoup(turn: Turn, now: number): Turn {
  const { settled, waiting } = splitDeal(turn.deal);
  const deal = takeBack(turn.deal, [...settled, ...waiting]).filter(({ ruling }) => ruling === "back");
  return { ...turn, ...FRESH_COUP, deal, since: now };
}

/** The lesson with another deal. It gives up the cards that are no longer settled, and takes those that now are. */
function withDeal(turn: Turn, deal: Deal, now: number): Turn {
  const { settled } = splitDeal(deal);
  const changed = cardsInHands(turn).findIndex((entry, at) => entry !== settled[at]);
  // Time spent on a card in doubt is not the trainee's.
  const since = changed >= 0 || turn.deal.some(isInDoubt) ? now : turn.since;
  return takeCards({ ...(changed < 0 ? turn : keepFirstCards(turn, changed)), deal, since }, now);
}

function undoLastCard(turn: Turn, now: number): Turn {
  const { burning, deal } = turn;
  if (!burning) return withDeal(turn, takeBack(deal, splitDeal(deal).settled.slice(-1)), now);
  const last = burning.slice(-1);
  return { ...turn, burning: burning.slice(0, -1), deal: takeBack([...deal, ...last], last) };
}

/** Every call depends on the first four cards, and Banker's call also on Player's third. Those are asked again. */
function keepFirstCards(turn: Turn, count: number): Turn {
  const shorter = { ...turn, pauses: turn.pauses.slice(0, count), over: false };
  const lacksPlayersThird = coupOf(shorter).next === "player";
  const called = turn.called.filter(
    (ask) => count >= FIRST_CARDS && (ask !== "banker" || !lacksPlayersThird),
  );
  return { ...shorter, called };
}

function isCounted({ exam, counted, called }: Lesson, ask: Ask): boolean {
  return (exam ? counted : called).includes(ask);
}

function showDecision(turn: Turn, decision: Decision): Turn {
  const mistake = decision.right ? turn.mistake : decision;
  return { ...turn, called: [...turn.called, decision.question.ask], mistake };
}

function countDecision(turn: Turn, decision: Decision): Turn {
  const tally = addToTally(turn.tally, decision);
  return { ...showDecision(turn, decision), tally, decisions: [...turn.decisions, decision] };
}

function gradeCall(turn: Turn, ask: Ask, given: string, now: number, ms = now - turn.since): Turn {
  const decision = gradeAnswer(questionOf(turn, ask), given, ms, turn.hinted.includes(ask));
  // A mistake that is made twice is shown twice, but counted once.
  if (isCounted(turn, ask)) return showDecision(turn, decision);
  return {
    ...countDecision(turn, decision),
    counted: ask === "winner" || !turn.exam ? [] : [...turn.counted, ask],
    since: now,
    hinted: ask === "winner" ? [] : turn.hinted.filter((other) => other !== ask),
  };
}

/** Takes each settled card that it can. One card may come before its call, and waits until the call is made. */
function takeCards(turn: Turn, now: number): Turn {
  const [next, second] = cardsWaiting(turn);
  if (!next || turn.asksCount) return turn;
  const { deal, over, burning, level, pauses, since } = turn;
  if (over) return takeCards({ ...turn, ...FRESH_COUP, deal: deal.slice(deal.indexOf(next)) }, now);
  if (burning) {
    const burned = { ...turn, deal: replaceCard(deal, next), burning: [...burning, next], since: now };
    return takeCards(endBurnIfDue(burned, now), now);
  }

  const due = level === "called" && dueCallOf(turn);
  if (due && due !== "winner") return second ? takeCards(gradeExtraCard(turn, second, now), now) : turn;
  if (due || !coupOf(turn).next) return takeCards(gradeExtraCard(turn, next, now), now);

  const dealt = { ...turn, pauses: [...pauses, now - since], since: now };
  return takeCards(level === "guided" && !coupOf(dealt).next ? endCoup(dealt) : dealt, now);
}

function endCoup(turn: Turn): Turn {
  return { ...turn, over: true, coups: turn.coups + 1 };
}

/** At the guided level the burn ends by itself. Otherwise the trainee ends it, or a card too many does. */
function endBurnIfDue(turn: Turn, now: number): Turn {
  const surplus = (turn.burning?.length ?? 0) - burnCountOf(turn);
  if (turn.level === "guided") return surplus === 0 ? { ...turn, burning: null } : turn;
  return surplus > 0 ? gradeBurn(turn, now) : turn;
}

function gradeBurn(turn: Turn, now: number): Turn {
  return { ...gradeCall(turn, "burn", String(turn.burning?.length), now), burning: null, called: [] };
}

/** The reader cannot see which hand the card was meant for. Name the broken rule only when it is certain. */
function gradeExtraCard(before: Turn, extra: SettledCard, now: number): Turn {
  const turn = { ...before, deal: changeCards(before.deal, [extra], { ruling: "burned" }) };
  const hands = handsOf(coupOf(turn));
  if (turn.level === "called") return gradeCall(turn, "extra", "draw", now);
  if (hasNatural(hands)) return gradeCall(turn, "natural", "no", now);
  return gradeCall(turn, hands.player.length > hands.banker.length ? "banker" : "extra", "draw", now);
}

/** Only a card that is misplaced is graded, so that right ones do not make up for wrong calls. */
function gradePlace(turn: Turn, { at, hand }: { at: number; hand: HandName }, now: number): Turn {
  const hands = handsOf(coupOf(keepFirstCards(turn, at)));
  const ms = turn.pauses[at] ?? now - turn.since;
  const mistake = gradeAnswer({ ask: "place", ...hands }, hand, ms, false);
  return { ...countDecision(turn, mistake), mistake };
}

function takeCall(turn: Turn, ask: Ask, given: string, now: number): Turn {
  if (ask === "burn") return gradeBurn(turn, now);
  if (ask === "winner") return takeWinnerCall(turn, given, now);
  return takeCards(gradeCall(turn, ask, given, now), now);
}

function takeWinnerCall(before: Turn, given: string, now: number): Turn {
  const { next } = coupOf(before);
  // To call the winner while a hand is owed a card is to make that hand stand.
  if (next) return gradeCall(before, next === "banker" ? "banker" : "player", "stand", now);

  // At the silent level nothing is called before the winner. The cards are right, so those calls count as right.
  const unspoken = ruleCallsOf(before).filter((ask) => !isCounted(before, ask));
  const timeOf = (ask: Ask): number => shareOfPause(before, ask, [...unspoken, "winner"], now);
  let turn = before;
  for (const ask of unspoken) turn = gradeCall(turn, ask, answerOf(questionOf(turn, ask)), now, timeOf(ask));
  // A hint for a call that was already graded must still count.
  if (turn.hinted.length > 0) turn = { ...turn, hinted: ["winner"] };
  return endCoup(gradeCall(turn, "winner", given, now, timeOf("winner")));
}

/** The time taken over a call. Calls that were decided in the same pause between two cards share it equally. */
function shareOfPause(lesson: Lesson, ask: Ask, allCalls: readonly Ask[], now: number): number {
  const cardsBefore = (call: Ask): number => {
    const { player, banker } = questionOf(lesson, call);
    return player.length + banker.length;
  };
  const pause = lesson.pauses[cardsBefore(ask)] ?? now - lesson.since;
  return pause / allCalls.filter((other) => cardsBefore(other) === cardsBefore(ask)).length;
}

/** Deals from the pack until a call is due. */
function dealVirtualCards(turn: Turn, now: number): Turn {
  const [card, ...pack] = turn.pack ?? [];
  if (!card || turn.level !== "called" || dueCallOf(turn)) return turn;
  return dealVirtualCards(takeCards({ ...turn, pack, deal: [...turn.deal, { card }] }, now), now);
}
