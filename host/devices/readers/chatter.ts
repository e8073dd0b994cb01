import type { Reading } from "../../core/table/inputs.js";
import { ticks } from "./decoder.js";

/** A sketch prints words around each code. Words with no code this near may stand for a card that was not understood. */
const NEAR = ticks(1500);
/** What boards and sketches print as they start, and while no card is near. */
const IDLE =
  /\b(ready|hello|start|init|setup|boot|rst|ets|load|entry|mac|baud|version|firmware|chip|key|scan|wait|idle|nothing|no (new )?(card|tag)|removed|heap|uptime)/i;
const MOST_REMEMBERED = 32;
const LONGEST_SHOWN = 40;

/** A text reader's lines that hold no code. It reports those that came alone, so that no pass goes by in silence. */
export class Chatter {
  /** Ticks until the last code is no longer near. */
  #codeFadesIn = 0;
  #pending: { readonly text: string; dueIn: number } | undefined;
  /** Each wording is reported once, since a reader may repeat it for ever. */
  readonly #reported = new Set<string>();

  get waiting(): boolean {
    return this.#pending !== undefined || this.#codeFadesIn > 0;
  }

  hearCode(): void {
    this.#pending = undefined;
    this.#codeFadesIn = NEAR;
  }

  hearWords(text: string): void {
    if (!/\w/.test(text)) return;
    const isNews = !this.#reported.has(wordingOf(text)) && this.#reported.size < MOST_REMEMBERED;
    if (isNews && this.#codeFadesIn === 0 && !IDLE.test(text)) this.#pending ??= { text, dueIn: NEAR };
  }

  tick(): Reading[] {
    if (this.#codeFadesIn > 0) this.#codeFadesIn--;
    if (!this.#pending || --this.#pending.dueIn > 0) return [];
    const { text } = this.#pending;
    this.#pending = undefined;
    this.#reported.add(wordingOf(text));
    return [noCodeIn(text)];
  }
}

export function noCodeIn(text: string): Reading {
  return { type: "misread", code: text.trim().slice(0, LONGEST_SHOWN), cause: "no-code" };
}

function wordingOf(text: string): string {
  return text.replace(/\d+/g, "0");
}
