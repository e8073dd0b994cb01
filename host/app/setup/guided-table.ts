import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { inLanguage, textOf } from "../../present/i18n/problem.js";
import { resolveDevices } from "../../storage/config/devices.js";
import { type ConfigFlags, loadConfig, loadKeys } from "../../storage/config/load.js";
import { loadTableConfig } from "../../storage/config/overridden.js";
import type { Config } from "../../storage/config/resolve.js";
import { InputError, NotAllSaved } from "../../storage/errors.js";
import { note } from "../../ui/terminal/stdout.js";
import type { SetupGuide, SetupProgress, SetupRemark, SetupStatus } from "../../ui/web/server/setup-guide.js";
import { MAIN_PATH } from "../main-path.js";
import { type RunOptions, runTable } from "../run-table.js";
import { onStopSignals } from "../stopping.js";
import { TableUpkeep } from "../upkeep/upkeep.js";
import { setUpOnPages } from "./on-pages.js";
import { Cancelled, PageDialogue } from "./page-dialogue.js";

/**
 * A table whose pages can set it up. Set-up needs the ports, so the table starts again without its devices,
 * and once more with the new config. Some table runs all the while, since it serves the pages.
 */
export class GuidedTable implements SetupGuide {
  readonly #flags: ConfigFlags;
  readonly #options: RunOptions;
  readonly #upkeep: TableUpkeep;
  #config: Config;
  /** What is to be done before the next table starts, which then has the config anew. */
  #betweenTables: (() => Promise<void>) | undefined;
  #isNeeded = false;
  #isEnding = false;
  #stopTable = new AbortController();
  #dialogue: PageDialogue | undefined;
  #settingUp: Promise<void> | undefined;
  #isSetUpOver = false;
  #lastRemarks: readonly SetupRemark[] = [];
  #changed = (): void => {};
  #printing: Promise<unknown> = Promise.resolve();

  constructor(flags: ConfigFlags, options: RunOptions) {
    this.#flags = flags;
    this.#options = options;
    this.#config = this.#readConfig();
    this.#upkeep = new TableUpkeep(options, (work = async () => {}) => {
      this.#betweenTables = work;
      this.#dialogue?.cancel();
      this.#restartTable();
    });
  }

  /** Runs until the process is told to stop. */
  async run(): Promise<void> {
    onStopSignals(() => {
      this.#isEnding = true;
      this.#stopTable.abort();
    });
    try {
      do await this.#runOneTable();
      while (this.#stopTable.signal.aborted && !this.#isEnding);
    } finally {
      this.#isEnding = true;
      this.#dialogue?.cancel();
      await this.#settingUp;
    }
  }

  status(): SetupStatus {
    if (this.#dialogue) return { stage: "running" };
    return { stage: this.#isNeeded ? "needed" : "done" };
  }

  progress(): SetupProgress {
    const { language, reader } = this.#config;
    return {
      language: this.#dialogue?.language ?? language,
      question: this.#dialogue?.question ?? null,
      remarks: this.#dialogue?.remarks ?? this.#lastRemarks,
      readsLabels: reader.sendsText,
    };
  }

  cancel(): void {
    this.#dialogue?.cancel();
  }

  answer(number: number, text: string): string | undefined {
    return this.#dialogue?.answer(number, text);
  }

  onChange(listener: () => void): void {
    this.#changed = listener;
  }

  /** In a process of its own, which cannot hold up a card, and one at a time, for a small Pi's memory. */
  labelsPdf(paper: "a4" | "letter"): Promise<Uint8Array<ArrayBuffer>> {
    const printing = this.#printing.then(() => printLabels(loadConfig(this.#flags), paper));
    this.#printing = printing.catch(() => {});
    return printing;
  }

  /** A reader that needs a terminal is as good as none. With none, the dealer's page takes the cards. */
  #readConfig(): Config {
    const { driver } = loadConfig(this.#flags).reader;
    const isNamed = loadKeys(this.#flags).reader?.kind !== undefined;
    this.#isNeeded = !isNamed || driver === "terminal" || driver === "recording";
    const set = [...(this.#flags.set ?? []), "sensor.source=none"];
    return loadTableConfig(this.#isNeeded ? { ...this.#flags, set, reader: "none" } : this.#flags);
  }

  async #runOneTable(): Promise<void> {
    this.#stopTable = new AbortController();
    const work = this.#betweenTables;
    if (work) {
      this.#betweenTables = undefined;
      await this.#settingUp;
      await work();
      this.#stopTable = new AbortController();
      if (this.#isEnding) return;
    }
    if (work || this.#dialogue) this.#takeNewConfig();
    if (work || this.#isSetUpOver)
      [this.#dialogue, this.#settingUp, this.#isSetUpOver] = [undefined, undefined, false];
    const config = this.#dialogue
      ? { ...this.#config, ...resolveDevices({ reader: { kind: "none" } }), camera: null }
      : this.#config;
    // The last table has closed its ports by now.
    if (this.#dialogue) this.#settingUp ??= this.#setUp(this.#dialogue);
    await runTable(config, {
      ...this.#options,
      guide: this,
      upkeep: this.#upkeep,
      stopSignal: this.#stopTable.signal,
    }).catch((error: unknown) => {
      // The dealer has been told already, and a restart for set-up must not become an exit.
      if (this.#isEnding || !(error instanceof NotAllSaved)) throw error;
      note(error.message);
    });
  }

  /** The Rules tab writes the file too, and a table that started with the old rules would close the open shoe. */
  #takeNewConfig(): void {
    try {
      this.#config = this.#readConfig();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(`${error.message}\nThe table goes on with the config that it had.`);
    }
  }

  begin(): void {
    if (this.#dialogue) return;
    this.#dialogue = new PageDialogue(this.#config.language, () => this.#changed());
    const { reader, panel } = this.#config;
    if (reader.kind === "none" && panel.kind === "none") this.#settingUp = this.#setUp(this.#dialogue);
    else this.#restartTable();
    this.#changed();
  }

  async #setUp(dialogue: PageDialogue): Promise<void> {
    const outcome = await setUpOnPages(dialogue, this.#options).then(
      () => ({ text: dialogue.words.page.saved, isWarning: false }),
      (error: unknown) => {
        const cause = error instanceof Cancelled ? "" : `${inLanguage(textOf(error), dialogue.language)} `;
        return { text: cause + dialogue.words.page.unchanged, isWarning: true };
      },
    );
    this.#lastRemarks = [outcome, ...dialogue.warnings];
    this.#isSetUpOver = true;
    this.#restartTable();
  }

  /** A moment later, so that the request that caused it still gets its answer. */
  #restartTable(): void {
    const running = this.#stopTable;
    setTimeout(() => running.abort(), 100);
  }
}

async function printLabels({ settings, language }: Config, paper: string): Promise<Uint8Array<ArrayBuffer>> {
  const folder = await mkdtemp(join(tmpdir(), "sabot-"));
  const output = join(folder, "labels.pdf");
  const table = ["--config", "/dev/null", "--set", `language=${language}`, "--decks", String(settings.decks)];
  const args = [MAIN_PATH, "labels", ...table, "--paper", paper, "--output", output];
  try {
    await promisify(execFile)(process.execPath, args);
    return await readFile(output);
  } finally {
    await rm(folder, { recursive: true });
  }
}
