import { EventEmitter, once } from "node:events";
import type { Translated } from "../../core/rules/translated.js";
import type { Stored } from "../../core/table/records.js";
import { translate } from "../../present/i18n/problem.js";
import { Backlog, MOST_PENDING } from "./backlog.js";
import type { Disk } from "./disk.js";
import type { End } from "./end-mark.js";

/** A source that can wait, such as a pipe, does so while this much is on its way to a working disk. */
const CAUGHT_UP = 2000;
const RETRY_MS = 1000;
/** A commit that takes longer than this is a fault. The first also waits for the writer to start, which is slow on a small Pi. */
const [STALL_SECONDS, START_SECONDS] = [5, 30];
/** At closing, a commit is given up only after this long. A worn SD card can pause for many seconds. */
export const LAST_WAIT_SECONDS = 120;

interface JournalEvents {
  committed: [entries: readonly Stored[]];
  status: [logging: boolean, detail?: Translated];
  /** A commit has ended or stalled. */
  settled: [];
}

/** Takes entries without ever making the caller wait, and keeps them until the disk has. */
export class Journal extends EventEmitter<JournalEvents> {
  readonly #disk: Disk;
  readonly #backlog: Backlog;
  #stage: "idle" | "writing" | "stalled" | "failed" | "given-up" = "idle";
  #timer: NodeJS.Timeout | undefined;
  #logging = true;
  #appended = 0;

  constructor(disk: Disk, end: End) {
    super();
    // Each request that waits for the disk is a listener.
    this.setMaxListeners(0);
    this.#disk = disk;
    this.#backlog = new Backlog(end);
  }

  /** The entries of one step, which are committed together. */
  append(entries: readonly Stored[], at: number): void {
    this.#backlog.add(entries, at);
    this.#appended += entries.length;
    if (this.#stage !== "idle") return;
    this.#stage = "writing";
    // The outputs show the step before any time is spent on storing it.
    void Promise.resolve().then(() => this.#write());
  }

  /** Whether the disk has failed for so long that nothing but the deal should be added. */
  get isFull(): boolean {
    return this.#backlog.size >= MOST_PENDING;
  }

  /** True once all that has been appended is on disk. False as soon as the disk fails or stalls. */
  async saved(): Promise<boolean> {
    const upTo = this.#appended;
    const isSaved = (): boolean => this.#appended - this.#backlog.size >= upTo;
    while (!isSaved() && this.#stage === "writing") await once(this, "settled");
    return isSaved();
  }

  async caughtUp(): Promise<void> {
    while (this.#stage === "writing" && this.#backlog.size > CAUGHT_UP) await once(this, "settled");
  }

  /** Makes a last try at what is pending, and gives the number of entries and results that are not on disk. */
  async close(): Promise<{ entries: number; results: number }> {
    await this.#written();
    if (this.#stage === "failed") void this.#write();
    await this.#written();
    clearTimeout(this.#timer);
    // Nothing is lost if this fails: the next start reads the write-ahead log.
    if (this.#stage === "idle") await this.#disk.close().catch(() => {});
    const { size, lostResults } = this.#backlog;
    return { entries: size + lostResults, results: this.#backlog.results() + lostResults };
  }

  /** Waits for as long as the disk takes rows, however slowly. */
  async #written(): Promise<void> {
    while (this.#stage === "writing" || this.#stage === "stalled") {
      const limit = setTimeout(() => this.#giveUp(), LAST_WAIT_SECONDS * 1000);
      await once(this, "settled");
      clearTimeout(limit);
    }
  }

  #giveUp(): void {
    this.#stage = "given-up";
    this.emit("settled");
  }

  async #write(): Promise<void> {
    clearTimeout(this.#timer);
    const batch = this.#backlog.batch();
    const { rows } = batch;
    this.#stage = rows.length > 0 ? "writing" : "idle";
    if (rows.length === 0) return;

    const seconds = this.#disk.isStarting() ? START_SECONDS : STALL_SECONDS;
    this.#timer = setTimeout(() => {
      this.#stage = "stalled";
      this.#report(false, (says) => says.diskIsSilent(seconds));
    }, seconds * 1000);
    const failure = await this.#disk.commit(batch).then(
      () => null,
      async (error: unknown) => {
        await this.#disk.noteReached(this.#backlog.reached()).catch(() => {});
        return { error };
      },
    );
    clearTimeout(this.#timer);

    if (failure === null) {
      const committed = this.#backlog.batchDone();
      const { size, lostResults: lost } = this.#backlog;
      void this.#write();
      this.emit("committed", committed);
      this.#report(this.#logging || size === 0, lost > 0 ? (says) => says.resultsLost(lost) : undefined);
    } else {
      this.#stage = "failed";
      this.#timer = setTimeout(() => void this.#write(), RETRY_MS);
      this.#report(false, (says) => says.diskFailed(says.cause(failure.error)));
    }
  }

  #report(logging: boolean, wording: Parameters<typeof translate>[0] | undefined): void {
    const changed = logging !== this.#logging;
    this.#logging = logging;
    if (changed) this.emit("status", logging, wording && translate(wording));
    this.emit("settled");
  }
}
