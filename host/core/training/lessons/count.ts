import { needsCount } from "../../dealing/check.js";
import { isBehind, isSettled } from "../../dealing/deal.js";
import { type Turn, timeUsed, UNGRADED } from "./lesson.js";

// A trainee is not marked on a reader's word alone. A coup's decisions wait until the count agrees.

/** The trainee may ask for the count in mid-coup. */
export function offerCount(turn: Turn, now: number): Turn {
  const { level, deal, over, asksCount, check } = turn;
  const mayCount =
    level !== "guided" && !over && !asksCount && deal.some(isSettled) && needsCount(deal, check);
  return mayCount ? askCount(turn, now) : turn;
}

function askCount(turn: Turn, now: number): Turn {
  return { ...turn, asksCount: true, clock: { usedMs: timeUsed(turn, now), from: now } };
}

/** Keeps the turn's decisions back if the coup must be counted, and asks for the count after the call of the winner. */
export function holdUntilCounted(before: Turn, turn: Turn, callsWinner: boolean, now: number): Turn {
  if (turn === before || turn.level === "guided" || before.burning) return turn;
  const decisions = [...(before.unchecked?.decisions ?? []), ...turn.decisions];
  const mustCount = needsCount(turn.deal, turn.check);
  if (decisions.length === 0 && !(callsWinner && mustCount)) return turn;
  if (!mustCount && (callsWinner || !before.unchecked)) return { ...turn, unchecked: null, decisions };
  const tallyBefore = before.unchecked?.tallyBefore ?? before.tally;
  const held = { ...turn, unchecked: { decisions, tallyBefore }, decisions: [] };
  return callsWinner ? askCount(held, now) : held;
}

export function takeCount(turn: Turn, count: number, now: number): Turn {
  const { deal, asksCount, over, unchecked, pack, burning } = turn;
  const hasNothingToCount = pack !== null || burning !== null || (over && !asksCount);
  if (hasNothingToCount || isBehind(deal)) return turn;
  // A card too many lies on the felt too.
  const lying = deal.filter((entry) => isSettled(entry) || entry.ruling === "burned");
  if (count !== lying.length) return discardCoup(turn, now);
  if (!over) return resume(turn, now);
  return { ...resume(turn, now), unchecked: null, decisions: unchecked?.decisions ?? [] };
}

/** A repair closes the question in mid-coup. After the last call it gives the coup up, since that was never counted. */
export function leaveCount(turn: Turn, now: number): Turn {
  return turn.over ? discardCoup(turn, now) : resume(turn, now);
}

function resume(turn: Turn, now: number): Turn {
  if (!turn.asksCount) return turn;
  const { usedMs, from } = turn.clock;
  return { ...turn, asksCount: false, since: turn.since + now - from, clock: { usedMs, from: now } };
}

function discardCoup(turn: Turn, now: number): Turn {
  const tally = turn.unchecked?.tallyBefore ?? turn.tally;
  const coups = turn.coups - Number(turn.over);
  return { ...resume(turn, now), ...UNGRADED, tally, coups, since: now, isDiscarded: true };
}
