import { setImmediate as nextTurn } from "node:timers/promises";
import { addToSeason, NO_SEASON } from "../../core/wagers/guests/season.js";
import { factsFrom } from "./nights.js";
import type { JournalReader } from "./reader.js";

/** A running table reads its season too, and a card must not wait for that. */
const LONGEST_TURN_MS = 2;

/** Adds up every night of a journal. It remembers how far it has read, so a later call reads only what is new. */
export class SeasonReader {
  season = NO_SEASON;
  /** Whether a record could not be read. */
  isDamaged = false;
  #nextSeq = 0;

  async readOn(journal: JournalReader): Promise<void> {
    let turnBegan = performance.now();
    for (const { fact, at, seq } of factsFrom(journal, this.#nextSeq)) {
      this.season = addToSeason(this.season, fact, at);
      this.#nextSeq = seq + 1;
      if (performance.now() - turnBegan < LONGEST_TURN_MS) continue;
      await nextTurn();
      turnBegan = performance.now();
    }
  }
}
