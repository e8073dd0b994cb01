import { ticks } from "./decoder.js";

/** A resting tag can miss several reads in a row. It has left only after this long. */
const GONE = ticks(300);
/** Tags that arrive within 100 ms may have been pulled together. The second may miss its first two polls. */
const CLOSE_BEHIND = ticks(150);

interface FieldOptions {
  /** A tag has left when this many others have come since. */
  readonly mostTags: number;
  /** It has also left when its time is up and it has missed this many polls. */
  readonly missedPolls: number;
  /** A tag is part of a collision only after this many reads, on a reader whose noise can look like a tag. */
  readonly readsToTrust: number;
}

interface Sighting {
  /** The tags that have just come. */
  readonly arrived: readonly string[];
  /** Tags that have just shown that they were pulled together, in the order of arrival. */
  readonly together: readonly string[];
}

interface Presence {
  readonly uid: string;
  readonly arrivedAt: number;
  seenAt: number;
  lastPoll: number;
  reads: number;
  collided: boolean;
}

/** Which tags are at the antenna, so that one which rests or flickers there counts once. */
export class Field {
  readonly #options: FieldOptions;
  /** In the order of arrival. */
  #tags: Presence[] = [];
  #now = 0;
  #poll = 0;

  constructor(options: FieldOptions) {
    this.#options = options;
  }

  get isEmpty(): boolean {
    return this.#tags.length === 0;
  }

  /** Takes one poll's tags. */
  see(uids: readonly string[]): Sighting {
    this.#poll++;
    if (uids.length === 0) return { arrived: [], together: [] };
    const arrived = [...new Set(uids)].filter((uid) => !this.#tags.some((tag) => tag.uid === uid));
    for (const uid of arrived) {
      const now = this.#now;
      this.#tags.push({ uid, arrivedAt: now, seenAt: now, lastPoll: this.#poll, reads: 0, collided: false });
    }
    const seen = this.#tags.filter(({ uid }) => uids.includes(uid));
    for (const tag of seen) tag.reads++;
    const together = this.#findTogether(seen);
    for (const tag of together) tag.collided = true;
    for (const tag of seen) {
      tag.seenAt = this.#now;
      tag.lastPoll = this.#poll;
    }
    const newest = this.#tags.toSorted((one, other) => other.lastPoll - one.lastPoll);
    this.#tags = this.#tags.filter((tag) => newest.indexOf(tag) < this.#options.mostTags);
    return { arrived, together: together.map(({ uid }) => uid) };
  }

  tick(): void {
    this.#now++;
    this.#tags = this.#tags.filter(
      ({ seenAt, lastPoll }) =>
        this.#now - seenAt <= GONE || this.#poll - lastPoll < this.#options.missedPolls,
    );
  }

  #findTogether(seen: readonly Presence[]): Presence[] {
    const trusted = this.#tags.filter(({ reads }) => reads >= this.#options.readsToTrust);
    // A reader may hear one tag at a time. A tag that it heard just before and after another never left.
    const sawBoth = (tag: Presence, other: Presence): boolean =>
      seen.includes(tag) &&
      (seen.includes(other) || (other.lastPoll > tag.lastPoll && this.#now - tag.seenAt <= CLOSE_BEHIND));
    const isNewPair = (one: Presence, other: Presence): boolean =>
      one !== other &&
      !(one.collided && other.collided) &&
      Math.abs(one.arrivedAt - other.arrivedAt) <= CLOSE_BEHIND &&
      (sawBoth(one, other) || sawBoth(other, one));
    return trusted.filter((one) => trusted.some((other) => isNewPair(one, other)));
  }
}
