import { randomUUID } from "node:crypto";
import { type Config, hasPort } from "../config/resolve.js";
import { threadedDisk } from "../journal/disk.js";
import { journalPath, lockFolder, restoreJournal } from "../journal/files.js";
import { Journal } from "../journal/journal.js";
import type { Panel } from "../panel/panel.js";
import { listEntries, readingOf } from "../readers/keyboard.js";
import type { Send, Source } from "../readers/source.js";
import { PHRASES } from "../screen/languages.js";
import { LCD_SIZES } from "../screen/lcd.js";
import type { Output } from "../table/output.js";
import { start } from "../table/step.js";
import { FullScreen } from "../terminal/full-screen.js";
import { jsonLines } from "../terminal/json-lines.js";
import { buttonKeys, typingKeys } from "../terminal/keys.js";
import { flushed, neverWaitForTerminal, note, whenStdoutBreaks } from "../terminal/stdout.js";
import { textLines } from "../terminal/text-lines.js";
import { VirtualShoe } from "../virtual/shoe.js";
import { Loop } from "./loop.js";
import { Panels } from "./panels.js";

/** After a signal, a reader of our output that has hung does not keep the process alive longer than this. */
const GIVE_UP_MS = 15_000;

export interface RunOptions {
  readonly data: string;
  readonly json: boolean;
  /** Stop after this many results. */
  readonly coups: number | undefined;
  readonly seed: number | undefined;
}

/** Runs the table until it is told to stop. Resolves with whether everything was logged. */
export async function runTable(config: Config, options: RunOptions): Promise<boolean> {
  const { reader, panel, settings, remindSeconds } = config;
  const phrases = PHRASES[config.language];
  const unlock = lockFolder(options.data);
  const path = journalPath(options.data, reader.kind === "virtual");
  const { log, lastSeq, lastShoe, damage } = restoreJournal(path);
  const journal = new Journal(threadedDisk(path), lastSeq, lastShoe);
  // The drivers are slow to load, so only those in use are, and before any port is open.
  const serial = hasPort(reader.kind) ? await import("../readers/serial-reader.js") : undefined;
  const firmata = panel.kind === "firmata" ? await import("../panel/firmata.js") : undefined;

  const stopping = new AbortController();
  const stopped = new Promise((resolve) => stopping.signal.addEventListener("abort", resolve));
  const stop = (): void => {
    loop.stop();
    stopping.abort();
  };
  const send: Send = (input) => loop.send(input);
  const caughtUp = async (): Promise<void> => {
    await Promise.all([journal.caughtUp(), flushed()]);
  };

  neverWaitForTerminal();
  let shoe: VirtualShoe | undefined;
  const dealer = { drawCard: () => shoe?.drawCard(), toggleAuto: () => shoe?.toggleAuto() };
  const keys =
    reader.kind === "keyboard"
      ? typingKeys(phrases, send, stop)
      : buttonKeys(
          phrases,
          (press) => send({ type: "press", press }),
          stop,
          reader.kind === "virtual" ? dealer : undefined,
        );
  const interactive =
    !options.json && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  const title = reader.kind === "virtual" ? phrases.terminal.virtual : reader.kind;
  const screen = interactive ? new FullScreen(phrases, title, keys, stop) : undefined;

  const faces: Panel[] = [firmata?.openFirmataPanel(panel, send), screen].filter(
    (each) => each !== undefined,
  );
  const panels = new Panels(faces, phrases, LCD_SIZES[panel.lcd === "none" ? "20x4" : panel.lcd]);
  const words = screen?.output ?? (options.json ? jsonLines(phrases) : textLines(phrases, true));
  const outputs = [panels, words, coupLimit(options.coups, stop)];

  const first = start({ settings, remindSeconds, log, damage });
  const loop = new Loop(first, outputs, (entries) => journal.append(entries, Date.now()));
  journal.on("committed", (entries) => loop.logged(entries));
  journal.on("status", (logging, detail) => send({ type: "journal", logging, detail }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      stop();
      setTimeout(() => process.exit(1), GIVE_UP_MS).unref();
    });
  }

  let source: Source | undefined = serial?.openSerialReader(reader, send);
  if (!serial && options.json) send({ type: "device", device: "reader", online: true });
  if (reader.kind === "virtual") {
    if (options.seed !== undefined) send({ type: "command", command: "new" });
    const seed = String(options.seed ?? randomUUID());
    shoe = new VirtualShoe({
      seed,
      paceSeconds: config.paceSeconds,
      send,
      state: () => loop.state,
      caughtUp,
    });
    source = shoe;
    if (!screen) shoe.toggleAuto();
    whenStdoutBreaks(stop);
  } else if (reader.kind === "keyboard" && !screen) {
    void readStandardInput(send, caughtUp).finally(stop);
  }

  await stopped;
  const [unwritten] = await Promise.all([journal.close(), source?.close(), panels.close()]);
  unlock();
  if (unwritten.entries > 0) {
    note(
      `Could not log ${unwritten.results} results (${unwritten.entries} records) to ${path}. Free some space, or check the disk.`,
    );
  }
  return unwritten.entries === 0;
}

function coupLimit(limit: number | undefined, stop: () => void): Output {
  let coups = 0;
  return {
    show: (_view, events) => {
      for (const { type } of events) coups += type === "result" ? 1 : type === "retracted" ? -1 : 0;
      if (limit !== undefined && coups >= limit) stop();
    },
  };
}

async function readStandardInput(send: Send, caughtUp: () => Promise<void>): Promise<void> {
  for await (const entries of listEntries(process.stdin)) {
    entries.map(readingOf).forEach(send);
    await caughtUp();
  }
}
