import { EventEmitter } from "node:events";
import type { Entry } from "../dealing/announcements.js";
import { messageOf } from "../files/errors.js";
import type { Disk } from "./disk.js";
import { formatEntry, type Row } from "./format.js";

/** About 7,000 coups: more than a day of the fastest dealing. */
export const MOST_PENDING = 50_000;
/** A source that can wait, such as a pipe, does so while this much is on its way to a working disk. */
const BACKLOG = 2000;
const RETRY_MS = 1000;
const STALL_MS = 5000;

interface Pending {
  readonly entry: Entry;
  readonly seq: number;
  readonly at: number;
  readonly shoe: number;
}

interface JournalEvents {
  committed: [entries: readonly Entry[]];
  status: [logging: boolean, detail?: string];
  /** A commit has ended, well or badly. */
  settled: [];
}

/** Takes entries without ever making the caller wait, and keeps them until the disk has. */
export class Journal extends EventEmitter<JournalEvents> {
  readonly #disk: Disk;
  #seq: number;
  #shoe: number;
  #pending: Pending[] = [];
  /** How many of the pending entries the disk is working on. */
  #sent = 0;
  #timer: NodeJS.Timeout | undefined;
  #logging = true;
  #lostResults = 0;

  constructor(disk: Disk, lastSeq: number, lastShoe: number) {
    super();
    this.#disk = disk;
    this.#seq = lastSeq;
    this.#shoe = lastShoe;
  }

  /** The entries of one step, which are committed together. */
  append(entries: readonly Entry[], at: number): void {
    for (const entry of entries) {
      if (entry.type === "shoe") {
        if (this.#pending.length >= MOST_PENDING) this.#dropShoe();
        this.#shoe = entry.shoe;
      }
      this.#pending.push({ entry, seq: ++this.#seq, at, shoe: this.#shoe });
    }
    if (this.#timer === undefined) void this.#write();
  }

  async caughtUp(): Promise<void> {
    while (this.#logging && this.#pending.length > BACKLOG) await this.#settled();
  }

  /** Makes a last try at what is pending, and gives the number of entries and results that are not on disk. */
  async close(): Promise<{ entries: number; results: number }> {
    while (this.#sent > 0) if (!(await this.#settled()) && this.#sent > 0) return this.#unwritten();
    await Promise.race([this.#write(), this.#settled()]);
    clearTimeout(this.#timer);
    // Nothing is lost if this fails: the next start reads the write-ahead log.
    if (this.#pending.length === 0) await this.#disk.close().catch(() => {});
    return this.#unwritten();
  }

  #unwritten(): { entries: number; results: number } {
    return {
      entries: this.#pending.length + this.#lostResults,
      results: resultsIn(this.#pending) + this.#lostResults,
    };
  }

  /** Resolves at the end of the next commit with true, or with false if the disk has stalled. */
  #settled(): Promise<boolean> {
    return new Promise((resolve) => {
      const done = (ended: boolean): void => {
        clearTimeout(stall);
        this.off("settled", onSettled);
        resolve(ended);
      };
      const onSettled = (): void => done(true);
      const stall = setTimeout(done, STALL_MS, false);
      this.on("settled", onSettled);
    });
  }

  async #write(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#pending.length === 0) return;

    this.#sent = this.#pending.length;
    this.#timer = setTimeout(
      () => this.#report(false, `The disk has not answered for ${STALL_MS / 1000} seconds.`),
      STALL_MS,
    );
    const failure = await this.#disk.commit(this.#pending.map(rowOf)).then(() => null, messageOf);
    clearTimeout(this.#timer);
    const sent = this.#sent;
    this.#sent = 0;

    if (failure === null) {
      const committed = this.#pending.splice(0, sent).map(({ entry }) => entry);
      void this.#write();
      this.emit("committed", committed);
      this.#report(true, this.#lostResults > 0 ? `${this.#lostResults} results were lost.` : undefined);
    } else {
      this.#timer = setTimeout(() => void this.#write(), RETRY_MS);
      this.#report(false, `The disk said: ${failure}. Free some space, or check the card or drive.`);
    }
    this.emit("settled");
  }

  /** The rest of the shoe just ended goes as a whole, so that what is stored of any shoe still replays. */
  #dropShoe(): void {
    const first = this.#pending.findIndex(({ shoe }, index) => index >= this.#sent && shoe === this.#shoe);
    if (first >= 0) this.#lostResults += resultsIn(this.#pending.splice(first));
  }

  #report(logging: boolean, detail: string | undefined): void {
    if (logging === this.#logging) return;
    this.#logging = logging;
    this.emit("status", logging, detail);
  }
}

function rowOf({ entry, ...row }: Pending): Row {
  return { ...row, ...formatEntry(entry) };
}

function resultsIn(pending: readonly Pending[]): number {
  return pending.filter(({ entry }) => entry.type === "result").length;
}
