import type { Coup } from "../rules/coup.js";
import type { Phrases } from "../screen/phrases.js";
import type { Output } from "../table/output.js";
import type { TableEvent } from "../table/state.js";
import { remarkOn } from "./remarks.js";
import { note, printJson } from "./stdout.js";

/** One JSON object a line. Users' scripts depend on these names. */
export function jsonLines(phrases: Phrases): Output {
  return {
    show: (_view, events) => {
      for (const event of events) {
        const line = lineFor(event, phrases);
        if (line) printJson(line);
        if (event.type === "device" && event.detail) note(event.detail);
      }
    },
    logged: printJson,
  };
}

function lineFor(event: TableEvent, phrases: Phrases): object | null {
  switch (event.type) {
    case "ready":
    case "burned":
      return event;
    case "device":
      return event.changed ? { type: "device", device: event.device, online: event.online } : null;
    case "prompt":
      return {
        type: "prompt",
        next: event.coup.next,
        hands: handsOf(event.coup),
        burn: event.burn || undefined,
      };
    default:
      return remarkOn(event, phrases);
  }
}

function handsOf({ hands }: Coup): object {
  return Object.fromEntries(hands.map(({ name, cards, total, action }) => [name, { cards, total, action }]));
}
