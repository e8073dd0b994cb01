import type { Card } from "../rules/card.js";
import { checkHands, type LaidHands, type Verdict } from "../rules/check.js";
import { gameWithFreeDraws } from "../rules/game.js";
import { cardAtTable } from "./deal.js";
import { emptyLayout, feltOf } from "./layout.js";
import { cardsOf, resultOf } from "./result.js";
import type { Drawn } from "./schema.js";
import { cardsOutIn, type Shoe, type ShoeStep, stepTo } from "./shoe.js";

/** Any free choice passes, since the dealer may have let a breach stand. */
export function checkAmendment({ settings }: Shoe, hands: LaidHands): Verdict {
  const laid = Object.entries(hands).map(([name, cards]) => [
    name,
    cards.map((card) => cardAtTable(settings, card)),
  ]);
  return checkHands(gameWithFreeDraws(settings.game), Object.fromEntries(laid));
}

/** Takes any result of this shoe back, and with `hands` gives that coup another. */
export function amend(shoe: Shoe, id: number, hands: LaidHands | null): ShoeStep {
  const old = shoe.results.find((result) => result.id === id);
  const verdict = hands && checkAmendment(shoe, hands);
  if (!old || verdict?.error) return stepTo(shoe, { type: "nothing-to-repair" });

  const fresh = verdict
    ? [resultOf(verdict.coup, { id: shoe.nextResultId, shoe: shoe.number, coup: old.coup })]
    : [];
  // The cards as they were read are no longer that coup, so UNDO must not reach them.
  const swept = shoe.layout.resultId === id ? sweepLayout(shoe) : shoe;
  return {
    shoe: {
      ...swept,
      discards: fresh[0] ? withRealCards(swept, cardsOf(old), cardsOf(fresh[0])) : swept.discards,
      previous: shoe.previous?.resultId === id ? null : shoe.previous,
      results: shoe.results.flatMap((result) => (result === old ? fresh : [result])),
      nextResultId: shoe.nextResultId + fresh.length,
    },
    announced: [{ type: "retracted", id }, ...fresh],
  };
}

function sweepLayout(shoe: Shoe): Shoe {
  const { number, deal } = shoe.layout;
  const { waiting } = feltOf(shoe);
  return {
    ...shoe,
    discards: [...shoe.discards, ...cardsOutIn(deal.filter((entry) => !waiting.includes(entry)))],
    layout: { ...emptyLayout(number, waiting), stage: "cleared" },
  };
}

/** Corrects which cards are out: one that was logged by mistake is still in the shoe, and the real one is not. */
function withRealCards({ discards, burn }: Shoe, read: readonly Card[], real: readonly Card[]): Drawn[] {
  const [kept, added] = [[...discards], [...real]];
  for (const card of read) {
    const at = kept.findIndex(
      (drawn) => drawn.card === card && !burn.cards.some((burned) => burned === drawn),
    );
    if (added.includes(card)) added.splice(added.indexOf(card), 1);
    else if (at >= 0) kept.splice(at, 1);
  }
  return [...added.map((card) => ({ card })), ...kept];
}
