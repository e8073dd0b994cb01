import { mustChoose } from "../rules/coup.js";
import type { HandName } from "../rules/game.js";
import type { Announcement } from "./announcements.js";
import { coupSettings, realCoup, shownCoup } from "./layout.js";
import { announceMistake, irregularityOf } from "./mistakes.js";
import type { Drawn } from "./moves.js";
import { resultOf } from "./result.js";
import type { Shoe, ShoeStep } from "./shoe.js";

// What moves an open coup on: a card, a free choice, and the turning of face-down cards.

export function isOwedCard(shoe: Shoe): boolean {
  const coup = realCoup(shoe);
  return coup.next !== null && !mustChoose(coup);
}

/** Gives the card to the hand that is owed one. */
export function joinHand(before: Shoe, drawn: Drawn): ShoeStep {
  const { layout } = before;
  const to = realCoup(before).next as HandName;
  const shoe = {
    ...before,
    layout: {
      ...layout,
      settingsAtStart: coupSettings(before),
      cards: [...layout.cards, drawn],
      underdrawn: false,
    },
  };
  return endIfOver(shoe, { type: "dealt", to, coup: shownCoup(shoe) });
}

/** A card that was drawn before the choice goes to the next hand that takes one. */
export function makeChoice(before: Shoe, action: "draw" | "stand"): ShoeStep {
  const { layout } = before;
  const chosen = {
    ...before,
    layout: { ...layout, choices: [...layout.choices, { after: layout.cards.length, action }] },
  };
  let step = endIfOver(chosen, { type: "chosen", coup: shownCoup(chosen) });
  for (const drawn of layout.extras) {
    const { shoe, announced } = step;
    if (!isOwedCard(shoe)) break;
    const next = joinHand(
      { ...shoe, layout: { ...shoe.layout, extras: shoe.layout.extras.slice(1) } },
      drawn,
    );
    step = { shoe: next.shoe, announced: [...announced, ...next.announced] };
  }
  return announceMistake(step.shoe, step.announced);
}

/** If the cards show something irregular, the coup waits. A second OK lets it stand. */
export function turnCards(before: Shoe): ShoeStep {
  const { layout } = before;
  const isOver = realCoup(before).next === null;
  const judging = isOver && !layout.judging && irregularityOf(before) !== null;
  const shoe = { ...before, layout: { ...layout, turned: layout.cards.length, judging } };
  return isOver && !judging ? endCoup(shoe, { type: "turned" }) : announceMistake(shoe, [{ type: "turned" }]);
}

function endIfOver(shoe: Shoe, cause: Announcement): ShoeStep {
  const ends = !coupSettings(shoe).faceDown && realCoup(shoe).next === null;
  return ends ? endCoup(shoe, cause) : { shoe, announced: [cause] };
}

function endCoup(shoe: Shoe, cause: Announcement): ShoeStep {
  const { layout, settings, nextResultId: id } = shoe;
  const result = resultOf(realCoup(shoe), { id, shoe: shoe.number, coup: layout.number });
  const stage = settings.confirm || settings.holdSeconds > 0 ? "held" : "shown";
  return {
    shoe: {
      ...shoe,
      layout: { ...layout, stage, resultId: id },
      previous: null,
      results: [...shoe.results, result],
      nextResultId: id + 1,
    },
    announced: [cause, result],
  };
}
