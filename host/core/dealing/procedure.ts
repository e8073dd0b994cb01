import { mustChoose } from "../rules/coup.js";
import { amend } from "./amend.js";
import { awaitsTurning, coupOnDisplay } from "./layout.js";
import { alerting } from "./mistakes.js";
import type { Move, Settings, ShoeCommand } from "./moves.js";
import { isOwedCard, makeChoice, turnCards } from "./play.js";
import { repair } from "./repairs.js";
import { burnOwed, comingCoup, inMidCoup, isSpent, putBack, type Shoe, type ShoeStep } from "./shoe.js";
import { placeCards, takeCard } from "./take-card.js";

/** One move in one shoe. A move that changes nothing gives back the very same shoe. */
export function applyMove(shoe: Shoe, move: Move): ShoeStep {
  switch (move.type) {
    case "card": {
      const { card, tag } = move;
      return takeCard(shoe, tag === undefined ? { card } : { card, tag });
    }
    case "command":
      return obey(shoe, move.command);
    case "hold-over":
      return quietly(endHold(shoe));
    case "swept":
      return quietly(
        shoe.layout.stage === "shown"
          ? { ...shoe, layout: { ...shoe.layout, stage: "cleared", extras: [] } }
          : shoe,
      );
    case "dispute":
      // It changes nothing, but a copy counts as a change, and so it is stored.
      return quietly({ ...shoe });
    case "amend":
      return amend(shoe, move.id, move.hands);
    case "restart":
      return quietly(endHold(adopt(shoe, move.settings)));
  }
}

function quietly(shoe: Shoe): ShoeStep {
  return { shoe, announced: [] };
}

function obey(shoe: Shoe, command: ShoeCommand): ShoeStep {
  switch (command) {
    case "ok":
      return approve(shoe);
    case "cut":
      return cut(shoe);
    case "draw":
      return canCarryOver(shoe)
        ? placeCards(withExtrasBack(shoe), shoe.layout.extras)
        : decide(shoe, command);
    case "stand":
      return burnOwed(shoe) === 0 ? decide(shoe, command) : quietly(stopBurning(shoe));
    default:
      return repair(shoe, command);
  }
}

function decide(shoe: Shoe, action: "draw" | "stand"): ShoeStep {
  if (shoe.settings.game === "punto-banco") return quietly(shoe);
  const free = mustChoose(coupOnDisplay(shoe));
  return free ? makeChoice({ ...shoe, doubted: [] }, action) : { shoe, announced: [{ type: "no-choice" }] };
}

function approve(shoe: Shoe): ShoeStep {
  const { layout, doubted } = shoe;
  if (doubted.length > 0) return placeCards(shoe, doubted);
  if (awaitsTurning(shoe)) return turnCards(shoe);
  if (inMidCoup(shoe))
    return isOwedCard(shoe) ? alerting({ ...shoe, layout: { ...layout, underdrawn: true } }) : quietly(shoe);
  if (layout.stage === "open" || layout.stage === "cleared") return quietly(shoe);
  return quietly({ ...shoe, layout: { ...layout, stage: "cleared", extras: [] } });
}

function cut(shoe: Shoe): ShoeStep {
  if (shoe.cut || isSpent(shoe)) return quietly(shoe);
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
  return { ...putBack(shoe, shoe.layout.extras), layout: { ...shoe.layout, stage: "cleared", extras: [] } };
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
function adopt(
  shoe: Shoe,
  { afterCut, holdSeconds, confirm, faceDown, playerFree, bankerFree }: Settings,
): Shoe {
  const settings = { ...shoe.settings, afterCut, holdSeconds, confirm, faceDown, playerFree, bankerFree };
  return JSON.stringify(settings) === JSON.stringify(shoe.settings) ? shoe : { ...shoe, settings };
}
