import { DECK } from "../rules/card.js";
import { MOST_DECK_NUMBER } from "../rules/label.js";
import { cardsInOrder } from "./orders.js";
import {
  cardsOfDeck,
  type Deck,
  enrolledDecks,
  formatMeaning,
  isSameFace,
  type Meaning,
  type Tags,
} from "./tags.js";

interface Answer {
  readonly uid: string;
  /** The tags that this one replaced. */
  readonly replaced: Tags;
  readonly isFromEarlierRun?: boolean;
}

export interface Enrolment {
  /** What is asked for, in turn. */
  readonly wanted: readonly Meaning[];
  /** For each one so far: its new tag, or null if it was skipped. */
  readonly answers: readonly (Answer | null)[];
  /** The first deck, when whole ones are being enrolled. */
  readonly deck: Deck | null;
  /** How many of the answers the dealer has confirmed. Absent if the table asks no questions. */
  readonly confirmed?: number;
}

export interface EnrolmentStep {
  readonly enrolment: Enrolment;
  readonly tags: Tags;
}

export function enrolThese(wanted: readonly Meaning[], deck: Deck | null = null): Enrolment {
  return { wanted, answers: [], deck };
}

/** Resumes after the last card that has a tag, since the dealer's pile stopped there. Skipped cards come last. */
export function enrolDeck(tags: Tags, deck: Deck, order: string): Enrolment {
  const cards = cardsInOrder(order) ?? DECK;
  const tagged = cardsOfDeck(tags, deck);
  const from = cards.findLastIndex((card) => tagged.has(card)) + 1;
  const missing = [...cards.slice(from), ...cards.slice(0, from)].filter((card) => !tagged.has(card));
  return enrolThese(
    missing.map((card) => ({ deck, card })),
    deck,
  );
}

/** Also asks for a new deck: the first unused number after the last deck. After 99 comes 1. */
export function addDeck(enrolment: Enrolment, tags: Tags, order: string): Enrolment {
  const inRun = enrolment.wanted.flatMap((meaning) => ("card" in meaning ? [meaning.deck] : []));
  const used = new Set([...enrolledDecks(tags), ...inRun]);
  const last = inRun.findLast((deck) => deck !== "any") ?? 0;
  const numbers = Array.from(
    { length: MOST_DECK_NUMBER },
    (_, index) => ((last + index) % MOST_DECK_NUMBER) + 1,
  );
  const deck = numbers.find((each) => !used.has(each));
  if (deck === undefined) return enrolment;
  return { ...enrolment, wanted: [...enrolment.wanted, ...enrolDeck(tags, deck, order).wanted] };
}

export function nextWanted({ wanted, answers }: Enrolment): Meaning | undefined {
  return wanted[answers.length];
}

/** Gives the next card this tag, unless the tag was just enrolled (a repeat read) or is something else. */
export function enrolTag(
  enrolment: Enrolment,
  tags: Tags,
  uid: string,
): EnrolmentStep | { readonly taken: Meaning } | null {
  const wanted = nextWanted(enrolment);
  const last = enrolment.answers.findLast((answer) => answer !== null);
  if (!wanted || (last?.uid === uid && !last.isFromEarlierRun)) return null;
  const isWanted = (meaning: Meaning): boolean => formatMeaning(meaning) === formatMeaning(wanted);
  const taken = tags.get(uid);
  if (taken && !mayTakeOver(wanted, taken)) return { taken };

  // A card has one tag, so its old one goes. A command may have several.
  const replaced = new Map(
    [...tags].filter(([code, meaning]) => code === uid || ("card" in wanted && isWanted(meaning))),
  );
  const changed = new Map([...tags].filter(([code]) => !replaced.has(code))).set(uid, wanted);
  return { enrolment: { ...enrolment, answers: [...enrolment.answers, { uid, replaced }] }, tags: changed };
}

/** A command's tag may be enrolled again, and a numbered deck's code may become that of every deck. */
function mayTakeOver(wanted: Meaning, taken: Meaning): boolean {
  if ("card" in wanted) return wanted.deck === "any" && isSameFace(wanted, taken);
  return "command" in taken && taken.command === wanted.command;
}

export function skipCard(enrolment: Enrolment, tags: Tags): EnrolmentStep {
  return { enrolment: { ...enrolment, answers: [...enrolment.answers, null] }, tags };
}

export function undoCard(enrolment: Enrolment, tags: Tags): EnrolmentStep {
  const earlier = { ...enrolment, answers: enrolment.answers.slice(0, -1) };
  const answer = enrolment.answers.at(-1);
  if (!answer) return { enrolment: earlier, tags };
  const others = [...tags].filter(([code]) => code !== answer.uid);
  return { enrolment: earlier, tags: new Map([...others, ...answer.replaced]) };
}
