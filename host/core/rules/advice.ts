import { type Card, cardValue, handTotal } from "./card.js";
import { forEachHand, type Stock, sizeOf, valuesOf } from "./odds.js";
import { bankerDraws, playerDraws } from "./tableau.js";

interface Chances {
  readonly win: number;
  readonly tie: number;
}

export interface Advice {
  readonly draw: Chances;
  readonly stand: Chances;
}

interface Knowledge {
  readonly isBanker: boolean;
  readonly own: readonly Card[];
  /** The other hand, with null for each card that is face down. It is known not to be a natural. */
  readonly other: readonly (Card | null)[];
  /** Which totals Player is free to draw or stand on. The usual is none, as in punto banco. */
  readonly playerFree?: "five" | "any";
  /** The cards that the chooser has not seen. */
  readonly unseen: Stock;
}

/** The exact chances after drawing and after standing, if Banker plays as in punto banco, and a free Player draws half of the time. */
export function advise({ isBanker, own, other, unseen, playerFree }: Knowledge): Advice {
  const left = valuesOf(unseen);
  const mine = handTotal(own);
  const sums = { draw: { win: 0, tie: 0, all: 0 }, stand: { win: 0, tie: 0, all: 0 } };
  const addOutcome = (choice: keyof Advice, me: number, them: number, weight: number): void => {
    sums[choice].all += weight;
    if (me % 10 > them % 10) sums[choice].win += weight;
    if (me % 10 === them % 10) sums[choice].tie += weight;
  };
  const forEachCard = (weight: number, visit: (value: number, weight: number) => void): void => {
    const size = sizeOf(left);
    for (const [value, copies] of [...left.entries()].filter(([, copies]) => copies > 0)) {
      left[value] = copies - 1;
      visit(value, (weight * copies) / size);
      left[value] = copies;
    }
  };
  const [first, second, third] = other;
  const playAgainst = (theirs: number, weight: number): void => {
    const playOut = (choice: keyof Advice, drawn: number | null, chance: number): void => {
      const me = mine + (drawn ?? 0);
      if (isBanker || !bankerDraws(theirs, drawn))
        addOutcome(choice, me, theirs + (third ? cardValue(third) : 0), chance);
      else forEachCard(chance, (value, more) => addOutcome(choice, me, theirs + value, more));
    };
    playOut("stand", null, weight);
    forEachCard(weight, (value, chance) => playOut("draw", value, chance));
  };

  if (first && second) playAgainst(handTotal([first, second]), 1);
  else {
    forEachHand(left, (total, deals) => {
      // Banker has seen whether Player drew, which rules out some of Player's totals.
      const isFree = playerFree === "any" || (playerFree === "five" && total === 5);
      const likelihood =
        isBanker && isFree ? 0.5 : Number(!isBanker || playerDraws(total) === Boolean(third));
      if (total < 8 && likelihood > 0) playAgainst(total, likelihood * deals);
    });
  }
  const chances = ({ win, tie, all }: typeof sums.draw): Chances => ({
    win: win / (all || 1),
    tie: tie / (all || 1),
  });
  return { draw: chances(sums.draw), stand: chances(sums.stand) };
}
