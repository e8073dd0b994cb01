import type { Announcement } from "../dealing/announcements.js";
import { type ShownCoup, shownCoup } from "../dealing/layout.js";
import type { Move } from "../dealing/moves.js";
import type { Result } from "../dealing/result.js";
import { inMidCoup, isSpent, type Shoe } from "../dealing/shoe.js";
import { holdersOf, nextBank } from "./bank.js";
import { type NightStep, record } from "./ledger.js";
import { isRunning, type Night, type Round, type Settlement, seatOf, type Terms } from "./night.js";
import { roundAfter, settle } from "./settle.js";

/** Keeps the night in step with what dealing has announced. `before` and `shoe` are from either side of it. */
export function score(
  night: Night,
  terms: Terms,
  announced: readonly Announcement[],
  before: Shoe,
  shoe: Shoe,
): NightStep {
  let step: NightStep = { night, facts: [] };
  if (night.number === 0 || night.ended) return step;
  let move: Move | undefined;
  /** What a correction has taken back, until the result that replaces it comes. */
  let corrected: Settlement | undefined;
  const opened = announced.some(({ type }) => type === "shoe");
  const known = opened ? 0 : Math.max(0, (night.round.known ?? 0) + cardsPutBack(announced, before, shoe));

  for (const each of announced) {
    const { round } = step.night;
    if (each.type === "move") {
      move = each.move;
      const burns =
        move.type === "command" &&
        (move.command === "ok" || move.command === "burn") &&
        shoe.layout.extras.length === 0;
      if (burns && round.closed === "seen") step = withRound(step, { closed: null });
    } else if (each.type === "mistake" && each.mistake.code === "overdraw" && each.mistake.cards[0]) {
      if (isRunning(step.night) && !round.closed) step = withRound(step, { closed: "seen" });
    } else if (each.type === "dealt") {
      const carried = move?.type === "command";
      if (!carried || isTelling(each.coup)) step = closeByCard(step);
    } else if (each.type === "retracted") {
      const settlement = step.night.settled.find(({ result }) => result === each.id);
      if (move?.type === "amend") corrected = settlement;
      if (settlement) step = reverse(step, terms, settlement, move, shoe);
    } else if (each.type === "result") {
      if (corrected) step = settleAgain(step, terms, corrected, each, shoe, night.round);
      else if (round.closed && move?.type !== "amend") step = pay(step, terms, each, shoe);
    } else if (each.type === "repaired" && each.repair === "void") {
      step = withRound(step, { ...returned(round), closed: known > 0 ? "seen" : null });
    } else if (each.type === "closed") {
      step = closeShoe(
        step,
        terms,
        announced.some(({ type }) => type === "dealt"),
        each.reason === "settings-changed",
      );
    }
  }
  // A repair can also put cards on the table that this night has not seen dealt.
  if (inMidCoup(shoe) && isTelling(shownCoup(shoe))) step = closeByCard(step);
  if (known !== (step.night.round.known ?? 0)) step = withRound(step, { known });

  if (!opened) return step;
  const settled = step.night.settled.filter(
    (each, index, all) => each.shoe === shoe.number || index === all.length - 1,
  );
  return record(step, { kind: "checkpoint", night: { ...step.night, settled } });
}

/** Less than 0 when cards came out. A correction changes the count without moving a card. */
function cardsPutBack(announced: readonly Announcement[], before: Shoe, after: Shoe): number {
  const corrects = announced.some((each) => each.type === "move" && each.move.type === "amend");
  return corrects ? 0 : before.out.length - after.out.length;
}

/** A natural is announced once each hand has two cards, and that tells as much as seeing them. */
function isTelling({ hands }: ShownCoup): boolean {
  return hands.some(({ cards }) => cards.some(Boolean)) || hands.every(({ cards }) => cards.length >= 2);
}

function closeByCard(step: NightStep): NightStep {
  return isRunning(step.night) && step.night.round.closed !== "card"
    ? withRound(step, { closed: "card" })
    : step;
}

export function withRound(step: NightStep, changes: Partial<Round>): NightStep {
  const round = { ...step.night.round, ...changes };
  const holders = round.closed && round.bank ? holdersOf(step.night, round.game, round) : null;
  return record(step, { kind: "round", round: { ...round, holders } });
}

/** A fresh round, with every stake given back. */
export function returned({ number }: Round): Partial<Round> {
  return { number: number + 1, bets: [], closed: null, holders: null };
}

function pay(before: NightStep, terms: Terms, result: Result, shoe: Shoe): NightStep {
  const settlement = settle(before.night, before.night.round, terms.house, result);
  const step = record(before, { kind: "settled", settlement, corrects: false });
  return withRound(step, roundAfter(step.night, terms, settlement, result, isSpent(shoe)));
}

function isLatest({ settled }: Night, { round }: Settlement): boolean {
  return settled.every((other) => other.round.number <= round.number);
}

function reverse(
  before: NightStep,
  terms: Terms,
  settlement: Settlement,
  move: Move | undefined,
  shoe: Shoe,
): NightStep {
  const step = record(before, { kind: "reversed", settlement, corrects: move?.type === "amend" });
  const { round } = step.night;
  if (move?.type !== "amend")
    return withRound(step, { ...settlement.round, number: round.number + 1, closed: "card" });
  // Stakes on a coup that has begun play on. Others were placed with chips that may be gone.
  if (round.closed === "card" || inMidCoup(shoe)) return step;
  const bank = isLatest(step.night, settlement) ? settlement.round.bank : round.bank;
  return withinMeans(withRound(step, { ...returned(round), closed: round.closed, bank }), terms);
}

/** `open` is the round as it was before the correction. */
function settleAgain(
  before: NightStep,
  terms: Terms,
  old: Settlement,
  result: Result,
  shoe: Shoe,
  open: Round,
): NightStep {
  const settlement = settle(before.night, old.round, old.rules, result);
  const step = record(before, { kind: "settled", settlement, corrects: true });
  if (open.closed === "card" || inMidCoup(shoe)) return step;
  // A wrong suit, say, gives nobody cause to bet again.
  if (JSON.stringify(settlement.payments) === JSON.stringify(old.payments)) return withRound(step, open);
  if (!isLatest(before.night, old)) return withinMeans(step, terms);
  return withRound(step, {
    ...roundAfter(step.night, terms, settlement, result, isSpent(shoe)),
    closed: open.closed,
  });
}

/** A correction can leave a banker with less than the bank. */
function withinMeans(step: NightStep, terms: Terms): NightStep {
  const { bank } = step.night.round;
  const banker = seatOf(step.night, bank?.seat ?? null);
  if (!bank || !banker || (bank.amount <= Math.max(0, banker.balance) && !banker.left)) return step;
  const keeps = !banker.left && banker.balance >= terms.house.minBet;
  return withRound(step, {
    bank: keeps ? { ...bank, amount: banker.balance } : nextBank(step.night, terms, banker.id),
  });
}

/** `goesOn` is whether the coup's cards, or its first, are in the new shoe. */
function closeShoe(step: NightStep, terms: Terms, goesOn: boolean, changed: boolean): NightStep {
  const { night } = step;
  const { round } = night;
  if (!isRunning(night) || (goesOn && round.closed)) return step;
  if (terms.game === "banque" && round.bank?.played)
    return withRound(step, { ...returned(round), bank: nextBank(night, terms, null) });
  return round.closed === "card" || round.closed === "seen" || changed
    ? withRound(step, returned(round))
    : step;
}
