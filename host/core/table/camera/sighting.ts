// A camera sees a state, and not events: each sighting says all that lies in the hands' areas.

import type { Deal } from "../../dealing/deal.js";
import { type Card, rankOf } from "../../rules/card.js";
import { type Coup, handOf, mustChoose } from "../../rules/coup.js";
import type { HandName } from "../../rules/game.js";

export interface Sighted {
  /** It stays the same while the card lies on the felt, wherever it is moved. */
  readonly id: number;
  readonly hand: HandName;
  /** Null if the camera is not sure which card it is. */
  readonly card: Card | "back" | null;
  /** For an unsure card, the faces that are most like it. */
  readonly likely: readonly Card[];
  /** Higher for a card that came to its hand later. Cards that came together have the same. */
  readonly came: number;
}

export interface Sighting {
  readonly type: "sighting";
  /** A witness checks another reader's cards. Otherwise the camera is the reader. */
  readonly isWitness: boolean;
  /** Null while the camera cannot see. */
  readonly cards: readonly Sighted[] | null;
}

type FeltCode = "unsure-card" | "card-gone" | "wrong-hand" | "third-unknown" | "extra-card" | "felt-differs";

/** What lies on the felt does not fit the deal. */
export interface FeltDoubt {
  readonly code: FeltCode;
  readonly hand: HandName;
  readonly card: Card | null;
  /** The sighted card that it is about, if it is about one. */
  readonly sighted: Pick<Sighted, "id" | "likely"> | null;
  /** Whether OK is an answer. */
  readonly canAccept: boolean;
}

/** The dealer's word on a sighted card. It holds until the camera is sure of another face than it was then. */
export interface Correction {
  readonly was: Sighted["card"];
  readonly changes: Partial<Sighted> & { readonly isNoCard?: boolean };
}

export interface Camera extends Omit<Sighting, "type"> {
  /** The ids of cards that belong to a coup that is over. */
  readonly spent: readonly number[];
  readonly corrections: Readonly<Record<number, Correction>>;
  /** The dealer has accepted the order of the cards that came up to this time. */
  readonly acceptedUpTo: number;
  /** The dealer finishes this coup without the camera. */
  readonly isOverruled: boolean;
  /** The finished deal for whose cards a witness has waited long enough. */
  readonly overdue: Deal | null;
  readonly doubt: FeltDoubt | null;
  /** The hand of each card that lies face down and is in no hand of the deal yet. */
  readonly backs: readonly HandName[];
}

export const NOTHING_NOTED = {
  spent: [],
  corrections: {},
  acceptedUpTo: 0,
  isOverruled: false,
  overdue: null,
  doubt: null,
  backs: [],
} as const;

export function isFeltDoubt(mistake: { readonly code: string }): mistake is FeltDoubt {
  return "sighted" in mistake;
}

export function doubtAbout(
  code: FeltCode,
  { id, hand, card, likely }: Sighted,
  canAccept = false,
): FeltDoubt {
  return { code, hand, card: card === "back" ? null : card, sighted: { id, likely }, canAccept };
}

export function isWatching(camera: Camera | null): camera is Camera {
  return Boolean(camera?.cards && !camera.isOverruled);
}

/** The cards as the dealer has corrected them, in the order in which they came. */
export function lyingCards({ cards, corrections }: Camera, takesSuits: boolean): Sighted[] {
  const corrected = (cards ?? []).flatMap((sighted): Sighted[] => {
    const correction = corrections[sighted.id];
    const changes = correction && [correction.was, null].includes(sighted.card) ? correction.changes : {};
    const { card, ...rest } = { ...sighted, ...changes };
    return changes.isNoCard
      ? []
      : [{ ...rest, card: card && card !== "back" && !takesSuits ? rankOf(card) : card }];
  });
  return corrected.sort((one, other) => one.came - other.came);
}

/** A card of the deal. With no hand, it may lie on any. */
interface Expected {
  readonly hand?: HandName;
  readonly card: Card;
}

export function cardsOfHands({ hands }: Coup): Required<Expected>[] {
  return hands.flatMap(({ name, cards }) => cards.map((card) => ({ hand: name, card })));
}

/** Pairs the deal's cards with those on the felt. `fresh` lie there unexpected, and `missing` do not lie there. */
export function compare<Each extends Expected>(
  expected: readonly Each[],
  lying: readonly Sighted[],
): { matched: Sighted[]; fresh: Sighted[]; missing: Each[] } {
  const matched: Sighted[] = [];
  const missing = expected.filter(({ hand, card }) => {
    const found = lying.find(
      (each) => each.card === card && each.hand === (hand ?? each.hand) && !matched.includes(each),
    );
    if (found) matched.push(found);
    return !found;
  });
  return { matched, fresh: lying.filter((each) => !matched.includes(each)), missing };
}

/** Which of the fresh cards the rules take next, or why none can be taken. Undefined while they wait. */
export function nextOnFelt(
  coup: Coup,
  fresh: readonly Sighted[],
  acceptedUpTo: number,
): Sighted | FeltDoubt | undefined {
  const [earliest] = fresh;
  const unsure = fresh.find(({ card }) => card === null);
  if (unsure) return doubtAbout("unsure-card", unsure);
  if (!earliest || mustChoose(coup)) return undefined;
  if (!coup.next) return doubtAbout("extra-card", earliest);

  const own = fresh.filter(({ hand }) => hand === coup.next);
  const [first] = own;
  if (!first) return doubtAbout("wrong-hand", earliest);
  if (earliest.came < Math.floor(first.came) && first.came > acceptedUpTo && earliest.hand !== first.hand)
    return doubtAbout("wrong-hand", earliest, true);
  if (first.card === "back") return undefined;
  // Which two cards came first does not matter, but which came third does.
  const held = handOf(coup, coup.next).cards.length;
  const [before, third] = own.slice(Math.max(0, 1 - held));
  return third && third.came === before?.came ? doubtAbout("third-unknown", third) : first;
}
