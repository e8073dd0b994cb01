import type { DeckCheck } from "./deck-check.js";
import { type CardMeaning, formatMeaning, type Tags, tagOf } from "./tags.js";

// A tag that is known to name the wrong card is taken from that card at once. If the check then stops,
// the tag is an unknown card, which alerts. It is never given a face that the dealer has not named.

export interface CheckStep {
  readonly check: DeckCheck;
  readonly tags: Tags;
}

/** Takes the tag from its card, and out of the count. */
export function liftTag({ check, tags }: CheckStep, uid: string, was: CardMeaning): CheckStep {
  const others = new Map(tags);
  others.delete(uid);
  const seen = check.seen.filter((read) => !("card" in read && read.uid === uid));
  return { check: { ...check, seen, lifted: [...check.lifted, { uid, was }] }, tags: others };
}

/** Gives the tag to this card. The tag that the card had must be on another card, so it is lifted. */
export function giveTag(step: CheckStep, uid: string, meaning: CardMeaning): CheckStep {
  const old = tagOf(step.tags, meaning);
  const { check, tags } = old ? liftTag(step, old, meaning) : step;
  const tag = meaning.deck === "any" ? undefined : formatMeaning(meaning);
  return {
    check: { ...check, seen: [...check.seen, { card: meaning.card, tag, uid }] },
    tags: new Map(tags).set(uid, meaning),
  };
}

/** The cards that have lost their tag in this check, and have no new one yet. The latest is last. */
export function untaggedCards({ check, tags }: CheckStep): CardMeaning[] {
  const cards = new Map(check.lifted.map(({ was }) => [formatMeaning(was), was]));
  return [...cards.values()].filter((meaning) => !tagOf(tags, meaning));
}

/** For a tag that was lifted: the card that it is likely to be on. After a swap, that is the other card. */
export function likelyCard(step: CheckStep, uid: string): CardMeaning | undefined {
  const was = step.check.lifted.findLast((lifted) => lifted.uid === uid)?.was;
  return was && (untaggedCards(step).findLast(({ deck }) => deck === was.deck) ?? was);
}
