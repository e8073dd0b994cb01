import { setTimeout as delay } from "node:timers/promises";
import type { Output } from "../core/table/output.js";
import { readingOf } from "../devices/readers/keyboard.js";
import { openRecording } from "../devices/readers/recording.js";
import type { Send } from "../devices/readers/source.js";
import { PHRASES } from "../present/i18n/languages.js";
import { streamCardList } from "../storage/card-lists/card-list.js";
import type { Config } from "../storage/config/resolve.js";
import { cannotRead, Failure } from "../storage/errors.js";
import { FullScreen } from "../ui/terminal/full-screen.js";
import { jsonLines } from "../ui/terminal/json-lines.js";
import { buttonKeys, type Keys, noKeys, typingKeys } from "../ui/terminal/keys.js";
import { neverWaitForTerminal, whenStdoutBreaks } from "../ui/terminal/stdout.js";
import { textLines } from "../ui/terminal/text-lines.js";
import { Panels } from "./panels.js";
import { playbackLoop } from "./playback.js";
import { openStation, type Places, type Station } from "./running-table.js";
import { latch, onSignals } from "./stopping.js";

export interface RunOptions extends Places {
  readonly json: boolean;
  /** Stop after this many results. */
  readonly coups: number | undefined;
  readonly seed: number | undefined;
  readonly record: string | undefined;
  readonly appliance?: boolean | undefined;
  /** Called once the table takes input. The table stops when a lesson that this begins has ended. */
  begin?(station: Station): void;
}

/** Runs the table until it is told to stop. Throws if not everything was logged. */
export async function runTable(config: Config, options: RunOptions): Promise<void> {
  const { kind } = config.reader;
  const phrases = PHRASES[config.language];
  const [stopped, finish] = latch<Error | undefined>();
  const stop = (error?: Error): void => {
    station.stop();
    finish(error);
  };
  const quit = (): void => stop();
  const send: Send = (input) => station.send(input);

  const keys = (): Keys => {
    if (kind === "keyboard") return typingKeys(phrases, send, quit);
    // What such a reader types may reach this terminal too, and must not press buttons.
    if (kind === "hid") return noKeys(phrases);
    return buttonKeys(
      phrases,
      (press) => station.press(press),
      quit,
      kind === "virtual" ? () => station.dealer : undefined,
    );
  };
  const station: Station = await openStation(config, {
    ...options,
    logs: "all",
    displays: () => displays(config, options, keys(), quit),
  });
  onSignals(quit);
  try {
    options.begin?.(station);
  } catch (error) {
    stop(error as Error);
  }

  if (options.json && (kind === "virtual" || kind === "keyboard"))
    send({ type: "device", device: "reader", online: true });
  if (kind === "virtual") {
    if (!isInteractive(options) && !options.begin) station.dealer?.toggleAuto();
    whenStdoutBreaks(quit);
  } else if (kind === "keyboard" && !isInteractive(options)) {
    readStandardInput(station).then(quit, (error: unknown) => stop(cannotRead("standard input", error)));
  }

  const error = await stopped;
  const unwritten = await station.close();
  if (unwritten) throw new Failure(`${unwritten}.`);
  if (error) throw error;
}

/** Shows a recording at its own pace, storing nothing. */
export async function runRecording(config: Config, options: RunOptions): Promise<void> {
  const { header, moments } = await openRecording(config.reader.path);
  const phrases = PHRASES[config.language];
  const stopping = new AbortController();
  const quit = (): void => stopping.abort();
  const shown = displays(config, options, noKeys(phrases), quit);
  const panels = new Panels(shown.panels, phrases, config.panel.lcd);
  const loop = playbackLoop(header, [panels, ...shown.outputs]);
  onSignals(quit);

  const { signal } = stopping;
  const start = performance.now();
  const waitUntil = (ms: number): Promise<void> =>
    delay(Math.min(2 ** 31 - 1, Math.max(0, start + ms - performance.now())), undefined, { signal }).catch(
      () => {},
    );
  try {
    for await (const { ms, inputs } of moments) {
      if (inputs.length > 0) await waitUntil(ms);
      for (const input of inputs) if (!signal.aborted) loop.send(input);
      if (signal.aborted) break;
    }
    // The last picture is the one that the fault is in.
    if (isInteractive(options)) await waitUntil(Number.POSITIVE_INFINITY);
  } finally {
    await panels.close();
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
): { outputs: Output[]; panels: FullScreen[] } {
  const phrases = PHRASES[language];
  const title =
    reader.kind === "virtual" || reader.kind === "keyboard" ? phrases.terminal[reader.kind] : reader.kind;
  neverWaitForTerminal();
  const screen = isInteractive(options) ? new FullScreen(phrases, title, keys, quit) : undefined;
  const words = screen?.output ?? (options.json ? jsonLines(phrases) : textLines(phrases, true));
  return {
    outputs: [words, coupLimit(options.coups, quit), ...(options.begin ? [lessonEnd(quit)] : [])],
    panels: screen ? [screen] : [],
  };
}

function lessonEnd(stop: () => void): Output {
  return { show: ({ notice }) => (notice?.code === "lesson-over" || notice?.code === "stacked") && stop() };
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

async function readStandardInput({ send, caughtUp }: Station): Promise<void> {
  for await (const entries of streamCardList(process.stdin)) {
    entries.map(readingOf).forEach(send);
    await caughtUp();
  }
}
