import type { Card } from "../rules/card.js";
import type { Announcement } from "./announcements.js";
import type { Drawn, Repair } from "./moves.js";
import { emptyLayout, putBack, type Shoe, type ShoeStep } from "./shoe.js";

/** UNDO and REDO put cards back in the shoe; BURN and VOID leave them out. */
export function repair(shoe: Shoe, kind: Repair): ShoeStep {
  const mended = kind === "undo" || kind === "burn" ? liftLastCard(shoe, kind) : clearCoup(shoe, kind);
  if (!mended) return { shoe, announced: [{ type: "nothing-to-repair" }] };

  const { resultId } = shoe.layout;
  const announced: Announcement[] = [{ type: "repaired", repair: kind, card: mended.card }];
  if (resultId !== null && mended.shoe.layout.resultId !== resultId)
    announced.unshift({ type: "retracted", id: resultId });
  return { shoe: mended.shoe, announced };
}

interface Mended {
  readonly shoe: Shoe;
  readonly card: Card | "cut" | null;
}

function liftLastCard(shoe: Shoe, kind: "undo" | "burn"): Mended | null {
  const { layout, burn, doubted, cut } = shoe;
  const lift = (drawn: Drawn, changes: Partial<Shoe>): Mended => ({
    shoe: { ...(kind === "undo" ? putBack(shoe, [drawn]) : shoe), ...changes },
    card: drawn.card,
  });

  const doubt = doubted.at(-1);
  if (doubt) return lift(doubt, { doubted: doubted.slice(0, -1) });
  if (kind === "undo" && cut?.after === shoe.out.length) return { shoe: { ...shoe, cut: null }, card: "cut" };

  const extra = layout.extras.at(-1);
  if (extra) return lift(extra, { layout: { ...layout, extras: layout.extras.slice(0, -1) } });

  const last = layout.cards.at(-1);
  if (last) {
    const cards = layout.cards.slice(0, -1);
    if (cards.length === 0 && shoe.previous) return lift(last, { layout: shoe.previous, previous: null });
    return lift(last, { layout: { ...emptyLayout(layout.number), cards } });
  }

  const onlyBurned = layout.number === 1 && shoe.out.length === burn.cards.length;
  if (kind === "burn" || !onlyBurned) return null;
  if (burn.unseen !== null) return { shoe: { ...shoe, burn: { ...burn, unseen: null } }, card: null };
  const burned = burn.cards.at(-1);
  return burned ? lift(burned, { burn: { ...burn, cards: burn.cards.slice(0, -1) } }) : null;
}

function clearCoup(shoe: Shoe, kind: "redo" | "void"): Mended | null {
  const { number, cards, extras } = shoe.layout;
  if (cards.length === 0) return null;
  const rest = kind === "redo" ? putBack(shoe, [...cards, ...extras]) : shoe;
  // With no way back to the coup before, a second press cannot strike a good result.
  return { shoe: { ...rest, layout: emptyLayout(number), previous: null, doubted: [] }, card: null };
}
