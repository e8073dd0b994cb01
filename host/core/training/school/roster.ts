import { isSameName, tidyName } from "../../wagers/guests/names.js";

/** A pasted list of names, sorted by what becomes of each line. */
export interface Roster {
  readonly fresh: readonly string[];
  /** Already enrolled, or earlier in the list. */
  readonly known: readonly string[];
  /** Lines that cannot be a name. */
  readonly bad: readonly string[];
}

/** One name a line. Cells that were copied from a spreadsheet's row make one name. */
export function readRoster(text: string, enrolled: readonly string[]): Roster {
  const roster = { fresh: [] as string[], known: [] as string[], bad: [] as string[] };
  for (const line of text.split(/[\r\n\u2028]/).map((each) => each.trim())) {
    if (line === "") continue;
    const name = tidyName(line);
    if (!name) roster.bad.push(line);
    else if ([...enrolled, ...roster.fresh].some((other) => isSameName(other, name))) roster.known.push(name);
    else roster.fresh.push(name);
  }
  return roster;
}
