import { DECK } from "../rules/card.js";
import { cardsInOrder } from "./orders.js";
import { cardsOfDeck, formatMeaning, lookUp, type Meaning, type Tags } from "./tags.js";

export interface Enrolment {
  /** What is asked for, in turn. */
  readonly wanted: readonly Meaning[];
  /** For each one so far: its new tag and the tag that this replaced, or null if it was skipped. */
  readonly answers: readonly ({ readonly uid: string; readonly replaced: string | null } | null)[];
  /** The deck, when a whole one is being enrolled. */
  readonly deck: number | null;
}

export interface EnrolmentStep {
  readonly enrolment: Enrolment;
  readonly tags: Tags;
}

export function enrolThese(wanted: readonly Meaning[], deck: number | null = null): Enrolment {
  return { wanted, answers: [], deck };
}

/** Resumes after the last card that has a tag, since the dealer's pile stopped there. Skipped cards come last. */
export function enrolDeck(tags: Tags, deck: number, order: string): Enrolment {
  const cards = cardsInOrder(order) ?? DECK;
  const tagged = cardsOfDeck(tags, deck);
  const from = cards.findLastIndex((card) => tagged.has(card)) + 1;
  const missing = [...cards.slice(from), ...cards.slice(0, from)].filter((card) => !tagged.has(card));
  return enrolThese(
    missing.map((card) => ({ deck, card })),
    deck,
  );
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
  if (!wanted || enrolment.answers.findLast((answer) => answer !== null)?.uid === uid) return null;
  const isWanted = (meaning: Meaning): boolean => formatMeaning(meaning) === formatMeaning(wanted);
  const taken = lookUp(tags, uid);
  if (taken && ("card" in taken || !isWanted(taken))) return { taken };

  // A card has one tag, so its old one goes. A command may have several.
  const old = "card" in wanted ? [...tags].find(([, meaning]) => isWanted(meaning))?.[0] : undefined;
  const changed = new Map(tags).set(uid, wanted);
  if (old) changed.delete(old);
  return {
    enrolment: {
      ...enrolment,
      answers: [...enrolment.answers, { uid, replaced: taken ? uid : (old ?? null) }],
    },
    tags: changed,
  };
}

export function skipCard(enrolment: Enrolment, tags: Tags): EnrolmentStep {
  return { enrolment: { ...enrolment, answers: [...enrolment.answers, null] }, tags };
}

export function undoCard(enrolment: Enrolment, tags: Tags): EnrolmentStep {
  const earlier = { ...enrolment, answers: enrolment.answers.slice(0, -1) };
  const [answer, meaning] = [enrolment.answers.at(-1), nextWanted(earlier)];
  if (!answer || !meaning) return { enrolment: earlier, tags };
  const changed = new Map(tags);
  changed.delete(answer.uid);
  if (answer.replaced) changed.set(answer.replaced, meaning);
  return { enrolment: earlier, tags: changed };
}
