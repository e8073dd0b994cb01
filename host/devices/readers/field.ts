import { ticks } from "./decoder.js";

/** A resting tag can miss several reads in a row. It has left only after this long. */
const GONE = ticks(300);

/** Which tags are at the antenna, so that one which rests or flickers there counts once. */
export class Field {
  readonly #most: number;
  readonly #misses: number;
  /** Oldest first. */
  readonly #tags = new Map<string, { ticks: number; misses: number }>();

  /** A tag has left when `most` others have come since, or its time is up and it missed `misses` polls. */
  constructor(most: number, misses = 0) {
    this.#most = most;
    this.#misses = misses;
  }

  get isEmpty(): boolean {
    return this.#tags.size === 0;
  }

  /** Takes one poll's tags, and gives those that have just come. */
  see(uids: readonly string[]): string[] {
    const fresh = [...new Set(uids)].filter((uid) => !this.#tags.has(uid));
    for (const absence of this.#tags.values()) absence.misses++;
    for (const uid of uids) {
      this.#tags.delete(uid);
      this.#tags.set(uid, { ticks: 0, misses: 0 });
    }
    for (const uid of [...this.#tags.keys()].slice(0, -this.#most)) this.#tags.delete(uid);
    return fresh;
  }

  tick(): void {
    for (const [uid, absence] of this.#tags) {
      if (++absence.ticks > GONE && absence.misses >= this.#misses) this.#tags.delete(uid);
    }
  }
}
