import { createWriteStream, mkdirSync, rmSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import { readSystemFile, systemPath } from "../../devices/machine.js";
import { messageOf } from "../../present/error-text.js";
import { holdingOf, namesIn } from "../../storage/backups/holding.js";
import { localClock, localDate } from "../../storage/clock.js";
import { Failure } from "../../storage/errors.js";
import { journalPath } from "../../storage/journal/files.js";
import { type Kept, KeptFile, readKept } from "../../storage/mending/kept-file.js";
import { note } from "../../ui/terminal/stdout.js";
import type { CopiesStatus, Offer, Upkeep } from "../../ui/web/server/upkeep.js";
import type { Places } from "../places.js";
import { runSabot } from "./run-sabot.js";

const LAST_COPY: Kept<NonNullable<CopiesStatus["lastCopy"]>> = {
  name: "last-copy.json",
  schema: z.object({ at: z.number(), to: z.enum(["stick", "download"]) }),
  mayBeDeleted: true,
};
const FOLDER_ON_STICK = "Sabot";
const MOST_OPENED = 50;
const MOST_LISTED = 8;

/** The backups that leave the card, and those that come back to it. */
export class Copies {
  readonly #places: Places;
  readonly #changed: () => void;
  #lastCopy: CopiesStatus["lastCopy"] | undefined;
  #sticks: readonly string[] = [];
  /** Each backup's path, by the name that the page shows. */
  readonly #onSticks = new Map<string, string>();
  #hasStickFailed = false;
  #offer: CopiesStatus["offer"] = null;
  #offered = "";
  /** One thing at a time, for a small Pi's memory. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(places: Places, changed: () => void) {
    [this.#places, this.#changed] = [places, changed];
  }

  status(): CopiesStatus {
    this.#lastCopy ??= readKept(this.#places.data, LAST_COPY).value;
    const ready = this.#hasStickFailed ? "failed" : "ready";
    return {
      lastCopy: this.#lastCopy ?? null,
      stick: this.#sticks.length === 0 ? "none" : ready,
      onSticks: [...this.#onSticks.keys()],
      offer: this.#offer,
    };
  }

  /** The backup that is on offer, which the caller now restores. */
  takeOffer(): { readonly path: string; readonly offer: Offer } | undefined {
    const offer = this.#offer;
    this.#offer = null;
    return offer && typeof offer === "object" ? { path: this.#offered, offer } : undefined;
  }

  /** The image mounts each stick by itself. A new one gets a backup at once. */
  lookForSticks(): void {
    const sticks = [...readSystemFile("proc/mounts").matchAll(/^\S+ (\/media\/sabot\/\w+) /gm)].map(
      ([, path]) => systemPath(path),
    );
    if (sticks.join() === this.#sticks.join()) return;
    this.#sticks = sticks;
    this.#listSticks();
    this.copyToSticks();
  }

  copyToSticks(): void {
    for (const stick of this.#sticks)
      void this.#inTurn(async () => {
        const folder = join(stick, FOLDER_ON_STICK);
        // A new card has nothing to keep, and its empty backup would only confuse the restore that is to come.
        if (!holdingOf(journalPath(this.#places.data, false), true)?.lastSeq) return;
        mkdirSync(folder, { recursive: true });
        await this.#backUp(folder, "stick");
        this.#hasStickFailed = false;
      })
        .catch((error: unknown) => {
          note(`The backup to the USB stick failed. ${messageOf(error)}`);
          this.#hasStickFailed = true;
        })
        .finally(() => this.#listSticks());
  }

  download(): ReturnType<Upkeep["download"]> {
    return this.#inTurn(async () => {
      const path = join(this.#places.data, "download.db");
      rmSync(path, { force: true });
      await this.#backUp(path, "download");
      const bytes = await readFile(path).finally(() => rm(path));
      return { name: `sabot-${localDate(Date.now())}.db`, bytes };
    });
  }

  /** Resolves when an upload is stored. The check goes on, and the status tells what it found. */
  async offer(backup: Readable | string | null): Promise<void> {
    const upload = join(this.#places.data, "upload.db");
    await this.#inTurn(async () => {
      this.#setOffer(null);
      rmSync(upload, { force: true });
      if (backup === null) return;
      if (typeof backup !== "string") await pipeline(backup, createWriteStream(upload, { mode: 0o600 }));
      this.#offered = typeof backup === "string" ? (this.#onSticks.get(backup) ?? "") : upload;
      this.#setOffer("checking");
    });
    if (backup !== null) void this.#inTurn(() => this.#check());
  }

  async #check(): Promise<void> {
    if (this.#offer !== "checking") return;
    const flags = ["--dry-run", "--skip-damaged"];
    const { lines, complaints } = await runSabot(this.#places, ["restore", this.#offered, ...flags]);
    if (complaints) note(complaints);
    this.#setOffer((lines[0] as Offer | undefined) ?? "unusable");
  }

  #setOffer(offer: CopiesStatus["offer"]): void {
    this.#offer = offer;
    this.#changed();
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #backUp(target: string, to: "stick" | "download"): Promise<void> {
    const { lines, complaints } = await runSabot(this.#places, ["backup", target]);
    if (lines.length === 0) throw new Failure(complaints);
    this.#lastCopy = { at: localClock(Date.now()), to };
    await new KeptFile(this.#places.data, LAST_COPY).save(this.#lastCopy);
    this.#changed();
  }

  /** A backup that was downloaded may have been put anywhere at the top of a stick. */
  #listSticks(): void {
    const backups = this.#sticks
      .flatMap((stick) => [join(stick, FOLDER_ON_STICK), stick])
      .flatMap((folder) => namesOfBackupsIn(folder).flatMap((name) => holdingOf(join(folder, name)) ?? []))
      .sort((one, other) => other.lastSeq - one.lastSeq)
      .slice(0, MOST_LISTED);
    this.#onSticks.clear();
    for (const { path } of backups)
      this.#onSticks.set(this.#onSticks.has(basename(path)) ? path : basename(path), path);
    this.#changed();
  }
}

/** From the latest date. */
function namesOfBackupsIn(folder: string): string[] {
  const names = namesIn(folder).filter((name) => /^[^.].*\.db$/i.test(name));
  return names.sort().reverse().slice(0, MOST_OPENED);
}
