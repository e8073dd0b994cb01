import type { Announcement, Lifted } from "./announcements.js";
import { emptyLayout, isFaceUp } from "./layout.js";
import { looseCards } from "./mistakes.js";
import type { Drawn, Repair } from "./moves.js";
import { putBack, type Shoe, type ShoeStep } from "./shoe.js";

/** UNDO and REDO put cards back in the shoe; BURN and VOID leave them out. */
export function repair(shoe: Shoe, kind: Repair): ShoeStep {
  const mended = kind === "undo" || kind === "burn" ? liftLastCard(shoe, kind) : clearCoup(shoe, kind);
  if (!mended) return { shoe, announced: [{ type: "nothing-to-repair" }] };

  const { resultId } = shoe.layout;
  const announced: Announcement[] = [{ type: "repaired", repair: kind, card: mended.card }];
  if (resultId === null || mended.shoe.layout.resultId === resultId) return { shoe: mended.shoe, announced };
  return {
    shoe: { ...mended.shoe, results: shoe.results.filter(({ id }) => id !== resultId) },
    announced: [{ type: "retracted", id: resultId }, ...announced],
  };
}

interface Mended {
  readonly shoe: Shoe;
  readonly card: Lifted;
}

function liftLastCard(shoe: Shoe, kind: "undo" | "burn"): Mended | null {
  const { layout, burn, doubted, cut } = shoe;
  const lift = (
    drawn: Drawn,
    changes: Partial<Shoe>,
    seen = looseCards(shoe, [drawn])[0] !== null,
  ): Mended => ({
    shoe: { ...(kind === "undo" ? putBack(shoe, [drawn]) : shoe), ...changes },
    card: seen ? drawn.card : "face-down",
  });

  const doubt = doubted.at(-1);
  if (doubt) return lift(doubt, { doubted: doubted.slice(0, -1) });
  if (kind === "undo" && cut?.after === shoe.out.length) return { shoe: { ...shoe, cut: null }, card: "cut" };

  const extra = layout.extras.at(-1);
  if (extra) return lift(extra, { layout: { ...layout, extras: layout.extras.slice(0, -1) } });

  const { number, under, turned } = layout;
  const reopened = { ...emptyLayout(number), under, cards: layout.cards, turned };
  if (kind === "undo" && layout.choices.at(-1)?.after === layout.cards.length) {
    return {
      shoe: { ...shoe, layout: { ...reopened, choices: layout.choices.slice(0, -1) } },
      card: "choice",
    };
  }
  const last = layout.cards.at(-1);
  if (last) {
    const cards = layout.cards.slice(0, -1);
    const seen = isFaceUp(shoe, cards.length);
    if (cards.length === 0)
      return lift(last, { layout: shoe.previous ?? emptyLayout(number), previous: null }, seen);
    const choices = layout.choices.filter(({ after }) => after <= cards.length);
    return lift(
      last,
      { layout: { ...reopened, cards, choices, turned: Math.min(turned, cards.length) } },
      seen,
    );
  }

  const onlyBurned = layout.number === 1 && shoe.out.length === burn.cards.length;
  if (kind === "burn" || !onlyBurned) return null;
  if (burn.unseen !== null) return { shoe: { ...shoe, burn: { ...burn, unseen: null } }, card: null };
  const burned = burn.cards.at(-1);
  return burned ? lift(burned, { burn: { ...burn, cards: burn.cards.slice(0, -1) } }, true) : null;
}

function clearCoup(shoe: Shoe, kind: "redo" | "void"): Mended | null {
  const { number, cards, extras } = shoe.layout;
  if (cards.length === 0) return null;
  const rest = kind === "redo" ? putBack(shoe, [...cards, ...extras]) : shoe;
  // With no way back to the coup before, a second press cannot strike a good result.
  return { shoe: { ...rest, layout: emptyLayout(number), previous: null, doubted: [] }, card: null };
}
