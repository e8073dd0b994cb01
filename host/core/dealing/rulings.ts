import {
  changeCards,
  type Deal,
  isAwaited,
  isInDoubt,
  isLoose,
  replaceCard,
  splitDeal,
  withoutFace,
} from "./deal.js";
import { isSibling, keepLatest, MOST_WAITING } from "./evidence.js";
import type { DealCard } from "./schema.js";

// The dealer's answers to the one question about a card in doubt: which card is it, or was there none?

/** The first card that the dealer can rule on. A read that is still awaited is one, if nothing is in doubt. */
export function firstDoubt(deal: Deal): DealCard | undefined {
  return deal.find(isInDoubt) ?? deal.find(isAwaited);
}

/** OK: the card that was read counts. Loose cards count all together, in their order. */
export function acceptDoubt(deal: Deal, doubt: DealCard): Deal {
  if (doubt.card === null) return deal;
  return changeCards(deal, isLoose(doubt) ? deal.filter(isLoose) : [doubt], { ruling: "counts" });
}

/** UNDO: it is not that card, or there was none. Gives the card that it ruled on too. */
export function denyDoubt(deal: Deal, doubt: DealCard): [Deal, DealCard] {
  const loose = isLoose(doubt) ? deal.findLast(isLoose) : undefined;
  if (loose) return [replaceCard(deal, loose), loose];
  // The dealer counted a card that does not lie where the rules put it.
  if (doubt.left === "counted" && doubt.card === null && !doubt.oneOf)
    return [changeCards(deal, [doubt], { ruling: "aside" }), doubt];
  if (doubt.card !== null && !doubt.oneOf) return [replaceCard(deal, doubt, withoutFace(doubt)), doubt];
  const places = deal.filter((entry) => entry === doubt || isSibling(entry, doubt));
  return [removePlaces(deal, places), doubt];
}

/** The pause before a removed place becomes the pause before the next card. */
export function removePlaces(deal: Deal, places: Deal): Deal {
  const paused = places.findLast(({ afterPause }) => afterPause);
  const next = paused ? deal.slice(deal.indexOf(paused)).filter((entry) => !places.includes(entry)) : [];
  return changeCards(deal, next.slice(0, 1), { afterPause: true }).filter((entry) => !places.includes(entry));
}

/** These cards may be passed again, with no need to cross the sensor. */
export function takeBack(deal: Deal, cards: Deal, extras: Deal = []): Deal {
  const back = deal.flatMap((entry): DealCard[] => {
    if (!cards.includes(entry) || entry.isCutCard) return [entry];
    const { card, tag, left } = entry;
    const wasExtra = extras.includes(entry) || undefined;
    return [{ card, tag, left: left === "awaited" ? "sensed" : left, wasExtra, ruling: "back" }];
  });
  return keepLatest(back, "back", MOST_WAITING);
}

/** With the sensor off, every card that was read counts, and the places that stayed empty do not. */
export function forgetSensor(deal: Deal): Deal {
  const { waiting } = splitDeal(deal);
  const empty = waiting.filter(
    ({ card, left, oneOf, isCutCard }) => !card && left && left !== "counted" && !oneOf && !isCutCard,
  );
  const strays = waiting.filter(({ unsensed }) => unsensed);
  return changeCards(changeCards(deal, empty, { ruling: "aside" }), strays, { unsensed: false });
}
