import { createInterface } from "node:readline";
import { type Attachment, attach } from "../../../app/attach.js";
import { deferred } from "../../../app/stopping.js";
import { DECK } from "../../../core/rules/card.js";
import { looksLikeUid } from "../../../core/tags/codes.js";
import type { JobRequest, TagRequest } from "../../../core/tags/requests.js";
import { readingOf } from "../../../devices/readers/keyboard.js";
import { parseCard } from "../../../present/cards/card-names.js";
import { PHRASES, type Phrases } from "../../../present/i18n/languages.js";
import { isTrouble, type Line } from "../../../present/lines.js";
import { parseCardList } from "../../../storage/card-lists/card-list.js";
import { loadConfig } from "../../../storage/config/load.js";
import type { Config } from "../../../storage/config/resolve.js";
import { InputError } from "../../../storage/errors.js";
import { printLine } from "../../../ui/terminal/json-lines.js";
import { drawLargeCard } from "../../../ui/terminal/large-card.js";
import { barOf } from "../../../ui/terminal/progress.js";
import { note, print } from "../../../ui/terminal/stdout.js";
import { type CommonFlags, placesOf } from "../../options.js";
import { requestsInLine } from "./job-words.js";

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
  const phrases = PHRASES[config.language];
  const [ended, end] = deferred<Line>();
  const [answered, answer] = deferred<string | undefined>();
  let over = false;
  let hasInputEnded = false;
  /** The job's latest line, which tells what it waits for. */
  let latest: Line = { type: "" };

  const table = await attach(
    placesOf(flags),
    () => withCardReader(config),
    (line) => {
      if (line.code === "decks-set") answer(undefined);
      if (!line.message || (over && line.code !== "decks-set")) return;
      if (flags.json) printLine(line);
      else showAsText(line, phrases);
      if (!["notice", "fault", "device"].includes(line.type)) latest = line;
      if (line.type === "deck-done" && hasInputEnded) finish();
      if (line.code !== "enrolled" && line.code !== "deck-checked") return;
      over = true;
      end(line);
    },
  );
  const steer = (request: TagRequest): void => void table.ask(request).catch(() => {});
  const finish = (): void => steer({ type: "job-command", command: "finish" });
  const typed = config.reader.driver === "terminal" ? table.send : undefined;

  try {
    if (!table.send && flags.reader) note("A table is running, so its own reader is used.");
    if (!flags.json) print(help);
    await table.ask(job);

    const input = createInterface({ input: process.stdin });
    input.on("line", (whole) => {
      const text = whole.trim();
      const requests = requestsInLine(text, job, latest.type === "naming");
      const card = parseCard(text);
      if (over && /^[a-z]+$/i.test(text)) answer(text);
      else if (requests.length > 0) requests.forEach(steer);
      else if (card && (!typed || latest.type === "naming")) steer({ type: "name-card", card });
      else if (looksLikeUid(text)) typed?.({ type: "unknown", code: text });
      else if (!typed && !flags.json && whatToType(latest, phrases)) showAsText(latest, phrases);
      else for (const entry of parseCardList(text)) typed?.(readingOf(entry));
    });
    input.on("close", () => {
      hasInputEnded = true;
      answer(undefined);
      // With a reader on a port, the cards can go on coming.
      if (typed || process.stdin.isTTY || latest.type === "deck-done") finish();
    });
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.once(signal, () => (over ? answer(undefined) : finish()));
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

function showAsText(line: Line, phrases: Phrases): void {
  if (line.type === "enrolling") {
    const [done, total] = [Number(line.done), Number(line.total)];
    print(`${barOf(done / total)} ${String(done).padStart(2)}/${total}  ${line.message}`);
    return;
  }
  const card = DECK.find((each) => each === line.card);
  const isToCompare = line.type !== "naming" || line.guess;
  if (card && isToCompare && process.stdout.isTTY) print(drawLargeCard(card, phrases).join("\n"));
  const words = [isTrouble(line) && "!", line.message, whatToType(line, phrases)];
  print(words.filter(Boolean).join(" "));
}

function whatToType({ type, guess }: Line, { proving: { typing } }: Phrases): string | undefined {
  if (type === "naming") return guess ? typing.guess : typing.which;
  return type === "suit-question" || type === "deck-done" ? typing[type] : undefined;
}
