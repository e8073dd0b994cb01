import { DECK, suitOf } from "../rules/card.js";
import { type Enrolment, type EnrolmentStep, nextWanted, undoCard } from "./enrolment.js";
import { cardsInOrder } from "./orders.js";
import { type CardMeaning, formatMeaning, type Meaning, type Tags, tagOf } from "./tags.js";

// If two cards stick together, every later tag gets the wrong face. Only a person can see that, so the
// table asks after each suit. Until the answer is yes, the tags of that suit are doubtful.

/** The card that the dealer passed last, as the table has it. */
export interface SuitQuestion {
  readonly uid: string;
  readonly meaning: CardMeaning;
}

/** Turns the questions on. If an earlier run stopped in mid-suit, its tags of that suit are doubtful too. */
export function withQuestions(enrolment: Enrolment, tags: Tags, order: string): Enrolment {
  const earlier = earlierInSuit(nextWanted(enrolment), tags, order);
  const names = earlier.map(formatMeaning);
  const rest = enrolment.wanted.filter((meaning) => !names.includes(formatMeaning(meaning)));
  const answers = earlier.map((meaning) => {
    const uid = tagOf(tags, meaning);
    return uid ? { uid, replaced: new Map(), isFromEarlierRun: true } : null;
  });
  return { ...enrolment, wanted: [...earlier, ...rest], answers, confirmed: 0 };
}

function earlierInSuit(first: Meaning | undefined, tags: Tags, order: string): CardMeaning[] {
  if (!first || !("card" in first)) return [];
  const cards = (cardsInOrder(order) ?? DECK).map((card) => ({ deck: first.deck, card }));
  const place = cards.findIndex(({ card }) => card === first.card);
  // A card that was skipped lies among cards that are done, and nothing is wrong with those.
  const wasSkipped = cards.slice(place).some((meaning) => tagOf(tags, meaning));
  return wasSkipped ? [] : cards.slice(0, place).filter((meaning) => isSameSuit(meaning, first));
}

function isSameSuit(one: Meaning | undefined, other: Meaning | undefined): boolean {
  if (!one || !other || !("card" in one) || !("card" in other)) return false;
  return one.deck === other.deck && suitOf(one.card) === suitOf(other.card);
}

/** Whether a suit has ended, and has not been confirmed. */
export function hasSuitEnded({ wanted, answers, confirmed }: Enrolment): boolean {
  if (confirmed === undefined || answers.length === confirmed) return false;
  return !isSameSuit(wanted[answers.length - 1], wanted[answers.length]);
}

/** Null if every card of the suit was skipped. */
export function questionFor({ wanted, answers, confirmed = 0 }: Enrolment): SuitQuestion | null {
  const place = answers.findLastIndex((answer) => answer !== null);
  const [answer, meaning] = [answers[place], wanted[place]];
  return place >= confirmed && answer && meaning && "card" in meaning ? { uid: answer.uid, meaning } : null;
}

export function confirmSuit(enrolment: Enrolment): Enrolment {
  return { ...enrolment, confirmed: enrolment.answers.length };
}

/** Whether there is a doubtful card to take back. What the dealer has confirmed stays. */
export function canUndo({ answers, confirmed = 0 }: Enrolment): boolean {
  return answers.length > confirmed;
}

/** Goes back to the last good point. */
export function forgetSuit(enrolment: Enrolment, tags: Tags): EnrolmentStep {
  let step = { enrolment, tags };
  while (canUndo(step.enrolment)) step = undoCard(step.enrolment, step.tags);
  return step;
}
