import { mustChoose } from "../rules/coup.js";
import { advance, beginNextCoup, cutShoe } from "./advance.js";
import { amend } from "./amend.js";
import type { Announcement } from "./announcements.js";
import {
  awaitsCount,
  awaitsOk,
  awaitsWitness,
  cardsOnFelt,
  doesCountDiffer,
  isFinished,
  isMisdealt,
} from "./check.js";
import { countIn, type ShoeCommand } from "./commands.js";
import { applyCount, askForCardsAgain } from "./count.js";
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
import { canReuseExtras, irregularityOf, judgesAfterTurning } from "./mistakes.js";
import { insertCard, limitCut, repair, retractIfReopened, unburnLast, withDeal } from "./repairs.js";
import { acceptDoubt, forgetSensor, removePlaces } from "./rulings.js";
import type { DealCard, Drawn, Evidence, Move, Settings } from "./schema.js";
import {
  burnOwed,
  changeLayout,
  countOut,
  inMidCoup,
  isImpossible,
  mayBeDiscard,
  type Shoe,
  type ShoeStep,
} from "./shoe.js";
import { shownCoup } from "./shown.js";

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

function dispatchMove(shoe: Shoe, move: Move): ShoeStep {
  switch (move.type) {
    case "command":
      return applyCommand(shoe, move.command);
    case "insert": {
      const inserted = insertCard(shoe, drawnOf(move), move.at);
      return { shoe: inserted, announced: inserted === shoe ? [{ type: "nothing-to-repair" }] : [] };
    }
    case "carried":
      return quietly(carryCards(shoe, move));
    case "sensor-off":
      return quietly(withDeal(shoe, forgetSensor(shoe.layout.deal)));
    case "hold-over":
      return quietly(endHold(shoe));
    case "swept":
      return quietly(shoe.layout.stage === "shown" ? clearLayout(shoe) : shoe);
    case "agreed":
      return quietly(
        shoe.layout.stage === "open" && !awaitsWitness(shoe)
          ? shoe
          : changeLayout(shoe, { witness: "agrees" }),
      );
    case "dispute":
      return quietly(changeLayout(shoe, { witness: "differs" }));
    case "amend":
      return amend(shoe, move.id, move.hands);
    case "restart":
      return quietly(restart(shoe, move.settings));
    default:
      if (move.type === "card" && move.burned && burnOwed(shoe) === 0) return takeBurnedCard(shoe, move);
      return quietly(takeEvidence(shoe, move));
  }
}

function quietly(shoe: Shoe, ...announced: Announcement[]): ShoeStep {
  return { shoe, announced };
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
  return quietly(burned, { type: "repaired", repair: "burn", card: drawn.card });
}

function makeRoomFor(shoe: Shoe, evidence: Evidence): Shoe {
  const { counted, deal } = shoe.layout;
  const isPassedByHand = (evidence.type === "card" || evidence.type === "together") && !deal.some(isAwaited);
  if (counted && isPassedByHand && doesCountDiffer(shoe)) return askForCardsAgain(shoe, counted);
  if (evidence.type === "laid" && shoe.layout.stage === "cleared") return beginNextCoup(shoe, deal, []);
  const lastBurned = shoe.burn.cards.at(-1);
  const isLastRead = lastBurned && lastBurned === shoe.discards.at(-1) && !inMidCoup(shoe);
  const doubtsBurn =
    evidence.type === "together" &&
    evidence.earlier.some((drawn) => isLastRead && isSameCard(lastBurned, drawn));
  return doubtsBurn ? unburnLast(shoe) : shoe;
}

/** Cards from the shoe before this one. They are judged afresh, since this shoe has all its cards. */
function carryCards(
  before: Shoe,
  { cards, possibleDiscards = [] }: Extract<Move, { type: "carried" }>,
): Shoe {
  let shoe: Shoe = { ...before, possibleDiscards: [...before.possibleDiscards, ...possibleDiscards] };
  // A card in doubt that has others behind it holds its place.
  if (cards.some(holdsPlace))
    shoe = changeLayout(shoe, {
      deal: changeCards(shoe.layout.deal, shoe.layout.deal.filter(isLoose), { left: "sensed" }),
    });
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
      return canReuseExtras(shoe) ? quietly(reuseExtras(shoe)) : applyChoice(shoe, command);
    case "stand":
      return burnOwed(shoe) === 0 ? applyChoice(shoe, command) : quietly(stopBurning(shoe));
    case "redo":
      return redo(shoe);
    case "undo":
    case "burn":
    case "void":
      return repair(shoe, command);
    default:
      return applyCount(shoe, countIn(command) ?? 0, turnCards);
  }
}

/** After a count that differed, the table still asks for as many cards as were counted. */
function redo(shoe: Shoe): ShoeStep {
  const { counted, deal } = shoe.layout;
  const hasPlaces = deal.some((entry) => entry.left === "counted" && isInDoubt(entry));
  if (shoe.settings.followsShoe || isMisdealt(shoe) || !(hasPlaces || doesCountDiffer(shoe)))
    return repair(shoe, "redo");
  const again = askForCardsAgain(shoe, counted ?? cardsOnFelt(deal));
  return quietly(again, { type: "repaired", repair: "redo", card: null });
}

/** A card that was drawn before the choice goes to the next hand that takes one. */
function applyChoice(before: Shoe, action: "draw" | "stand"): ShoeStep {
  if (before.settings.game === "punto-banco") return quietly(before);
  if (!mustChoose(realCoup(before))) return quietly(before, { type: "no-choice" });
  const { choices, deal } = before.layout;
  const choice = { after: feltOf(before).inHands.length, action };
  const shoe = changeLayout(before, { choices: [...choices, choice], deal: dealOn(deal) });
  return quietly(shoe, { type: "chosen", coup: shownCoup(shoe) });
}

function applyOk(shoe: Shoe): ShoeStep {
  const { deal, stage, showdown } = shoe.layout;
  const doubt = deal.find(isInDoubt);
  if (doubt) return quietly(withDeal(shoe, acceptDoubt(deal, doubt)));
  if (showdown === "irregular")
    return quietly(changeLayout(shoe, { showdown: "regular" }), { type: "turned" });
  if (awaitsTurning(shoe)) return turnCards(shoe);
  if (isFinished(shoe)) return okBeforeCheck(shoe);
  if (inMidCoup(shoe))
    return quietly(isOwedCard(realCoup(shoe)) ? changeLayout(shoe, { underdrawn: true }) : shoe);
  return quietly(
    stage === "open" || (stage === "cleared" && !canReuseExtras(shoe)) ? shoe : clearLayout(shoe),
  );
}

/** OK is no count. It can only let a disputed coup stand, or burn an extra card. */
function okBeforeCheck(shoe: Shoe): ShoeStep {
  const { extras } = feltOf(shoe);
  if (shoe.layout.witness === "differs") return quietly(changeLayout(shoe, { witness: "agrees" }));
  if (extras.length > 0)
    return quietly(withDeal(shoe, changeCards(shoe.layout.deal, extras, { ruling: "burned" })));
  return awaitsCount(shoe) ? quietly(shoe, { type: "count-first" }) : quietly(shoe);
}

function turnCards(shoe: Shoe): ShoeStep {
  const { coup, inHands } = feltOf(shoe);
  const verdict = coup.next === null && (irregularityOf(shoe) ? "irregular" : "regular");
  return quietly(changeLayout(shoe, { turned: inHands.length, showdown: verdict || null }), {
    type: "turned",
  });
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
  return quietly(changeLayout(shoe, { deal: placed }));
}

function reuseExtras(shoe: Shoe): Shoe {
  const { extras } = feltOf(shoe);
  const deal = changeCards(shoe.layout.deal, extras.slice(0, 1), { ruling: "next" });
  return changeLayout(limitCut(shoe, countOut(shoe) - extras.length), {
    deal,
    stage: shoe.layout.stage === "open" ? "open" : "cleared",
  });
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
function restart(
  shoe: Shoe,
  { afterCut, holdSeconds, confirm, check, faceDown, playerFree, bankerFree }: Settings,
): Shoe {
  const settings = {
    ...shoe.settings,
    afterCut,
    holdSeconds,
    confirm,
    check,
    faceDown,
    playerFree,
    bankerFree,
  };
  const { deal } = shoe.layout;
  const hasOpenQuestion = feltOf(shoe).waiting.length > 0 || deal.some(({ ruling }) => ruling === "back");
  if (!hasOpenQuestion && JSON.stringify(settings) === JSON.stringify(shoe.settings)) return endHold(shoe);
  // A read that was on its way is lost.
  return endHold(
    changeLayout(
      { ...shoe, settings },
      { deal: changeCards(deal, deal.filter(isAwaited), { left: "sensed" }) },
    ),
  );
}
