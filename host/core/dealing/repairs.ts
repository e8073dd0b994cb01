import type { TakenBack } from "./announcements.js";
import { cardsOnFelt } from "./check.js";
import type { Repair } from "./commands.js";
import {
  changeCards,
  type Deal,
  holdsPlace,
  isBehind,
  isInDoubt,
  isLoose,
  replaceCard,
  statusOf,
} from "./deal.js";
import { fillGap } from "./evidence.js";
import { emptyLayout, feltOf, isFaceUp, reopenLayout } from "./layout.js";
import { visibleFaces } from "./mistakes.js";
import { denyDoubt, firstDoubt, takeBack } from "./rulings.js";
import type { DealCard, Drawn } from "./schema.js";
import {
  cardsOutIn,
  changeLayout,
  countOut,
  inMidCoup,
  isImpossible,
  type Shoe,
  type ShoeStep,
  stepTo,
} from "./shoe.js";
import { placesBehind } from "./shown.js";

/** UNDO and REDO put cards back in the shoe. BURN and VOID leave them out. */
export function repair(before: Shoe, kind: Repair): ShoeStep {
  const repaired = kind === "undo" || kind === "burn" ? takeBackLast(before, kind) : clearCoup(before, kind);
  if (!repaired) return stepTo(before, { type: "nothing-to-repair" });
  const { card } = repaired;
  const shoe = limitCut(repaired.shoe, countOut(repaired.shoe));
  return stepTo(
    shoe,
    card === "place" ? { type: "place-removed" } : { type: "repaired", repair: kind, card },
  );
}

/** UNDO can no longer take the cut card back, once a card from before it has gone back in the shoe. */
export function limitCut(shoe: Shoe, cardsOut: number): Shoe {
  const { cut } = shoe;
  return cut && (cut.after ?? 0) > cardsOut ? { ...shoe, cut: { ...cut, after: null } } : shoe;
}

/** The shoe with another deal. If that changes a card of the hands, the coup is open again from that card. */
export function withDeal(shoe: Shoe, deal: Deal): Shoe {
  const { layout, previous } = shoe;
  if (deal === layout.deal) return shoe;
  const live = deal.filter((entry) => statusOf(entry) !== "gone");
  const kept = feltOf(shoe).inHands.findIndex((entry, at) => entry !== live[at]);
  if (layout.stage !== "open" && kept < 0) return changeLayout(shoe, { deal });
  const isSameFelt = layout.counted !== null && cardsOnFelt(deal) === cardsOnFelt(layout.deal);
  if (live.some((entry) => !isLoose(entry)))
    return kept < 0
      ? changeLayout(shoe, { deal, counted: isSameFelt ? layout.counted : null })
      : { ...shoe, layout: reopenLayout(layout, deal, kept) };
  if (!previous) return { ...shoe, layout: emptyLayout(layout.number, deal) };

  // Taking back a coup's only card brings the coup before it back on display.
  const returned = cardsOutIn(previous.deal);
  return {
    ...shoe,
    discards: shoe.discards.filter((drawn) => !returned.includes(drawn)),
    layout: { ...previous, deal: [...previous.deal, ...deal] },
    previous: null,
  };
}

interface Repaired {
  readonly shoe: Shoe;
  readonly card: TakenBack | "place";
}

/** Rules on the first doubt, or else takes back whatever happened last. BURN reaches only cards. */
function takeBackLast(shoe: Shoe, kind: "undo" | "burn"): Repaired | null {
  const { layout, cut } = shoe;
  const { deal, choices } = layout;
  const { inHands, extras } = feltOf(shoe);
  const isUndo = kind === "undo";
  const nameOf = (entry: DealCard): TakenBack => visibleFaces(shoe, [entry])[0] ?? "face-down";
  const without = (entry: DealCard): Shoe =>
    withDeal(shoe, isUndo ? takeBack(deal, [entry]) : changeCards(deal, [entry], { ruling: "burned" }));

  const doubt = firstDoubt(deal);
  if (doubt?.card && !isUndo && holdsPlace(doubt)) return { shoe: without(doubt), card: nameOf(doubt) };
  if (doubt) {
    const [rest, denied] = denyDoubt(deal, doubt);
    return { shoe: withDeal(shoe, rest), card: denied.card ? nameOf(denied) : "place" };
  }
  if (isUndo && cut?.after === countOut(shoe)) return { shoe: { ...shoe, cut: null }, card: "cut" };

  const extra = extras.at(-1);
  if (extra) return { shoe: without(extra), card: nameOf(extra) };
  if (isUndo && choices.at(-1)?.after === inHands.length) {
    const reopened = { ...reopenLayout(layout, deal, inHands.length), choices: choices.slice(0, -1) };
    return { shoe: { ...shoe, layout: reopened }, card: "choice" };
  }
  const last = inHands.at(-1);
  if (!last) return isUndo ? undoBurn(shoe) : null;
  return { shoe: without(last), card: isFaceUp(shoe, inHands.length - 1) ? last.card : "face-down" };
}

function undoBurn(shoe: Shoe): Repaired | null {
  const { burn, layout } = shoe;
  const nothingDealt = layout.number === 1 && countOut(shoe) === burn.cards.length;
  if (!nothingDealt) return null;
  if (burn.unseen !== null) return { shoe: { ...shoe, burn: { ...burn, unseen: null } }, card: null };
  const last = burn.cards.at(-1);
  if (!last) return null;
  const unburned = unburnLast(shoe);
  return { shoe: changeLayout(unburned, { deal: takeBack(unburned.layout.deal, [last]) }), card: last.card };
}

/** The last card of the opening burn is the first of the deal again. */
export function unburnLast(shoe: Shoe): Shoe {
  const { burn, discards, layout } = shoe;
  return {
    ...changeLayout(shoe, { deal: [...burn.cards.slice(-1), ...layout.deal] }),
    burn: { ...burn, cards: burn.cards.slice(0, -1) },
    discards: discards.filter((drawn) => drawn !== burn.cards.at(-1)),
  };
}

function clearCoup(shoe: Shoe, kind: "redo" | "void"): Repaired | null {
  const { number, deal, stage } = shoe.layout;
  const { inHands, extras, waiting } = feltOf(shoe);
  if (inHands.length === 0 && !isBehind(deal) && shoe.layout.counted === null) return null;
  // Places after the last coup of a shoe belong to the next shoe, so that coup is not struck.
  const isNextCoup = stage !== "open" && stage !== "held" && isBehind(deal);
  const dealt = isNextCoup ? [] : [...inHands, ...extras];
  const cards = [...dealt, ...waiting.filter(({ isCutCard }) => !isCutCard)];
  const voided = (entry: DealCard): DealCard[] => {
    if (!cards.includes(entry)) return entry.ruling === "back" ? [] : [entry];
    return entry.card && !isInDoubt(entry) ? [{ ...entry, ruling: "burned" }] : [];
  };
  const cleared = kind === "redo" ? takeBack(deal, cards) : deal.flatMap(voided);
  const wasCounted = shoe.layout.counted !== null || deal.some(({ left }) => left === "counted");
  if (isNextCoup || (inHands.length === 0 && !wasCounted))
    return { shoe: withDeal(shoe, cleared), card: null };
  const rest = cleared.filter(({ ruling }) => ruling !== "aside");
  // Forget the previous coup, so that a second press cannot strike a good result.
  return { shoe: { ...shoe, layout: emptyLayout(number, rest), previous: null }, card: null };
}

/** The last place, counted from 1, at which a missed card can go into the coup on display. 0 if it has none. */
export function lastPlaceToInsert(shoe: Shoe): number {
  const { inHands, waiting } = feltOf(shoe);
  const isBlocked = waiting.some((entry) => statusOf(entry) !== "stray");
  // A casino shoe reports every card with its place, so none can be missed unnoticed.
  if (shoe.layout.stage === "cleared" || isBlocked || shoe.settings.followsShoe) return 0;
  return inMidCoup(shoe) ? inHands.length + 1 : inHands.length;
}

/** The empty place that is this card of the deal, counted from 1. */
export function emptyPlaceAt(shoe: Shoe, at: number): DealCard | undefined {
  const { inHands, extras, waiting } = feltOf(shoe);
  const places = isBehind(shoe.layout.deal) ? placesBehind(shoe) : waiting;
  const place = places[at - inHands.length - extras.length - 1];
  return place && holdsPlace(place) && statusOf(place) !== "settled" ? place : undefined;
}

/**
 * Puts a card that the reader missed at its place in the deal. Null is a place for it.
 * Choices that were made after that place are asked for again, because they were made on other hands.
 */
export function insertCard(shoe: Shoe, drawn: Drawn | null, at: number): Shoe {
  const { layout } = shoe;
  const place = emptyPlaceAt(shoe, at);
  if (place && drawn) return withDeal(shoe, fillGap(layout.deal, place, { ...drawn, ruling: "counts" }));
  if (at < 1 || at > lastPlaceToInsert(shoe)) return shoe;

  const { inHands, extras } = feltOf(shoe);
  const entry: DealCard = drawn
    ? { ...drawn, wasOut: isImpossible(shoe, drawn), ruling: "counts" }
    : { card: null, oneOf: [] };
  const [next, ...later] = [...inHands.slice(at - 1), ...extras];
  // The missed card may be one that was read, and then set aside or called a stray.
  const others = layout.deal.filter(
    (each) => each.card !== entry.card || !(isLoose(each) || each.ruling === "aside"),
  );
  // Only the dealer knows whether cards that are left over were overdrawn, or began the next coup.
  const deal = next
    ? changeCards(replaceCard(others, next, entry, { ...next, early: true }), later, { early: true })
    : others.toSpliced(others.indexOf(inHands.at(-1) as DealCard) + 1, 0, entry);
  return { ...shoe, layout: reopenLayout(layout, deal, at - 1) };
}
