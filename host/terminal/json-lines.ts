import type { Coup } from "../rules/coup.js";
import type { Phrases } from "../screen/phrases.js";
import type { Output } from "../table/output.js";
import type { TableEvent } from "../table/state.js";
import type { View } from "../table/view.js";
import { remarkOn } from "./remarks.js";
import { note, printJson } from "./stdout.js";

/** One JSON object a line. Users' scripts depend on these names. */
export function jsonLines(phrases: Phrases): Output {
  let last: View | undefined;
  return {
    show: (view, events) => {
      for (const event of events) {
        const line = lineFor(event, phrases);
        if (line) printJson(line);
        if (event.type === "device" && event.detail) note(event.detail);
      }
      const owed = view.burn?.owed ?? 0;
      if (owed !== (last?.burn?.owed ?? 0)) printJson({ type: "burn", left: owed === "turn" ? null : owed });
      if (view.ending === "shuffle" && last?.ending !== "shuffle") {
        printJson({ type: "notice", code: "shuffle", message: phrases.say.endings.shuffle });
      }
      last = view;
    },
    logged: printJson,
  };
}

function lineFor(event: TableEvent, phrases: Phrases): object | null {
  switch (event.type) {
    case "ready":
      return event;
    case "device":
      return event.changed ? { type: "device", device: event.device, online: event.online } : null;
    case "prompt":
      return {
        type: "prompt",
        next: event.coup.next,
        hands: handsOf(event.coup),
      };
    case "mistake":
      return { ...remarkOn(event, phrases), ...event.mistake };
    default:
      return remarkOn(event, phrases);
  }
}

function handsOf({ hands }: Coup): object {
  return Object.fromEntries(hands.map(({ name, cards, total, action }) => [name, { cards, total, action }]));
}
