import {
  changeCards,
  type Deal,
  drawnOf,
  isAwaited,
  isGap,
  isLoose,
  isSameCard,
  isSettled,
  type Ruling,
  replaceCard,
  splitDeal,
  statusOf,
  withoutFace,
} from "./deal.js";
import type { DealCard, Drawn, Evidence, Origin } from "./schema.js";

/** Past this many cards behind a doubt, a device has failed, and more would tell nothing. */
export const MOST_WAITING = 24;
/** This many loose cards in a row are kept until the dealer decides. Later ones are set aside. */
export const MOST_LOOSE = 6;

/** What the shoe or the lesson knows about cards outside this deal. */
export interface Background {
  /** Whether this card cannot be in the shoe. */
  isOut(drawn: Drawn): boolean;
  /** Whether it may be among the discards. */
  mayBeOut(drawn: Drawn): boolean;
  readonly afterPause: boolean;
}

export const NO_BACKGROUND: Background = { isOut: () => false, mayBeOut: () => false, afterPause: false };

/** Evidence that tells nothing new gives back the very same deal. */
export function addEvidence(deal: Deal, evidence: Evidence, background: Background): Deal {
  switch (evidence.type) {
    case "card":
      return addCard(deal, evidence, background);
    case "together":
      return addTogether(deal, evidence, background);
    case "left":
      if (isFull(deal)) return deal;
      return [...deal, { card: null, left: "awaited", afterPause: background.afterPause }];
    case "one-card": {
      const newest = deal.findLast(isAwaited);
      return newest ? replaceCard(deal, newest) : deal;
    }
    case "unread": {
      const oldest = deal.find(isAwaited);
      return oldest ? replaceCard(deal, oldest, { ...oldest, left: "sensed" }) : deal;
    }
    case "laid":
      return addLaidCard(deal, evidence);
  }
}

function isFull(deal: Deal): boolean {
  return splitDeal(deal).waiting.length >= MOST_WAITING;
}

function addCard(before: Deal, read: Drawn & Origin, background: Background): Deal {
  const { card, tag, byReader, watched, filmed, seen } = read;
  const face = { card, tag, byReader, filmed, seen, wasOut: background.isOut(read) };
  // Nearly every card comes when no question is open, and then simply goes last.
  if (!watched && !face.wasOut && before.every(isSettled))
    return [...before, { card, tag, byReader, filmed, seen, afterPause: background.afterPause }];

  const takenBack = before.filter(({ ruling }) => ruling === "back");
  const same = takenBack.filter((entry) => isSameCard(entry, read));
  const itself = same.find(({ overtaken }) => !overtaken) ?? same[0];
  const awaited = watched ? before.findLast(isAwaited) : undefined;

  if (awaited) {
    // If a later place was filled meanwhile, the reads have only come late, and are still in order.
    const others = before.filter((entry) => entry !== awaited && entry !== itself);
    const rest = dealOn(others, read);
    return [...(itself ? rest : giveUpTakenBack(rest)), { ...awaited, ...face, left: "sensed" }];
  }

  // A discard that is swept past the reader must not fill a gap unasked.
  const isSuspect = Boolean(watched) && !itself && background.mayBeOut(read);
  const back = itself ?? (isSuspect ? undefined : takenBack.find((entry) => entry.card === null));
  const earlier = itself ? takenBack.slice(0, takenBack.indexOf(itself)) : [];
  const deal = changeCards(before, earlier, { overtaken: true }).filter((entry) => entry !== back);
  const gaps = deal.filter((entry) => canFill(entry, read, isSuspect));
  const gap = gaps.find(({ oneOf }) => oneOf) ?? gaps[0];
  const { overtaken, wasExtra } = back ?? {};
  if (gap) return fillGap(dealOn(deal, read), gap, { ...face, unsensed: isSuspect, overtaken, wasExtra });

  // Among several cards that are passed again may be one that neither device noticed.
  const isPassedAgain = back !== undefined || (Boolean(watched) && !isSuspect && takenBack.length > 1);
  const unsensed = watched && !isPassedAgain;
  const entry = { ...face, left: back?.left, unsensed, afterPause: background.afterPause };
  if (isLoose(entry)) return addLoose(deal, entry);
  return [...(isPassedAgain ? dealOn(deal, read) : giveUpTakenBack(dealOn(deal, read))), entry];
}

/** A card that is passed by hand answers the first question that it can be the answer to. */
function canFill(entry: DealCard, read: Drawn, isSuspect: boolean): boolean {
  if (!isGap(entry) && !isAwaited(entry)) return false;
  if (entry.oneOf) return entry.card === null && mayBe(entry, read);
  return statusOf(entry) !== "impossible" || !isSuspect;
}

/** Each of the cards that came together fills one place only. */
export function fillGap(deal: Deal, gap: DealCard, face: DealCard & Drawn): Deal {
  const left = gap.left === "awaited" ? "sensed" : gap.left;
  const at = gap.oneOf?.findIndex((each) => isSameCard(each, face)) ?? -1;
  const rest = gap.oneOf?.filter((_, index) => index !== at);
  return deal.map((entry) => {
    if (entry === gap) return { ...withoutFace(gap), ...face, left, unsensed: face.unsensed && !gap.oneOf };
    return isSibling(entry, gap) ? { ...entry, oneOf: rest } : entry;
  });
}

/** Whether both are empty places of the same cards that came together. */
export function isSibling(entry: DealCard, { oneOf }: DealCard): boolean {
  return statusOf(entry) === "unread" && oneOf?.[0] !== undefined && mayBe(entry, oneOf[0]);
}

function addLoose(deal: Deal, entry: DealCard): Deal {
  const loose = deal.filter(isLoose);
  if (entry.tag && loose.some(({ tag }) => tag === entry.tag)) return deal;
  return keepLatest([...deal, loose.length < MOST_LOOSE ? entry : { ...entry, ruling: "aside" }], "aside");
}

/** Loose cards are set aside. One is forgotten if it is the card that came next, or a discard that was not sensed. */
export function dealOn(deal: Deal, next?: Drawn): Deal {
  if (!deal.some(isLoose)) return deal;
  const isForgotten = (entry: DealCard): boolean =>
    Boolean(entry.unsensed) && (Boolean(entry.wasOut) || (next !== undefined && isSameCard(entry, next)));
  const kept = deal.filter((entry) => !isLoose(entry) || !isForgotten(entry));
  return keepLatest(changeCards(kept, kept.filter(isLoose), { ruling: "aside" }), "aside");
}

/** Another card has come, so those that were taken back are not coming. One that the sensor saw stays named. */
function giveUpTakenBack(deal: Deal): Deal {
  if (!deal.some(({ ruling }) => ruling === "back")) return deal;
  const kept = deal.filter(({ ruling, left }) => ruling !== "back" || left === "sensed");
  const back = kept.filter(({ ruling }) => ruling === "back");
  return keepLatest(changeCards(kept, back, { ruling: "aside" }), "aside");
}

/** Forgets the oldest cards with this ruling, so that no deal grows for ever. */
export function keepLatest(deal: Deal, kept: Ruling, most = MOST_LOOSE): Deal {
  let surplus = deal.filter(({ ruling }) => ruling === kept).length - most;
  return deal.filter(({ ruling }) => ruling !== kept || surplus-- <= 0);
}

/** Each of the cards gets an empty place, which only one of them can fill. */
function addTogether(
  deal: Deal,
  { earlier, cards, watched }: Extract<Evidence, { type: "together" }>,
  { isOut, afterPause }: Background,
): Deal {
  const live = deal.filter((entry) => statusOf(entry) !== "gone" && !entry.isCutCard);
  const named = earlier.flatMap((drawn) => live.findLast((entry) => isSameCard(entry, drawn)) ?? []);
  const empty = live.filter(({ card }) => card === null);
  const group = empty.filter((entry) => [...earlier, ...cards].some((drawn) => mayBe(entry, drawn)));
  const fresh = cards.filter((drawn) => !group.some((entry) => mayBe(entry, drawn)));
  const from = live.findIndex((entry) => named.includes(entry));
  const free = empty.filter(
    (entry) => !entry.oneOf && (isAwaited(entry) || ((from >= 0 || !watched) && live.indexOf(entry) > from)),
  );
  const places = live.filter((entry) => [...named, ...group, ...free.slice(0, fresh.length)].includes(entry));

  // Discards that are swept past the reader together were never drawn.
  const mayBeSwept = watched || (named.every(({ wasOut }) => wasOut) && fresh.every(isOut));
  if (mayBeSwept && places.every(isLoose))
    return places.reduce((rest, entry) => replaceCard(rest, entry), deal);
  if (named.length + fresh.length === 0 || (named.length === 0 && isFull(deal))) return deal;

  const oneOf = [...(group[0]?.oneOf ?? []), ...(named as Drawn[]), ...fresh].map(drawnOf);
  const known = places.find(({ left }) => left)?.left;
  const left = known === "awaited" ? "sensed" : known;
  const added = oneOf.slice(places.length).map((): DealCard => ({ card: null, left, oneOf }));
  if (places.length === 0) return [...dealOn(deal), ...changeCards(added, added.slice(0, 1), { afterPause })];
  const emptied = deal.flatMap((entry) => {
    if (!places.includes(entry)) return [entry];
    return [{ ...withoutFace(entry), left, oneOf }, ...(entry === places.at(-1) ? added : [])];
  });
  return dealOn(emptied);
}

function mayBe({ oneOf = [] }: DealCard, drawn: Drawn): boolean {
  return oneOf.some((each) => isSameCard(each, drawn));
}

/** Places that the shoe has passed over are unread. Only a third card's place depends on the other hand. */
function addLaidCard(before: Deal, { hand, index, card }: Extract<Evidence, { type: "laid" }>): Deal {
  const gone = before.filter((entry) => statusOf(entry) === "gone");
  const deal = before.filter((entry) => !gone.includes(entry));
  const place = index < 2 ? 2 * index + Number(hand === "banker") : 4;
  while (deal.length <= Math.min(place, 3))
    deal.push({ card: null, hand: deal.length % 2 === 0 ? "player" : "banker" });

  const at = index < 2 ? place : deal.findIndex((entry, each) => each >= 4 && entry.hand === hand);
  if (at < 0) deal.splice(hand === "player" ? 4 : deal.length, 0, { card, hand });
  // The first word on a card stands. If it was wrong, the shoe's result will differ.
  else if (deal[at]?.card === null) deal[at] = { card, hand };
  return [...gone, ...deal];
}
