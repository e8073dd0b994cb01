import { mustChoose } from "../rules/coup.js";
import { advance, beginNextCoup, cutShoe } from "./advance.js";
import { amend } from "./amend.js";
import { awaitsCount, awaitsOk, awaitsWitness, doesCountDiffer, isFinished } from "./check.js";
import { countIn, type ShoeCommand } from "./commands.js";
import { applyCount, askForCardsAgain, redo, turnCards } from "./count.js";
import {
  changeCards,
  type Deal,
  drawnOf,
  holdsPlace,
  isAwaited,
  isBehind,
  isInDoubt,
  isLoose,
  isSameCard,
  replaceCard,
  statusOf,
} from "./deal.js";
import { addEvidence, type Background, dealOn } from "./evidence.js";
import { awaitsTurning, feltOf, isOwedCard, realCoup } from "./layout.js";
import { canReuseExtras, judgesAfterTurning } from "./mistakes.js";
import { insertCard, limitCut, repair, unburnLast, withDeal } from "./repairs.js";
import { acceptDoubt, forgetSensor, removePlaces } from "./rulings.js";
import type { DealCard, Drawn, Evidence, Move, Settings } from "./schema.js";
import {
  burnOwed,
  changeDealt,
  changeLayout,
  countOut,
  inMidCoup,
  isImpossible,
  mayBeDiscard,
  type Shoe,
  type ShoeStep,
  stepTo,
} from "./shoe.js";

/** One move in one shoe. A move that changes nothing gives back the very same shoe. */
export function applyMove(before: Shoe, move: Move): ShoeStep {
  const step = dispatchMove(before, move);
  if (step.shoe === before) return step;
  const old = feltOf(before).inHands;
  const { inHands } = feltOf(step.shoe);
  const isPreviousCoup = step.shoe.layout.number < before.layout.number;
  const firstNew = isPreviousCoup ? -1 : inHands.findIndex((entry, at) => entry !== old[at]);
  return advance(retractIfReopened(before, step), firstNew < 0 ? inHands.length : firstNew);
}

/** A coup that is open again has no result. */
function retractIfReopened(before: Shoe, step: ShoeStep): ShoeStep {
  const id = before.layout.resultId;
  const { stage, number } = step.shoe.layout;
  if (id === null || stage !== "open" || number !== before.layout.number) return step;
  const results = step.shoe.results.filter((result) => result.id !== id);
  return stepTo({ ...step.shoe, results }, { type: "retracted", id }, ...step.announced);
}

function dispatchMove(shoe: Shoe, move: Move): ShoeStep {
  const { deal, stage } = shoe.layout;
  switch (move.type) {
    case "command":
      return applyCommand(shoe, move.command);
    case "insert": {
      const inserted = insertCard(shoe, drawnOf(move), move.at);
      return inserted === shoe ? stepTo(shoe, { type: "nothing-to-repair" }) : stepTo(inserted);
    }
    case "carried":
      return stepTo(carryCards(shoe, move.cards, move.possibleDiscards));
    case "sensor-off":
      return stepTo(withDeal(shoe, forgetSensor(deal)));
    case "hold-over":
      return stepTo(endHold(shoe));
    case "swept":
      return stepTo(stage === "shown" ? clearLayout(shoe) : shoe);
    case "agreed":
      return stepTo(
        stage === "open" && !awaitsWitness(shoe) ? shoe : changeLayout(shoe, { witness: "agrees" }),
      );
    case "dispute":
      return stepTo(changeLayout(shoe, { witness: "differs" }));
    case "amend":
      return amend(shoe, move.id, move.hands);
    case "restart":
      return stepTo(restart(shoe, move.settings));
    default:
      if (move.type === "card" && move.burned && burnOwed(shoe) === 0) return takeBurnedCard(shoe, move);
      return stepTo(takeEvidence(shoe, move));
  }
}

function backgroundOf(shoe: Shoe): Background {
  return {
    isOut: (drawn) => !judgesAfterTurning(shoe) && isImpossible(shoe, drawn),
    mayBeOut: (drawn) => mayBeDiscard(shoe, drawn),
    afterPause: shoe.layout.paused,
  };
}

function takeEvidence(before: Shoe, evidence: Evidence): Shoe {
  const shoe = makeRoomFor(before, evidence);
  const { deal, paused } = shoe.layout;
  const added = addEvidence(deal, evidence, backgroundOf(shoe));
  if (added === deal) return before;
  const changed = withDeal(shoe, added);
  return paused && added.at(-1)?.afterPause ? changeLayout(changed, { paused: false }) : changed;
}

/** A shoe has said that this card joins no hand. It has passed the sensor all the same. */
function takeBurnedCard(shoe: Shoe, drawn: Drawn): ShoeStep {
  const deal = addEvidence(shoe.layout.deal, { type: "one-card" }, backgroundOf(shoe));
  const burned = changeLayout(shoe, { deal: [...deal, { ...drawnOf(drawn), ruling: "burned" }] });
  return stepTo(burned, { type: "repaired", repair: "burn", card: drawn.card });
}

function makeRoomFor(shoe: Shoe, evidence: Evidence): Shoe {
  const { counted, deal } = shoe.layout;
  const isPassedByHand = (evidence.type === "card" || evidence.type === "together") && !deal.some(isAwaited);
  if (counted && isPassedByHand && doesCountDiffer(shoe)) return askForCardsAgain(shoe, counted);
  if (evidence.type === "laid" && shoe.layout.stage === "cleared") return beginNextCoup(shoe, deal, []);
  const lastBurned = shoe.burn.cards.at(-1);
  const isLastRead = lastBurned && lastBurned === shoe.discards.at(-1) && !inMidCoup(shoe);
  if (evidence.type !== "together" || !isLastRead) return shoe;
  return evidence.earlier.some((drawn) => isSameCard(lastBurned, drawn)) ? unburnLast(shoe) : shoe;
}

/** Cards from the shoe before this one. They are judged afresh, since this shoe has all its cards. */
function carryCards(before: Shoe, cards: Deal, possibleDiscards: readonly string[] = []): Shoe {
  let shoe: Shoe = { ...before, possibleDiscards: [...before.possibleDiscards, ...possibleDiscards] };
  // A card in doubt that has others behind it holds its place.
  if (cards.some(holdsPlace)) shoe = changeDealt(shoe, shoe.layout.deal.filter(isLoose), { left: "sensed" });
  for (const entry of cards) {
    const wasOut = entry.card !== null && backgroundOf(shoe).isOut({ ...entry, card: entry.card });
    shoe = changeLayout(shoe, { deal: [...shoe.layout.deal, { ...entry, wasOut }] });
  }
  return shoe;
}

function applyCommand(shoe: Shoe, command: ShoeCommand): ShoeStep {
  switch (command) {
    case "ok":
      return applyOk(shoe);
    case "cut":
      return placeCutCard(shoe);
    case "draw":
      return canReuseExtras(shoe) ? stepTo(reuseExtras(shoe)) : applyChoice(shoe, command);
    case "stand":
      return burnOwed(shoe) === 0 ? applyChoice(shoe, command) : stepTo(stopBurning(shoe));
    case "redo":
      return redo(shoe);
    case "undo":
    case "burn":
    case "void":
      return repair(shoe, command);
    default:
      return applyCount(shoe, countIn(command) ?? 0);
  }
}

/** A card that was drawn before the choice goes to the next hand that takes one. */
function applyChoice(before: Shoe, action: "draw" | "stand"): ShoeStep {
  if (before.settings.game === "punto-banco") return stepTo(before);
  if (!mustChoose(realCoup(before))) return stepTo(before, { type: "no-choice" });
  const { choices, deal } = before.layout;
  const choice = { after: feltOf(before).inHands.length, action };
  const shoe = changeLayout(before, { choices: [...choices, choice], deal: dealOn(deal) });
  return stepTo(shoe, { type: "chosen" });
}

function applyOk(shoe: Shoe): ShoeStep {
  const { deal, stage, showdown } = shoe.layout;
  const doubt = deal.find(isInDoubt);
  if (doubt) return stepTo(withDeal(shoe, acceptDoubt(deal, doubt)));
  if (showdown === "irregular")
    return stepTo(changeLayout(shoe, { showdown: "regular" }), { type: "turned" });
  if (awaitsTurning(shoe)) return turnCards(shoe);
  if (isFinished(shoe)) return okBeforeCheck(shoe);
  if (inMidCoup(shoe))
    return stepTo(isOwedCard(realCoup(shoe)) ? changeLayout(shoe, { underdrawn: true }) : shoe);
  const hasNothingToClear = stage === "open" || (stage === "cleared" && !canReuseExtras(shoe));
  return stepTo(hasNothingToClear ? shoe : clearLayout(shoe));
}

/** OK is no count. It can only let a disputed coup stand, or burn an extra card. */
function okBeforeCheck(shoe: Shoe): ShoeStep {
  const { extras } = feltOf(shoe);
  if (shoe.layout.witness === "differs") return stepTo(changeLayout(shoe, { witness: "agrees" }));
  if (extras.length > 0)
    return stepTo(withDeal(shoe, changeCards(shoe.layout.deal, extras, { ruling: "burned" })));
  return awaitsCount(shoe) ? stepTo(shoe, { type: "count-first" }) : stepTo(shoe);
}

/** The cut card passes the sensor like any other, and the word CUT stands for its read. */
function placeCutCard(shoe: Shoe): ShoeStep {
  const { deal } = shoe.layout;
  if (!isBehind(deal) && !deal.some(isAwaited)) return cutShoe(shoe);
  const awaited = deal.findLast(isAwaited);
  const unread = awaited ? undefined : deal.find((entry) => statusOf(entry) === "unread" && !entry.oneOf);
  const cutCard: DealCard = { card: null, isCutCard: true, afterPause: (awaited ?? unread)?.afterPause };
  const placed = unread
    ? replaceCard(deal, unread, cutCard)
    : [...deal.filter((entry) => entry !== awaited), cutCard];
  return stepTo(changeLayout(shoe, { deal: placed }));
}

function reuseExtras(shoe: Shoe): Shoe {
  const { extras } = feltOf(shoe);
  const deal = changeCards(shoe.layout.deal, extras.slice(0, 1), { ruling: "next" });
  const stage = shoe.layout.stage === "open" ? "open" : "cleared";
  return changeLayout(limitCut(shoe, countOut(shoe) - extras.length), { deal, stage });
}

function clearLayout(shoe: Shoe): Shoe {
  const deal = changeCards(shoe.layout.deal, feltOf(shoe).extras, { ruling: "burned" });
  return changeLayout(shoe, { deal, stage: "cleared" });
}

/** Empty places are the burned cards. If the card that sets their number is unread, they end at the last empty one. */
function stopBurning(shoe: Shoe): Shoe {
  const owed = burnOwed(shoe);
  const { waiting } = feltOf(shoe);
  if (waiting.some((entry) => isInDoubt(entry) && entry.card !== null)) return shoe;
  const count = owed === "turn" ? waiting.findLastIndex(({ card }) => card === null) + 1 : owed;
  const deal: Deal = removePlaces(shoe.layout.deal, waiting.slice(0, count));
  return { ...changeLayout(shoe, { deal }), burn: { ...shoe.burn, unseen: count } };
}

/** The cards that wait left the shoe before this pause, so it comes after them. */
function endHold(shoe: Shoe): Shoe {
  const { layout, settings } = shoe;
  if (settings.confirm && (layout.stage !== "held" || awaitsOk(shoe))) return shoe;
  if (isBehind(layout.deal)) return layout.paused ? shoe : changeLayout(shoe, { paused: true });
  return layout.stage === "held" ? changeLayout(shoe, { stage: "shown" }) : shoe;
}

/** The game, the decks and the burn belong to the shoe. The rest may change while it is open. */
function restart(shoe: Shoe, given: Settings): Shoe {
  const { afterCut, holdSeconds, confirm, check, faceDown, playerFree, bankerFree } = given;
  const changes = { afterCut, holdSeconds, confirm, check, faceDown, playerFree, bankerFree };
  const settings = { ...shoe.settings, ...changes };
  const { deal } = shoe.layout;
  const hasOpenQuestion = feltOf(shoe).waiting.length > 0 || deal.some(({ ruling }) => ruling === "back");
  if (!hasOpenQuestion && JSON.stringify(settings) === JSON.stringify(shoe.settings)) return endHold(shoe);
  // A read that was on its way is lost.
  return endHold(changeDealt({ ...shoe, settings }, deal.filter(isAwaited), { left: "sensed" }));
}
