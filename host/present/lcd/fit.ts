import type { Hints } from "../../core/table/dealer/controls.js";
import type { Phrases } from "../i18n/languages.js";
import type { Wordings } from "../i18n/messages.js";

/** A row of the LCD: its text, or wordings that have yet to be fitted. */
export type Row = string | Wordings;
export type Rows = readonly Row[];

/** The first wording that fits, or else the shortest. */
export function fit(row: Row, columns: number): string {
  if (typeof row === "string") return row;
  return row.find((wording) => wording.length <= columns) ?? row.at(-1) ?? "";
}

/** What the buttons do now. Short words are used if they save a row, or the first row then holds more hints. */
export function hintRows(hints: Hints, phrases: Phrases, columns: number): string[] {
  const pack = (length: "long" | "short"): string[][] => {
    const rows: string[][] = [];
    for (const [press, hint] of hints) {
      const text = `${phrases.buttons[press]}:${phrases.lcd.hints[hint].at(length === "long" ? 0 : -1)}`;
      const row = rows.at(-1);
      if (row && [...row, text].join(" ").length <= columns) row.push(text);
      else rows.push([text]);
    }
    return rows;
  };
  const inFirstRow = ([first = []]: string[][]): number =>
    first.join(" ").length <= columns ? first.length : 0;
  const [long, short] = [pack("long"), pack("short")];
  const isShortBetter = short.length < long.length || inFirstRow(short) > inFirstRow(long);
  return (isShortBetter ? short : long).map((row) => row.join(" "));
}
