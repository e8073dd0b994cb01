import type { Reading } from "../../core/table/inputs.js";
import { translate } from "../../present/i18n/problem.js";
import type { ListEntry } from "../../storage/card-lists/card-list.js";

/** At a live table a slip of the fingers is an unknown card, and dealing goes on. */
export function readingOf(entry: ListEntry): Reading {
  if ("reading" in entry) return entry.reading;
  return {
    type: "unknown",
    code: entry.text,
    detail: translate((says) => says.badLine(entry.line, entry.problem)),
  };
}
