import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import type { PublicEvent } from "../../core/table/events.js";
import type { Output } from "../../core/table/output.js";
import type { View } from "../../core/table/view/view.js";
import { codeOf } from "../../present/error-text.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import { speechOf } from "../../present/sound/speech.js";
import { readSystemFile } from "../machine.js";

const PROGRAM = "espeak-ng";
const UTF_8 = "1";
const LAST_WORDS_MS = 3000;
const LONGEST_COMPLAINT = 200;

export function isVoiceInstalled(): boolean {
  return spawnSync(PROGRAM, ["--version"]).status === 0;
}

/** Speaks on the machine's own speaker. A failure is told once, and each later sentence is still tried. */
export class EspeakVoice implements Output {
  readonly name = "voice";
  readonly #phrases: Phrases;
  readonly #warn: (message: string) => void;
  readonly #speaker: string | undefined;
  #speaking: ChildProcess | undefined;
  #lastView: View | undefined;
  #hasWarned = false;

  constructor(phrases: Phrases, warn: (message: string) => void, speaker?: string) {
    this.#speaker = speaker;
    this.#phrases = phrases;
    this.#warn = warn;
  }

  /** Finds a missing program at the start, and not at the first card. */
  start(): void {
    spawn(PROGRAM, ["--version"], { stdio: "ignore" }).on("error", (error) => this.#reportError(error));
  }

  show(view: View, events: readonly PublicEvent[]): void {
    const words = speechOf(view, events, this.#phrases, this.#lastView);
    this.#lastView = view;
    if (words !== null) this.say(words);
  }

  /** Cuts off what is being said. No words leave it silent. */
  say(words: string): void {
    // A voice that lags would name the card before the one in hand.
    this.#stopSpeaking();
    if (words) this.#speak(words);
  }

  /** A command ends with its job, so the last sentence gets a moment to be heard. */
  async close(): Promise<void> {
    const child = this.#speaking;
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return;
    await once(child, "close", { signal: AbortSignal.timeout(LAST_WORDS_MS) }).catch(() => {});
    this.#stopSpeaking();
  }

  #speak(words: string): void {
    // The words go to standard input, where they cannot be taken for a flag.
    const child = spawn(PROGRAM, ["-v", this.#phrases.language, "-b", UTF_8, "--stdin"], {
      stdio: ["pipe", "ignore", "pipe"],
      env: { ...process.env, ...(this.#speaker && { ALSA_CARD: this.#speaker }) },
    });
    this.#speaking = child;
    let complaint = "";
    child.on("error", (error) => this.#reportError(error));
    child.on("close", (status) => {
      // With no speaker, espeak-ng says so in its last line and still ends with status 0.
      const lastLine = complaint.trim().split("\n").at(-1) ?? "";
      if (child.killed || (status === 0 && !lastLine.startsWith("error"))) return;
      this.#warnOnce(
        this.#phrases.proving.voice.failed(printable(lastLine, LONGEST_COMPLAINT) || `status ${status}`),
      );
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      complaint = (complaint + text).slice(-LONGEST_COMPLAINT);
    });
    // Writing fails if the program has ended, and `close` tells why it did.
    child.stdin?.on("error", () => {}).end(words);
  }

  #stopSpeaking(): void {
    // A program that could not start has no process to end.
    if (this.#speaking?.pid) this.#speaking.kill("SIGKILL");
  }

  #reportError(error: Error): void {
    const { voice } = this.#phrases.proving;
    this.#warnOnce(codeOf(error) === "ENOENT" ? voice.missing : voice.failed(error.message));
  }

  #warnOnce(message: string): void {
    if (!this.#hasWarned) this.#warn(message);
    this.#hasWarned = true;
  }
}

/** The machine's sound cards, by the ids that `voice.speaker` takes. */
export function listSpeakers(): { id: string; name: string }[] {
  return [...readSystemFile("proc/asound/cards").matchAll(/^ *\d+ \[(\S+) *\]: .*? - (.*)$/gm)].map(
    ([, id = "", name = ""]) => ({ id, name }),
  );
}
