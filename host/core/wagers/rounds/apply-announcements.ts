import type { Announcement } from "../../dealing/announcements.js";
import { isBehind } from "../../dealing/deal.js";
import type { ShownCoup } from "../../dealing/layout.js";
import { mistakeOf } from "../../dealing/mistakes.js";
import type { Move, Result } from "../../dealing/schema.js";
import { burnOwed, countOut, inMidCoup, type Shoe } from "../../dealing/shoe.js";
import { shownCoup } from "../../dealing/shown.js";
import { type NightStep, recordFacts } from "../ledger.js";
import { isRunning, settlementOf, type Terms } from "../night.js";
import type { Night } from "../schema.js";
import { updateKnockOuts } from "../tournament.js";
import { nextBank } from "./bank.js";
import { applyCorrection, type Dealt } from "./corrections.js";
import { changeRound, closeBets, restartRound, stakesLeftOver, tellOfReturn } from "./round.js";
import { roundAfter, settle } from "./settle.js";

/** A restart finds a card unread if it was sensed just before the table stopped. */
const BRINGS_CARDS: readonly Move["type"][] = ["card", "together", "unread", "carried", "restart"];

/** Closes bets, pays them and takes payments back, to match what dealing has announced. */
export function applyAnnouncements(
  night: Night,
  terms: Terms,
  announced: readonly Announcement[],
  shoeBefore: Shoe,
  shoe: Shoe,
): NightStep {
  let step: NightStep = { night, facts: [] };
  if (night.number === 0) return step;
  const isCorrection = announced.some((each) => each.type === "move" && each.move.type === "amend");
  if (!isRunning(night) && !isCorrection) step = noteAfterwards(step, announced);
  if (night.ended) return step;
  const isNewShoe = announced.some(({ type }) => type === "shoe");
  // A correction changes the count of cards, but no card goes back in the shoe.
  const putBack = isCorrection ? 0 : countOut(shoeBefore) - countOut(shoe);
  const seenInShoe = isNewShoe ? 0 : Math.max(0, (night.round.known ?? 0) + putBack);

  const dealt = { terms, announced, shoe, seenInShoe };
  step = updateKnockOuts(isCorrection ? applyCorrection(step, dealt) : applyEachAnnouncement(step, dealt));
  // A correction can take up a finished night again, in the middle of a coup.
  if (inMidCoup(shoe) && revealsCards(shownCoup(shoe)) && step.night.round.closed !== "card")
    step = sitOutCoup(step);
  if (seenInShoe !== (step.night.round.known ?? 0)) step = changeRound(step, { known: seenInShoe });
  return isNewShoe ? recordCheckpoint(step, shoe) : step;
}

/** The podium stands until a coup has been played after the night. */
function noteAfterwards(step: NightStep, announced: readonly Announcement[]): NightStep {
  const { afterwards } = step.night;
  const hasResult = announced.some(({ type }) => type === "result");
  const isDropped = announced.some(
    (each) => each.type === "closed" || (each.type === "repaired" && each.repair === "void"),
  );
  if (afterwards === "interrupted" && (hasResult || isDropped))
    return recordFacts(step, { kind: "afterwards", afterwards: "nothing" });
  if (afterwards !== "nothing" || !hasResult) return step;
  return recordFacts(step, { kind: "afterwards", afterwards: "played-on" });
}

function applyEachAnnouncement(before: NightStep, deal: Dealt): NightStep {
  let step = before;
  // The move that caused the announcement.
  let move: Move | undefined;
  for (const event of deal.announced) {
    if (event.type === "move") {
      move = event.move;
      step = followExposedCards(step, move, deal);
    }
    // A command deals a card when it carries one over from the last coup. Nobody may have seen that card.
    if (event.type === "dealt" && (move?.type !== "command" || revealsCards(event.coup)))
      step = closeBetsByCard(step);
    if (event.type === "result" && step.night.round.closed) step = payBets(step, event, deal);
    if (event.type === "retracted") step = takePaymentsBack(step, event.id);
    if (event.type === "repaired" && event.repair === "void") step = voidCoup(step, deal);
    if (event.type === "closed") step = closeShoe(step, deal);
  }
  return step;
}

/** Closes the bets for a card that is in no hand, and opens them again when it is gone. */
function followExposedCards(step: NightStep, move: Move, deal: Dealt): NightStep {
  const { closed } = step.night.round;
  if (closed === "seen" && clearsExposedCards(move, deal)) return changeRound(step, { closed: null });
  const bringsExposedCard =
    BRINGS_CARDS.includes(move.type) && !deal.announced.some(({ type }) => type === "dealt");
  return !closed && bringsExposedCard ? closeForExposedCard(step, deal.shoe) : step;
}

function closeForExposedCard(step: NightStep, shoe: Shoe): NightStep {
  return isRunning(step.night) && showsExposedCard(shoe) ? changeRound(step, { closed: "seen" }) : step;
}

/** Bets that have just opened, as after a payment or a correction, close again if guests can see an exposed card. */
export function keepClosedForExposedCard(before: Night, step: NightStep, shoe: Shoe): NightStep {
  const { closed, number } = step.night.round;
  const haveJustOpened = !closed && (before.round.closed !== null || before.round.number !== number);
  return haveJustOpened ? closeForExposedCard(step, shoe) : step;
}

/** Whether guests can see a card that is in no hand, but may yet start the next coup. */
function showsExposedCard(shoe: Shoe): boolean {
  if (isBehind(shoe.layout.deal) && burnOwed(shoe) === 0) return true;
  const mistake = mistakeOf(shoe);
  return mistake !== null && "cards" in mistake && mistake.cards.some(Boolean);
}

/** UNDO puts an overdrawn card back in the shoe, but an impossible card was never in it. */
function clearsExposedCards(move: Move, { shoe, seenInShoe }: Dealt): boolean {
  if (showsExposedCard(shoe)) return false;
  if (move.type !== "command") return move.type === "sensor-off" && seenInShoe === 0;
  return ["ok", "burn"].includes(move.command) || seenInShoe === 0;
}

/** Two face-down cards in every hand count as revealed, because a natural is announced then. */
function revealsCards({ hands }: ShownCoup): boolean {
  return hands.some(({ cards }) => cards.some(Boolean)) || hands.every(({ cards }) => cards.length >= 2);
}

function closeBetsByCard(step: NightStep): NightStep {
  if (!isRunning(step.night) || step.night.round.closed === "card") return step;
  return closeBets(step, "card");
}

/** The coup on the table began before these bets were open, so no stake may be settled on it. */
function sitOutCoup(step: NightStep): NightStep {
  if (!isRunning(step.night)) return step;
  return restartRound(step, "taken-back", { closed: "card", isEarlierCoup: true });
}

function voidCoup(before: NightStep, { shoe, seenInShoe }: Dealt): NightStep {
  const step = recordFacts(before, { kind: "voided", coup: shoe.layout.number });
  return restartRound(step, "void", { closed: seenInShoe > 0 && isRunning(step.night) ? "seen" : null });
}

function payBets(before: NightStep, result: Result, { terms, shoe }: Dealt): NightStep {
  if (before.night.round.isEarlierCoup) return restartRound(before, "taken-back");
  const settlement = settle(before.night, before.night.round, terms.house, result);
  const paid = recordFacts(before, { kind: "settled", settlement, corrects: false });
  const next = roundAfter(paid.night, terms, { settlement, result, shoe });
  const step = changeRound(paid, { ...next, placed: undefined });
  const { placed = [], bets } = settlement.round;
  const uncovered = next.bets.length > 0 ? [] : stakesLeftOver(placed, bets);
  return updateKnockOuts(tellOfReturn(step, "not-covered", uncovered));
}

/** The coup is in play again, with the stakes that it had. Those on the next coup are given back. */
function takePaymentsBack(before: NightStep, result: number): NightStep {
  const settlement = settlementOf(before.night, result);
  if (!settlement) return sitOutCoup(before);
  const { number: _, ...round } = settlement.round;
  const step = restartRound(before, "taken-back", { ...round, closed: "card" });
  return recordFacts(step, { kind: "reversed", settlement, corrects: false });
}

function closeShoe(step: NightStep, { terms, announced }: Dealt): NightStep {
  const { closed, bank } = step.night.round;
  const coupGoesOnInNewShoe =
    closed && announced.some(({ type }) => type === "dealt" || type === "pass-again");
  if (!isRunning(step.night) || coupGoesOnInNewShoe) return step;
  // In banque a bank lasts for one shoe.
  if (terms.game === "banque" && bank?.played)
    return restartRound(step, "new-shoe", { bank: nextBank(step.night, terms, null) });
  if (closed === "seen") return changeRound(step, { closed: null });
  return closed === "card" ? restartRound(step, "new-shoe") : step;
}

/** Of earlier shoes' settlements only the last is kept, for the pages to show. */
function recordCheckpoint(step: NightStep, shoe: Shoe): NightStep {
  const last = step.night.settled.at(-1);
  const settled = step.night.settled.filter((each) => each.shoe === shoe.number || each === last);
  return recordFacts(step, { kind: "checkpoint", night: { ...step.night, settled } });
}
