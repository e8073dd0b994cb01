import { hintsFor, type Situation } from "../../core/table/controls.js";
import type { Phrases } from "../i18n/languages.js";
import type { Wordings } from "../i18n/messages.js";

export function fit(wordings: Wordings, columns: number): string {
  return wordings.find((wording) => wording.length <= columns) ?? wordings.at(-1) ?? "";
}

/** The situation's hints packed into rows, in short words if more then fit the first row. */
export function hintRows(situation: Situation, phrases: Phrases, columns: number): string[] {
  const pack = (wording: 0 | -1): string[][] => {
    const rows: string[][] = [];
    for (const [press, hint] of hintsFor(situation)) {
      const text = `${phrases.buttons[press]}:${phrases.lcd.hints[hint].at(wording)}`;
      const row = rows.at(-1);
      if (row && [...row, text].join(" ").length <= columns) row.push(text);
      else rows.push([text]);
    }
    return rows;
  };
  const shown = ([first = []]: string[][]): number => (first.join(" ").length <= columns ? first.length : 0);
  const [long, short] = [pack(0), pack(-1)];
  return (shown(short) > shown(long) ? short : long).map((row) => row.join(" "));
}

/** An address on one row, or else with its port on a second. */
export function addressRows(url: string, columns: number): [string, string] {
  const place = url.replace(/^http:\/\/|\/$/g, "");
  const [, host = "", port = ""] = /^(.*?)(:\d+)?$/.exec(place) ?? [];
  return place.length <= columns ? [place, ""] : [host.slice(0, columns), port];
}
