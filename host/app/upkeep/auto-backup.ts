import { existsSync } from "node:fs";
import * as z from "zod";
import type { DataFault } from "../../core/table/data-fault.js";
import { translate } from "../../present/i18n/problem.js";
import { DECK_PARTS, deckFile } from "../../storage/camera-deck.js";
import type { Config } from "../../storage/config/resolve.js";
import { damageFlagPath, hasJournal, journalPath } from "../../storage/journal/files.js";
import { note } from "../../ui/terminal/stdout.js";
import type { Places } from "../places.js";
import { type Ran, runSabot } from "./run-sabot.js";

const BACKUP_LINE = z.object({ message: z.string(), damaged: z.array(z.string()).optional() });

const DAMAGE_CODES: Readonly<Record<string, DataFault["code"]>> = {
  "journal.db": "journal-damaged",
  "tags.json": "tags-damaged",
  "web.json": "pin-damaged",
  ...Object.fromEntries(DECK_PARTS.map((part) => [deckFile(part).name, "deck-damaged"])),
};

/** A table that is switched off at the wall is never quiet for long enough, so it also backs up soon after it starts. */
const AT_START_SECONDS = 60;

/** Checks the data and makes the day's backup, once the table has been quiet for a while, in a process that cannot hold up a card. */
export class AutoBackup {
  readonly #places: Places;
  readonly #config: Config["backup"];
  readonly #raise: (fault: DataFault) => void;
  readonly #made: () => void;
  /** Each fault is raised once, and not at every backup. */
  readonly #raised = new Set<DataFault["code"]>();
  #timer: NodeJS.Timeout | undefined;
  readonly #closing = new AbortController();
  #hasRun = false;
  #isRunning = false;

  constructor(places: Places, config: Config["backup"], raise: (fault: DataFault) => void, made: () => void) {
    this.#made = made;
    this.#raise = raise;
    this.#places = places;
    this.#config = config;
    this.#wait(Math.min(AT_START_SECONDS, config.quietSeconds));
  }

  /** Call after each commit. The backup after the start is not put off. */
  changed(): void {
    if (this.#hasRun) this.#wait(this.#config.quietSeconds);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#closing.abort();
  }

  #wait(seconds: number): void {
    clearTimeout(this.#timer);
    if (this.#config.keep > 0) this.#timer = setTimeout(() => this.#run(), seconds * 1000).unref();
  }

  #report({ lines, complaints }: Ran): void {
    const made = BACKUP_LINE.safeParse(lines[0]).data;
    if (complaints && (made?.damaged || !made)) note(complaints);
    if (made) this.#made();
    note(made?.message ?? "No backup was made.");
    const isMendable = existsSync(damageFlagPath(journalPath(this.#places.data, false)));
    const damaged = made?.damaged?.flatMap((name) => DAMAGE_CODES[name] ?? []) ?? [];
    for (const code of made ? damaged : (["no-backup"] as const)) {
      if (this.#raised.has(code)) continue;
      this.#raised.add(code);
      const outlook = code === "journal-damaged" && !isMendable ? "contradicts" : "mendedAtStart";
      this.#raise({ code, detail: made && translate((_, { storage }) => storage[outlook]) });
    }
  }

  async #run(): Promise<void> {
    this.#hasRun = true;
    if (this.#isRunning) this.#wait(this.#config.quietSeconds + 1);
    if (this.#isRunning || !hasJournal(journalPath(this.#places.data, false))) return;
    const { signal } = this.#closing;
    const command = ["backup", "--if-changed", "--set", `backup.keep=${this.#config.keep}`];
    this.#isRunning = true;
    const ran = await runSabot(this.#places, command, signal);
    this.#isRunning = false;
    if (!signal.aborted) this.#report(ran);
  }
}
