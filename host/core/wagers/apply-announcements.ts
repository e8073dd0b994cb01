import type { Announcement } from "../dealing/announcements.js";
import { type ShownCoup, shownCoup } from "../dealing/layout.js";
import type { Move } from "../dealing/moves.js";
import type { Result } from "../dealing/result.js";
import { inMidCoup, isSpent, type Shoe } from "../dealing/shoe.js";
import { applyCorrection } from "./corrections.js";
import { type NightStep, recordFacts } from "./ledger.js";
import { isRunning, type Night, settlementOf, type Terms } from "./night.js";
import { changeRound, passBank, returnStakes } from "./round.js";
import { roundAfter, settle } from "./settle.js";

/** All that dealing did for one input. */
interface Deal {
  readonly terms: Terms;
  readonly announced: readonly Announcement[];
  /** The shoe afterwards. */
  readonly shoe: Shoe;
  /** How many cards that guests have seen are now back in the shoe. */
  readonly known: number;
}

/** Closes bets, pays them and takes payments back, to match what dealing has announced. */
export function applyAnnouncements(
  night: Night,
  terms: Terms,
  announced: readonly Announcement[],
  shoeBefore: Shoe,
  shoe: Shoe,
): NightStep {
  let step: NightStep = { night, facts: [] };
  if (night.number === 0 || night.ended) return step;
  const isCorrection = announced.some((each) => each.type === "move" && each.move.type === "amend");
  const isNewShoe = announced.some(({ type }) => type === "shoe");
  // A correction changes the count of cards, but no card goes back in the shoe.
  const putBack = isCorrection ? 0 : shoeBefore.out.length - shoe.out.length;
  const known = isNewShoe ? 0 : Math.max(0, (night.round.known ?? 0) + putBack);

  if (isCorrection) step = applyCorrection(night, terms, announced, shoe);
  else step = applyDeal(step, { terms, announced, shoe, known });
  // A repair can bring back a coup that was dealt before the night began.
  if (inMidCoup(shoe) && revealsCards(shownCoup(shoe))) step = closeBetsByCard(step);
  if (known !== (step.night.round.known ?? 0)) step = changeRound(step, { known });
  return isNewShoe ? recordCheckpoint(step, shoe) : step;
}

function applyDeal(before: NightStep, deal: Deal): NightStep {
  let step = before;
  let move: Move | undefined;
  for (const announcement of deal.announced) {
    if (announcement.type === "move") move = announcement.move;
    step = applyAnnouncement(step, announcement, move, deal);
  }
  return step;
}

/** `move` is the move that caused the announcement. */
function applyAnnouncement(
  step: NightStep,
  event: Announcement,
  move: Move | undefined,
  deal: Deal,
): NightStep {
  const { closed } = step.night.round;
  switch (event.type) {
    case "move":
      if (closed !== "seen" || !burnsExtraCards(event.move, deal.shoe)) return step;
      return changeRound(step, { closed: null });
    case "mistake": {
      const showsCard = event.mistake.code === "overdraw" && event.mistake.cards[0];
      return showsCard && !closed && isRunning(step.night) ? changeRound(step, { closed: "seen" }) : step;
    }
    case "dealt":
      // A command deals a card when it carries one over from the last coup. Nobody may have seen that card.
      return move?.type === "command" && !revealsCards(event.coup) ? step : closeBetsByCard(step);
    case "result":
      return closed ? payBets(step, event, deal) : step;
    case "retracted":
      return takePaymentsBack(step, event.id);
    case "repaired":
      return event.repair === "void" ? returnStakes(step, { closed: deal.known > 0 ? "seen" : null }) : step;
    case "closed":
      return closeShoe(step, event.reason === "settings-changed", deal);
    default:
      return step;
  }
}

function burnsExtraCards(move: Move, shoe: Shoe): boolean {
  return move.type === "command" && ["ok", "burn"].includes(move.command) && shoe.layout.extras.length === 0;
}

/** Two face-down cards in every hand count as revealed, because a natural is announced then. */
function revealsCards({ hands }: ShownCoup): boolean {
  return hands.some(({ cards }) => cards.some(Boolean)) || hands.every(({ cards }) => cards.length >= 2);
}

function closeBetsByCard(step: NightStep): NightStep {
  if (!isRunning(step.night) || step.night.round.closed === "card") return step;
  return changeRound(step, { closed: "card" });
}

function payBets(before: NightStep, result: Result, { terms, shoe }: Deal): NightStep {
  const settlement = settle(before.night, before.night.round, terms.house, result);
  const step = recordFacts(before, { kind: "settled", settlement, corrects: false });
  return changeRound(step, roundAfter(step.night, terms, settlement, result, isSpent(shoe)));
}

/** The coup is in play again, with the stakes that it had. */
function takePaymentsBack(before: NightStep, result: number): NightStep {
  const settlement = settlementOf(before.night, result);
  if (!settlement) return before;
  const step = recordFacts(before, { kind: "reversed", settlement, corrects: false });
  return changeRound(step, { ...settlement.round, number: step.night.round.number + 1, closed: "card" });
}

function closeShoe(step: NightStep, settingsChanged: boolean, { terms, announced }: Deal): NightStep {
  const { closed, bank } = step.night.round;
  const coupGoesOnInNewShoe = closed && announced.some(({ type }) => type === "dealt");
  if (!isRunning(step.night) || coupGoesOnInNewShoe) return step;
  // In banque a bank lasts for one shoe.
  if (terms.game === "banque" && bank?.played) return passBank(step, terms, null);
  return closed === "card" || closed === "seen" || settingsChanged ? returnStakes(step) : step;
}

/** Of earlier shoes' settlements only the last is kept, for the pages to show. */
function recordCheckpoint(step: NightStep, shoe: Shoe): NightStep {
  const last = step.night.settled.at(-1);
  const settled = step.night.settled.filter((each) => each.shoe === shoe.number || each === last);
  return recordFacts(step, { kind: "checkpoint", night: { ...step.night, settled } });
}
