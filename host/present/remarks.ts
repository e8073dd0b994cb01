import type { PublicEvent } from "../core/table/events.js";
import type { View } from "../core/table/view/view.js";
import { sayCards } from "./cards/card-lists.js";
import type { Phrases } from "./i18n/languages.js";
import { type Line, linesOf } from "./lines.js";
import { sayMistake } from "./sentences.js";

/** For a display that does not scroll: the current notice, and the latest line on each lasting problem. */
export class Remarks {
  readonly #phrases: Phrases;
  readonly #lines = new Map<string, Line>();

  constructor(phrases: Phrases) {
    this.#phrases = phrases;
  }

  update(view: View, events: readonly PublicEvent[]): void {
    for (const event of events) {
      if (!["notice", "device", "journal", "pages"].includes(event.type)) continue;
      const [line] = linesOf(event, view, this.#phrases);
      const topic = event.type === "device" ? event.device : event.type;
      if (line && staysOnDisplay(event)) this.#lines.set(topic, line);
      else this.#lines.delete(topic);
    }
    if (!view.notice) this.#lines.delete("notice");
  }

  lines(view: View): Line[] {
    const { mistake } = view;
    const lines = [...this.#lines.values()];
    if (view.activity === "dealing" && view.setAside.length > 0) {
      const message = this.#phrases.say.slips.setAside(sayCards(view.setAside));
      lines.push({ type: "notice", code: "set-aside", message });
    }
    if (!mistake) return lines;
    return [{ type: "fault", code: mistake.code, message: sayMistake(mistake, this.#phrases) }, ...lines];
  }
}

function staysOnDisplay(event: PublicEvent): boolean {
  if (event.type === "journal") return !event.logging;
  return event.type === "notice" || ("detail" in event && Boolean(event.detail));
}
