import type { Send } from "../readers/source.js";

/** A shorter gap in the cover is the comparator's chatter. The firmware has the same rule. */
const STEADY_GAP_MS = 4;
const LONGEST_MS = 65_535;

/** Sends the table the edges of a card sensor. Covering counts at once, and uncovering once it is steady. */
export class SensorEdges {
  readonly #send: Send;
  #covered = false;
  #changedAt = Number.NEGATIVE_INFINITY;
  #gap: NodeJS.Timeout | undefined;

  constructor(send: Send) {
    this.#send = send;
  }

  /** As the table was last told. */
  get covered(): boolean {
    return this.#covered;
  }

  /** Takes the pin's level, which need not have changed. */
  sample(covered: boolean): void {
    const now = performance.now();
    if (covered) {
      this.close();
      if (!this.#covered) this.#sendEdge(now);
    } else if (this.#covered) {
      this.#gap ??= setTimeout(() => this.#sendEdge(now), STEADY_GAP_MS);
    }
  }

  /** Drops an uncovering that is not yet steady. */
  close(): void {
    clearTimeout(this.#gap);
    this.#gap = undefined;
  }

  #sendEdge(at: number): void {
    const ms = Math.min(Math.round(at - this.#changedAt), LONGEST_MS);
    this.#gap = undefined;
    this.#covered = !this.#covered;
    this.#changedAt = at;
    this.#send({ type: "sensor", covered: this.#covered, ms });
  }
}
