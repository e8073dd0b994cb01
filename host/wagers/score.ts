import type { Announcement } from "../dealing/announcements.js";
import type { Move } from "../dealing/moves.js";
import type { Result } from "../dealing/result.js";
import { inMidCoup, isSpent, type Shoe } from "../dealing/shoe.js";
import { nextBank } from "./bank.js";
import { type NightStep, record } from "./ledger.js";
import { isRunning, type Night, type Round, type Settlement, seatOf, type Terms } from "./night.js";
import { roundAfter, settle } from "./settle.js";

/** Keeps the night in step with what dealing has announced. `shoe` is the shoe after all of it. */
export function score(night: Night, terms: Terms, announced: readonly Announcement[], shoe: Shoe): NightStep {
  let step: NightStep = { night, facts: [] };
  if (night.number === 0) return step;
  let move: Move | undefined;
  /** What a correction has taken back, until the result that replaces it comes. */
  let corrected: Settlement | undefined;

  for (const each of announced) {
    const { round } = step.night;
    if (each.type === "move") move = each.move;
    else if (
      each.type === "mistake" &&
      "cards" in each.mistake &&
      each.mistake.cards.length === 1 &&
      each.mistake.cards[0]
    ) {
      if (isRunning(step.night) && !round.closed) step = withRound(step, { unexposed: round.bets });
    } else if (each.type === "dealt" && isRunning(step.night) && round.closed !== "card") {
      const carried = move?.type === "command";
      // A natural is announced once each hand has two cards, and that tells as much as seeing them.
      const unseen =
        carried &&
        each.coup.hands.every((hand) => hand.cards.every((card) => card === null)) &&
        each.coup.hands.some((hand) => hand.action === "deal");
      if (!unseen)
        step = withRound(step, {
          closed: "card",
          bets: (carried && round.unexposed) || round.bets,
          unexposed: null,
        });
    } else if (each.type === "retracted") {
      const settlement = step.night.settled.find(({ result }) => result === each.id);
      if (move?.type === "amend") corrected = settlement;
      if (settlement) step = reverse(step, terms, settlement, move, shoe);
    } else if (each.type === "result") {
      if (corrected) step = settleAgain(step, terms, corrected, each, shoe);
      else if (round.closed && move?.type !== "amend") step = pay(step, terms, each, shoe);
    } else if (each.type === "repaired" && each.repair === "void") {
      step = withRound(step, returned(round));
    } else if (each.type === "closed") {
      step = closeShoe(
        step,
        terms,
        announced.some(({ type }) => type === "dealt"),
        each.reason === "settings-changed",
      );
    }
  }
  const opened = announced.some(({ type }) => type === "shoe") && !step.night.ended;
  if (!opened) return step;
  const settled = step.night.settled.filter(
    (each, index, all) => each.shoe === shoe.number || index === all.length - 1,
  );
  return record(step, { kind: "checkpoint", night: { ...step.night, settled } });
}

export function withRound(step: NightStep, changes: Partial<Round>): NightStep {
  return record(step, { kind: "round", round: { ...step.night.round, ...changes } });
}

/** A fresh round, with every stake given back. */
export function returned({ number }: Round): Partial<Round> {
  return { number: number + 1, bets: [], closed: null, unexposed: null };
}

function pay(before: NightStep, terms: Terms, result: Result, shoe: Shoe): NightStep {
  const settlement = settle(before.night, before.night.round, terms.house, result);
  const step = record(before, { kind: "settled", settlement });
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
  const step = record(before, { kind: "reversed", settlement });
  const { round } = step.night;
  if (move?.type !== "amend")
    return withRound(step, { ...settlement.round, number: round.number + 1, closed: "card" });
  // Stakes on a coup that has begun play on. Others were placed with chips that may be gone.
  if (round.closed === "card" || inMidCoup(shoe)) return step;
  const bank = isLatest(step.night, settlement) ? settlement.round.bank : round.bank;
  return withinMeans(withRound(step, { ...returned(round), bank }), terms);
}

function settleAgain(
  before: NightStep,
  terms: Terms,
  old: Settlement,
  result: Result,
  shoe: Shoe,
): NightStep {
  const settlement = settle(before.night, old.round, old.rules, result);
  const step = record(before, { kind: "settled", settlement });
  if (step.night.round.closed || inMidCoup(shoe)) return step;
  if (!isLatest(before.night, old)) return withinMeans(step, terms);
  return withRound(step, roundAfter(step.night, terms, settlement, result, isSpent(shoe)));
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
  return round.closed === "card" || changed ? withRound(step, returned(round)) : step;
}
