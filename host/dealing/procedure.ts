import type { Move, Settings, ShoeCommand } from "./moves.js";
import { repair } from "./repairs.js";
import {
  alerting,
  burnOwed,
  comingCoup,
  inMidCoup,
  isSpent,
  putBack,
  type Shoe,
  type ShoeStep,
} from "./shoe.js";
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
      return canCarryOver(shoe) ? placeCards(withExtrasBack(shoe), shoe.layout.extras) : quietly(shoe);
    case "stand":
      return quietly(stopBurning(shoe));
    default:
      return repair(shoe, command);
  }
}

function approve(shoe: Shoe): ShoeStep {
  const { layout, doubted } = shoe;
  if (doubted.length > 0) return placeCards(shoe, doubted);
  if (inMidCoup(shoe)) return alerting({ ...shoe, layout: { ...layout, underdrawn: true } });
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
  return shoe.layout.extras.length > 0 && shoe.doubted.length === 0 && !isSpent(withExtrasBack(shoe));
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
function adopt(shoe: Shoe, { afterCut, holdSeconds, confirm }: Settings): Shoe {
  const old = shoe.settings;
  if (afterCut === old.afterCut && holdSeconds === old.holdSeconds && confirm === old.confirm) return shoe;
  return { ...shoe, settings: { ...old, afterCut, holdSeconds, confirm } };
}
