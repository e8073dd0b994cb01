import type { Output } from "../../core/table/output.js";
import type { DealingView } from "../../core/table/view/view.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { type Line, linesOf } from "../../present/lines.js";
import { type GetAccess, NO_ACCESS } from "../../present/pages-access.js";
import { note, printJson } from "./stdout.js";

/** The table as one JSON object a line. */
export function jsonLines(phrases: Phrases, getAccess: GetAccess = NO_ACCESS): Output {
  let last: DealingView | undefined;
  return {
    name: "JSON",
    show: (view, events) => {
      for (const event of events) {
        linesOf(event, view, phrases).forEach(printLine);
        const access = event.type === "pages" && getAccess();
        if (!access) continue;
        printJson({ type: "pages", url: view.pagesUrl });
        note(phrases.say.pages(access.link, access.pin));
      }
      if (view.activity !== "dealing") return;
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

/** A device's line comes only when its state changes, and the reason goes to standard error. */
export function printLine(line: Line): void {
  if (line.type !== "device") {
    printJson(line);
    return;
  }
  const { changed, message = "", ...state } = line;
  if (changed) printJson(state);
  if (!changed || !state.online) note(message);
}
