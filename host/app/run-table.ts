import { setTimeout as delay } from "node:timers/promises";
import type { Output } from "../core/table/output.js";
import { isJob, takesRanks } from "../core/table/state.js";
import { readingOf } from "../devices/readers/keyboard.js";
import type { Send } from "../devices/readers/source.js";
import { PHRASES } from "../present/i18n/languages.js";
import { NO_ACCESS } from "../present/pages-access.js";
import { acceptRank, streamCardList } from "../storage/card-lists/card-list.js";
import type { ReaderKind } from "../storage/config/kinds.js";
import type { Config } from "../storage/config/resolve.js";
import { cannotRead, NotAllSaved } from "../storage/errors.js";
import { FullScreen } from "../ui/terminal/full-screen.js";
import { jsonLines } from "../ui/terminal/json-lines.js";
import { buttonKeys, type Expected, type Keys, noKeys, typingKeys } from "../ui/terminal/keys.js";
import { neverWaitForTerminal, note, whenStdoutBreaks } from "../ui/terminal/stdout.js";
import { textLines } from "../ui/terminal/text-lines.js";
import type { SetupGuide } from "../ui/web/server/setup-guide.js";
import { Outputs } from "./outputs.js";
import { Panels } from "./panels.js";
import type { Places } from "./places.js";
import { Playback } from "./playback.js";
import { openTable, type RunningTable, type TableOptions } from "./running-table.js";
import { deferred, onStopSignals } from "./stopping.js";
import type { TableUpkeep } from "./upkeep/upkeep.js";

export interface RunOptions extends Places {
  readonly json: boolean;
  /** Stop after this many results. */
  readonly coups: number | undefined;
  readonly seed: number | undefined;
  readonly record: string | undefined;
  readonly appliance?: boolean | undefined;
  /** A table with a guide can be set up from its pages, and deals no virtual card unasked. */
  readonly guide?: SetupGuide;
  readonly upkeep?: TableUpkeep;
  /** Stops the table. The caller then handles the process's signals. */
  readonly stopSignal?: AbortSignal;
  readonly onLoaded?: TableOptions["onLoaded"];
  /** Called once the table takes input. The table stops when a lesson that this begins has ended. */
  begin?(table: RunningTable): void;
}

/** Runs the table until it is told to stop. Throws if not everything was logged. */
export async function runTable(config: Config, options: RunOptions): Promise<void> {
  const { driver, opens } = config.reader;
  const phrases = PHRASES[config.language];
  const [stopped, finish] = deferred<Error | undefined>();
  const stop = (error?: Error): void => {
    table.stop();
    finish(error);
  };
  const quit = (): void => stop();
  const send: Send = (input) => table.send(input);

  // The first picture is drawn while the table opens.
  let expected = (): Expected => ({ ranks: !config.settings.suits, tags: false });

  const keys = (): Keys => {
    if (driver === "terminal") return typingKeys(phrases, send, quit, () => expected());
    // What such a reader types may reach this terminal too, and must not press buttons.
    if (opens === "input-device") return noKeys(phrases);
    return buttonKeys(
      phrases,
      (press) => table.press(press),
      send,
      quit,
      driver === "virtual" ? () => table.dealer : undefined,
    );
  };
  const table: RunningTable = await openTable(config, {
    ...options,
    purpose: "dealing",
    quitsAfterLesson: options.begin !== undefined,
    quit: stop,
    displays: (access) => displays(config, options, keys(), quit, access),
  });
  expected = () => {
    const state = table.state();
    return { ranks: takesRanks(state), tags: state.book.tags.size > 0 || isJob(state.activity) };
  };
  if (options.stopSignal?.aborted) quit();
  else if (options.stopSignal) options.stopSignal.addEventListener("abort", quit);
  else onStopSignals(quit);
  try {
    options.begin?.(table);
  } catch (error) {
    stop(error as Error);
  }

  if (options.json && (driver === "virtual" || driver === "terminal"))
    send({ type: "device", device: "reader", online: true });
  if (driver === "virtual") {
    if (!isInteractive(options) && !options.begin && !options.guide) table.dealer?.toggleAuto();
    whenStdoutBreaks(quit);
  } else if (driver === "terminal" && !isInteractive(options)) {
    readStandardInput(table).then(quit, (error: unknown) => stop(cannotRead("standard input", error)));
  }

  const error = await stopped;
  const unwritten = await table.close();
  if (unwritten) throw new NotAllSaved(`${unwritten}.`);
  if (error) throw error;
}

/** Shows a recording at its own pace, storing nothing. */
export async function runRecording(config: Config, options: RunOptions): Promise<void> {
  const { openRecording } = await import("../devices/readers/recordings/recording.js");
  options.onLoaded?.(config);
  const { header, moments } = await openRecording(config.reader.path);
  const phrases = PHRASES[config.language];
  const stopping = new AbortController();
  const quit = (): void => stopping.abort();
  const shown = displays(config, options, noKeys(phrases), quit);
  const outputs = new Outputs([new Panels(shown.panels, phrases, config.panel.lcd), ...shown.outputs], note);
  const playback = new Playback(header, outputs, { coups: options.coups, quit });
  onStopSignals(quit);

  const { signal } = stopping;
  const start = performance.now();
  const waitUntil = (ms: number): Promise<void> =>
    delay(Math.min(2 ** 31 - 1, Math.max(0, start + ms - performance.now())), undefined, { signal }).catch(
      () => {},
    );
  try {
    for await (const { now, inputs } of moments) {
      if (inputs.length > 0) await waitUntil(now.steady);
      for (const input of inputs) if (!signal.aborted) playback.play(input, now);
      if (signal.aborted) break;
    }
    // Keep the last picture up: it shows the fault that was recorded.
    if (isInteractive(options)) await waitUntil(Number.POSITIVE_INFINITY);
  } finally {
    await outputs.close();
  }
}

function isInteractive({ json }: RunOptions): boolean {
  return !json && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

function displays(
  { language, reader }: Config,
  options: RunOptions,
  keys: Keys,
  quit: () => void,
  access = NO_ACCESS,
): { outputs: Output[]; panels: FullScreen[] } {
  const phrases = PHRASES[language];
  const titles: { [kind in ReaderKind]?: string } = phrases.terminal;
  const title = titles[reader.kind] ?? reader.kind;
  neverWaitForTerminal();
  const screen = isInteractive(options) ? new FullScreen(phrases, title, keys, quit, access) : undefined;
  const words =
    screen?.output ?? (options.json ? jsonLines(phrases, access) : textLines(phrases, true, access));
  return {
    outputs: [words],
    panels: screen ? [screen] : [],
  };
}

async function readStandardInput({ send, caughtUp, state }: RunningTable): Promise<void> {
  for await (const entries of streamCardList(process.stdin)) {
    for (const entry of entries) send(readingOf(takesRanks(state()) ? acceptRank(entry) : entry));
    await caughtUp();
  }
}
