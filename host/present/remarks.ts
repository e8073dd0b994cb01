import type { RoomEvent } from "../core/table/events.js";
import type { View } from "../core/table/view.js";
import type { Phrases } from "./i18n/languages.js";
import { isTrouble, type Line, linesOf } from "./lines.js";
import { sayMistake } from "./sentences.js";

/** The last word on each thing that can stay wrong, and on the notice, for a display that does not scroll. */
export class Remarks {
  readonly #phrases: Phrases;
  readonly #lines = new Map<string, Line>();

  constructor(phrases: Phrases) {
    this.#phrases = phrases;
  }

  follow(view: View, events: readonly RoomEvent[]): void {
    for (const event of events) {
      if (
        event.type !== "notice" &&
        event.type !== "device" &&
        event.type !== "journal" &&
        event.type !== "pages"
      )
        continue;
      const [line] = linesOf(event, view, this.#phrases);
      const topic = event.type === "device" ? event.device : event.type;
      const lasts =
        line && (event.type === "journal" ? isTrouble(line) : event.type === "notice" || event.detail);
      if (lasts) this.#lines.set(topic, line);
      else this.#lines.delete(topic);
    }
    if (!view.notice) this.#lines.delete("notice");
  }

  lines(view: View): Line[] {
    const mistake = view.activity === "dealing" && view.mistake;
    const lines = [...this.#lines.values()];
    return mistake
      ? [{ type: "fault", code: mistake.code, message: sayMistake(mistake, this.#phrases) }, ...lines]
      : lines;
  }
}
