import type { Announcement, TakenBack } from "./announcements.js";
import { emptyLayout, firstCardsOf, isFaceUp } from "./layout.js";
import { visibleFaces } from "./mistakes.js";
import type { Drawn, Repair } from "./moves.js";
import { putBack, type Shoe, type ShoeStep } from "./shoe.js";

/** UNDO and REDO put cards back in the shoe. BURN and VOID leave them out. */
export function repair(shoe: Shoe, kind: Repair): ShoeStep {
  const repaired = kind === "undo" || kind === "burn" ? takeBackLast(shoe, kind) : clearCoup(shoe, kind);
  if (!repaired) return { shoe, announced: [{ type: "nothing-to-repair" }] };

  const { resultId } = shoe.layout;
  const announced: Announcement[] = [{ type: "repaired", repair: kind, card: repaired.card }];
  if (resultId === null || repaired.shoe.layout.resultId === resultId)
    return { shoe: repaired.shoe, announced };
  return {
    shoe: { ...repaired.shoe, results: shoe.results.filter(({ id }) => id !== resultId) },
    announced: [{ type: "retracted", id: resultId }, ...announced],
  };
}

interface Repaired {
  readonly shoe: Shoe;
  readonly card: TakenBack;
}

/** Takes back whatever happened last. BURN reaches only cards, and not those of the opening burn. */
function takeBackLast(shoe: Shoe, kind: "undo" | "burn"): Repaired | null {
  const { layout, doubted, cut } = shoe;
  const isUndo = kind === "undo";
  const takeBack = (drawn: Drawn, changes: Partial<Shoe>, isSeen: boolean): Repaired => ({
    shoe: { ...(isUndo ? putBack(shoe, [drawn]) : shoe), ...changes },
    card: isSeen ? drawn.card : "face-down",
  });
  const isLooseSeen = (drawn: Drawn): boolean => visibleFaces(shoe, [drawn])[0] !== null;

  const doubt = doubted.at(-1);
  if (doubt) return takeBack(doubt, { doubted: doubted.slice(0, -1) }, isLooseSeen(doubt));
  if (isUndo && cut?.after === shoe.out.length) return { shoe: { ...shoe, cut: null }, card: "cut" };

  const extra = layout.extras.at(-1);
  if (extra)
    return takeBack(extra, { layout: { ...layout, extras: layout.extras.slice(0, -1) } }, isLooseSeen(extra));

  const count = layout.cards.length;
  if (isUndo && layout.choices.at(-1)?.after === count) {
    const reopened = { ...firstCardsOf(layout, count), choices: layout.choices.slice(0, -1) };
    return { shoe: { ...shoe, layout: reopened }, card: "choice" };
  }

  const last = layout.cards.at(-1);
  if (!last) return isUndo ? undoBurn(shoe) : null;
  // Taking back a coup's only card brings the coup before it back on display.
  const changes =
    count > 1
      ? { layout: firstCardsOf(layout, count - 1) }
      : {
          layout: shoe.previous ?? { ...emptyLayout(layout.number), setAside: layout.setAside },
          previous: null,
        };
  return takeBack(last, changes, isFaceUp(shoe, count - 1));
}

function undoBurn(shoe: Shoe): Repaired | null {
  const { burn, layout, out } = shoe;
  const nothingDealt = layout.number === 1 && out.length === burn.cards.length;
  if (!nothingDealt) return null;
  if (burn.unseen !== null) return { shoe: { ...shoe, burn: { ...burn, unseen: null } }, card: null };
  const last = burn.cards.at(-1);
  if (!last) return null;
  return {
    shoe: { ...putBack(shoe, [last]), burn: { ...burn, cards: burn.cards.slice(0, -1) } },
    card: last.card,
  };
}

function clearCoup(shoe: Shoe, kind: "redo" | "void"): Repaired | null {
  const { number, cards, extras } = shoe.layout;
  if (cards.length === 0) return null;
  const rest = kind === "redo" ? putBack(shoe, [...cards, ...extras]) : shoe;
  // Forget the previous coup, so that a second press cannot strike a good result.
  return { shoe: { ...rest, layout: emptyLayout(number), previous: null, doubted: [] }, card: null };
}
