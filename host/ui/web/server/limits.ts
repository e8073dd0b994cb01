export const MOST_BACKUP_MEGABYTES = 200;

export const LIMITS = {
  bodyBytes: 4096,
  connections: 256,
  /** Open pages, in all and from one address other than this machine's own. */
  streams: 128,
  streamsEach: 16,
  /** Requests from one address: each second, and in one burst. */
  rate: 40,
  burst: 160,
  /** A browser is dropped when this much waits for it, or when it has taken nothing for this long. */
  unreadBytes: 256 * 1024,
  unreadMs: 15_000,
} as const;

const MOST_ADDRESSES = 1000;

/** Keeps a value for each address, and forgets the one that has been quiet longest when it has too many. */
function remember<Value>(values: Map<string, Value>, address: string, value: Value): void {
  values.delete(address);
  values.set(address, value);
  if (values.size > MOST_ADDRESSES) values.delete(values.keys().next().value ?? "");
}

export class RateLimit {
  readonly #buckets = new Map<string, { tokens: number; at: number }>();

  allows(address: string, now = performance.now()): boolean {
    const { tokens, at } = this.#buckets.get(address) ?? { tokens: LIMITS.burst, at: now };
    const left = Math.min(LIMITS.burst, tokens + ((now - at) * LIMITS.rate) / 1000);
    remember(this.#buckets, address, { tokens: left >= 1 ? left - 1 : left, at: now });
    return left >= 1;
  }
}

const FREE_GUESSES = 3;
const LONGEST_WAIT_MS = 60_000;
/** From all addresses together, since a guest can take a new one. */
const MOST_A_MINUTE = 20;

/** Slows the guessing of a PIN or a code: past three wrong ones, each doubles the wait. */
export class Guesses {
  readonly #wrong = new Map<string, { count: number; until: number }>();
  #recent: number[] = [];

  /** Seconds until this address may guess again. */
  wait(address: string, now = performance.now()): number {
    const all = (this.#recent.at(-MOST_A_MINUTE) ?? -LONGEST_WAIT_MS) + LONGEST_WAIT_MS;
    return Math.max(0, Math.ceil((Math.max(all, this.#wrong.get(address)?.until ?? 0) - now) / 1000));
  }

  note(address: string, right: boolean, now = performance.now()): void {
    if (right) {
      this.#wrong.delete(address);
      return;
    }
    const count = (this.#wrong.get(address)?.count ?? 0) + 1;
    const wait = count < FREE_GUESSES ? 0 : Math.min(LONGEST_WAIT_MS, 2000 * 2 ** (count - FREE_GUESSES));
    remember(this.#wrong, address, { count, until: now + wait });
    this.#recent = [...this.#recent, now].slice(-MOST_A_MINUTE);
  }
}
