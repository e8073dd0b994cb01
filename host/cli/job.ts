import { createInterface } from "node:readline";
import { type Attachment, attach } from "../app/attach.js";
import { deferred } from "../app/stopping.js";
import { looksLikeUid } from "../core/tags/codes.js";
import type { JobCommand, JobRequest } from "../core/tags/requests.js";
import { readingOf } from "../devices/readers/keyboard.js";
import { isTrouble, type Line } from "../present/lines.js";
import { parseCardList } from "../storage/card-lists/card-list.js";
import { loadConfig } from "../storage/config/load.js";
import type { Config } from "../storage/config/resolve.js";
import { InputError } from "../storage/errors.js";
import { printLine } from "../ui/terminal/json-lines.js";
import { barOf } from "../ui/terminal/progress.js";
import { note, print } from "../ui/terminal/stdout.js";
import { type CommonFlags, placesOf } from "./options.js";

// Whole lines, not keys: a reader in keyboard mode types its codes into this terminal too.
const WORDS: readonly (readonly [RegExp, JobCommand])[] = [
  [/^(s|skip|hopp)$/i, "skip"],
  [/^(u|undo|angre)$/i, "undo"],
  [/^(q|quit|done|ok|ferdig)$/i, "finish"],
];

export interface Ending {
  /** The notice that the job ended with. */
  readonly line: Line;
  readonly table: Attachment;
  readonly config: Config;
  /** The next typed answer, or undefined if none will come or the panel has given one. */
  answer(): Promise<string | undefined>;
}

/** Has the table do a job while this terminal shows it and steers it, and then calls `conclude`. */
export async function runJob(
  flags: CommonFlags,
  job: JobRequest,
  help: string,
  conclude: (ending: Ending) => Promise<number>,
): Promise<number> {
  const config = loadConfig(flags);
  const [ended, end] = deferred<Line>();
  const [answered, answer] = deferred<string | undefined>();
  let over = false;

  const table = await attach(
    placesOf(flags),
    () => withCardReader(config),
    (line) => {
      if (line.code === "decks-set") answer(undefined);
      if (!line.message || (over && line.code !== "decks-set")) return;
      show(line, flags.json ?? false);
      if (line.code !== "enrolled" && line.code !== "deck-checked") return;
      over = true;
      end(line);
    },
  );
  const steer = (command: JobCommand): void =>
    void table.ask({ type: "job-command", command }).catch(() => {});
  const typed = config.reader.driver === "terminal" ? table.send : undefined;

  try {
    if (!table.send && flags.reader) note("A table is running, so its own reader is used.");
    if (!flags.json) print(help);
    await table.ask(job);

    const input = createInterface({ input: process.stdin });
    input.on("line", (whole) => {
      const text = whole.trim();
      const command = WORDS.find(([word]) => word.test(text))?.[1];
      if (over && /^[a-z]+$/i.test(text)) answer(text);
      else if (command) steer(command);
      else if (looksLikeUid(text)) typed?.({ type: "unknown", code: text });
      else for (const entry of parseCardList(text)) typed?.(readingOf(entry));
    });
    input.on("close", () => {
      answer(undefined);
      // With a reader on a port, the cards can go on coming.
      if (typed || process.stdin.isTTY) steer("finish");
    });
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.once(signal, () => (over ? answer(undefined) : steer("finish")));
    }
    const line = await Promise.race([ended, table.lost]);
    return await conclude({ line, table, config, answer: () => Promise.race([answered, table.lost]) });
  } finally {
    await table.close();
  }
}

function withCardReader(config: Config): Config {
  if (config.reader.readsTags) return config;
  throw new InputError(
    "This needs a tag or barcode reader. Name one, as in --reader pn532:PATH, or type the codes with --reader keyboard.",
  );
}

function show(line: Line, json: boolean): void {
  if (json) {
    printLine(line);
  } else if (line.type === "enrolling") {
    const [done, total] = [Number(line.done), Number(line.total)];
    const bar = barOf(done / total);
    print(`${bar} ${String(done).padStart(2)}/${total}  ${line.message}`);
  } else {
    print(`${isTrouble(line) ? "! " : ""}${line.message}`);
  }
}
