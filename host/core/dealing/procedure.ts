import { mustChoose } from "../rules/coup.js";
import { amend } from "./amend.js";
import { insertCard } from "./insert.js";
import { awaitsTurning, realCoup } from "./layout.js";
import { announceMistake } from "./mistakes.js";
import { drawnOf, type Move, type Settings, type ShoeCommand } from "./moves.js";
import { isOwedCard, makeChoice, turnCards } from "./play.js";
import { repair } from "./repairs.js";
import { burnOwed, comingCoup, inMidCoup, isSpent, putBack, type Shoe, type ShoeStep } from "./shoe.js";
import { placeCards, setAside, takeCard } from "./take-card.js";

/** One move in one shoe. A move that changes nothing gives back the very same shoe. */
export function applyMove(shoe: Shoe, move: Move): ShoeStep {
  switch (move.type) {
    case "card":
      return takeCard(shoe, drawnOf(move));
    case "insert":
      return insertCard(shoe, drawnOf(move), move.at);
    case "set-aside":
      return withNoAnnouncement(setAside(shoe, move.cards));
    case "held":
      return withNoAnnouncement({ ...shoe, held: { places: move.places, takenBack: move.takenBack } });
    case "command":
      return applyCommand(shoe, move.command);
    case "hold-over":
      return withNoAnnouncement(endHold(shoe));
    case "swept":
      return withNoAnnouncement(shoe.layout.stage === "shown" ? clearLayout(shoe) : shoe);
    case "dispute":
      // A move is stored only if it gives a new shoe object, and a dispute must be stored.
      return withNoAnnouncement({ ...shoe });
    case "amend":
      return amend(shoe, move.id, move.hands);
    case "restart":
      return withNoAnnouncement(endHold(adoptSettings(shoe, move.settings)));
  }
}

function withNoAnnouncement(shoe: Shoe): ShoeStep {
  return { shoe, announced: [] };
}

function applyCommand(shoe: Shoe, command: ShoeCommand): ShoeStep {
  switch (command) {
    case "ok":
      return applyOk(shoe);
    case "cut":
      return applyCut(shoe);
    case "draw":
      return canCarryOver(shoe)
        ? placeCards(withExtrasBack(shoe), shoe.layout.extras)
        : applyChoice(shoe, command);
    case "stand":
      return burnOwed(shoe) === 0 ? applyChoice(shoe, command) : withNoAnnouncement(stopBurning(shoe));
    default:
      return repair(shoe, command);
  }
}

function applyChoice(shoe: Shoe, action: "draw" | "stand"): ShoeStep {
  if (shoe.settings.game === "punto-banco") return withNoAnnouncement(shoe);
  const free = mustChoose(realCoup(shoe));
  if (!free) return { shoe, announced: [{ type: "no-choice" }] };
  return makeChoice(setAside({ ...shoe, doubted: [] }, shoe.doubted), action);
}

function applyOk(shoe: Shoe): ShoeStep {
  const { layout, doubted } = shoe;
  if (doubted.length > 0) return placeCards(shoe, doubted);
  if (awaitsTurning(shoe)) return turnCards(shoe);
  if (inMidCoup(shoe))
    return isOwedCard(shoe)
      ? announceMistake({ ...shoe, layout: { ...layout, underdrawn: true } })
      : withNoAnnouncement(shoe);
  if (layout.stage === "open" || layout.stage === "cleared") return withNoAnnouncement(shoe);
  return withNoAnnouncement(clearLayout(shoe));
}

function applyCut(shoe: Shoe): ShoeStep {
  if (shoe.cut || isSpent(shoe)) return withNoAnnouncement(shoe);
  const oneMore = inMidCoup(shoe) && shoe.settings.afterCut === "one-more";
  const lastCoup = comingCoup(shoe) + (oneMore ? 1 : 0);
  return {
    shoe: { ...shoe, cut: { lastCoup, after: shoe.out.length } },
    announced: [{ type: "cut", lastCoup }],
  };
}

/** Overdrawn cards can open the next coup only if this shoe has one. */
export function canCarryOver(shoe: Shoe): boolean {
  return (
    !inMidCoup(shoe) &&
    shoe.layout.extras.length > 0 &&
    shoe.doubted.length === 0 &&
    !isSpent(withExtrasBack(shoe))
  );
}

function withExtrasBack(shoe: Shoe): Shoe {
  return clearLayout(putBack(shoe, shoe.layout.extras));
}

function clearLayout(shoe: Shoe): Shoe {
  return { ...shoe, layout: { ...shoe.layout, stage: "cleared", extras: [] } };
}

function stopBurning(shoe: Shoe): Shoe {
  const owed = burnOwed(shoe);
  if (owed === 0 || shoe.doubted.length > 0) return shoe;
  return { ...shoe, burn: { ...shoe.burn, unseen: owed === "turn" ? 0 : owed } };
}

function endHold(shoe: Shoe): Shoe {
  if (shoe.layout.stage !== "held" || shoe.settings.confirm) return shoe;
  return { ...shoe, layout: { ...shoe.layout, stage: "shown" } };
}

/** The game, the decks and the burn belong to the shoe. The rest may change while it is open. */
function adoptSettings(
  shoe: Shoe,
  { afterCut, holdSeconds, confirm, faceDown, playerFree, bankerFree }: Settings,
): Shoe {
  const settings = { ...shoe.settings, afterCut, holdSeconds, confirm, faceDown, playerFree, bankerFree };
  return JSON.stringify(settings) === JSON.stringify(shoe.settings) ? shoe : { ...shoe, settings };
}
