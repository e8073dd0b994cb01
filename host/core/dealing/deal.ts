import { type Card, rankOf } from "../rules/card.js";
import type { DealCard, Drawn, Settings } from "./schema.js";

export type Ruling = NonNullable<DealCard["ruling"]>;

/** The cards of a coup and any that follow it, in the order in which they left the shoe. */
export type Deal = readonly DealCard[];

export type SettledCard = DealCard & Drawn;

type Status = "settled" | "cut" | "awaited" | "unread" | "stray" | "impossible" | "gone";

export function statusOf(entry: DealCard): Status {
  const { ruling } = entry;
  if (ruling) return ruling === "counts" || ruling === "next" ? "settled" : "gone";
  if (entry.isCutCard) return "cut";
  if (entry.card === null) return entry.left === "awaited" ? "awaited" : "unread";
  if (entry.unsensed) return "stray";
  return entry.wasOut ? "impossible" : "settled";
}

export function isSettled(entry: DealCard): entry is SettledCard {
  return statusOf(entry) === "settled";
}

export function isAwaited(entry: DealCard): boolean {
  return statusOf(entry) === "awaited";
}

export function isInDoubt(entry: DealCard): boolean {
  const status = statusOf(entry);
  return status === "unread" || status === "stray" || status === "impossible";
}

/** Whether a card is known to be there, whichever it is. Later cards then cannot move up into its place. */
export function holdsPlace({ left, oneOf, hand }: DealCard): boolean {
  return left !== undefined || oneOf !== undefined || hand !== undefined;
}

/** A card in doubt that may never have left the shoe. Dealing on sets it aside. */
export function isLoose(entry: DealCard): boolean {
  return isInDoubt(entry) && !holdsPlace(entry);
}

/** A card in doubt that the cards after it must wait for. */
export function isGap(entry: DealCard): boolean {
  return isInDoubt(entry) && holdsPlace(entry);
}

/** The cards that are settled from the start of the deal, and the rest. Those that were ruled out are in neither. */
export function splitDeal(deal: Deal): { settled: SettledCard[]; waiting: DealCard[] } {
  const [settled, waiting]: [SettledCard[], DealCard[]] = [[], []];
  for (const entry of deal) {
    if (waiting.length === 0 && isSettled(entry)) settled.push(entry);
    else if (statusOf(entry) !== "gone") waiting.push(entry);
  }
  return { settled, waiting };
}

/** Whether the hands lack a card that has left the shoe. One that is only on its way to the reader does not count. */
export function isBehind(deal: Deal): boolean {
  return splitDeal(deal).waiting.some((entry) => !isAwaited(entry) && !isLoose(entry));
}

/** The card alone, without the other fields of a move or a reading. */
export function drawnOf({ card, tag }: Drawn): Drawn {
  return tag === undefined ? { card } : { card, tag };
}

/** A card that was tapped on a page has no label, and matches by its face. */
export function isSameCard(one: Pick<DealCard, "card" | "tag">, other: Drawn): boolean {
  return one.tag && other.tag ? one.tag === other.tag : one.card === other.card;
}

/** The place that a card holds, with nothing known about which card it is. */
export function withoutFace({ left, oneOf, hand, afterPause }: DealCard): DealCard {
  return { card: null, left, oneOf, hand, afterPause };
}

export function replaceCard(deal: Deal, old: DealCard, ...fresh: DealCard[]): Deal {
  return deal.flatMap((entry) => (entry === old ? fresh : [entry]));
}

export function changeCards(deal: Deal, cards: Deal, changes: Partial<DealCard>): Deal {
  if (cards.length === 0) return deal;
  return deal.map((entry) => (cards.includes(entry) ? { ...entry, ...changes } : entry));
}

/** A table that takes no suits drops any that it is given, so that its shoe never holds both kinds of card. */
export function cardAtTable({ suits }: Settings, card: Card): Card {
  return suits ? card : rankOf(card);
}
