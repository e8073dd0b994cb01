import { sixDigits } from "../../../storage/access-file.js";
import { matches } from "./access.js";
import { type HostedTable, sendUnlessJournalFull } from "./hosted.js";

const CODE_MS = 10 * 60_000;

type Owner = { readonly seat: number } | { readonly trainee: number };

/** The codes that move a seat or a trainee to another browser. Each works once, for ten minutes. */
export class HandOvers {
  readonly #codes = new Map<
    string,
    { readonly owner: Owner; readonly code: string; readonly until: number }
  >();

  /** A new code replaces any earlier one for the same seat or trainee. */
  makeCode(owner: Owner): string {
    const code = sixDigits();
    this.#codes.set(JSON.stringify(owner), { owner, code, until: performance.now() + CODE_MS });
    return code;
  }

  /** Gives the seat or the trainee to the browser with this key. False if the code is wrong. */
  claim(table: HostedTable, key: string, typed: string): boolean {
    const given = typed.replace(/\s/g, "");
    const found = [...this.#codes.values()].find(
      ({ code, until }) => matches(given, code) && performance.now() < until,
    );
    if (!found) return false;
    const { owner } = found;
    if ("seat" in owner)
      sendUnlessJournalFull(table, { type: "night", action: { do: "hand-over", key, ...owner } });
    else sendUnlessJournalFull(table, { type: "school", action: { do: "hand-over", key, ...owner } });
    return this.#codes.delete(JSON.stringify(owner));
  }
}
