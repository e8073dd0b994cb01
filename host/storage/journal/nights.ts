import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { ENTRY, type Result } from "../../core/dealing/schema.js";
import type { Stored } from "../../core/table/records.js";
import { applyFact } from "../../core/wagers/ledger.js";
import { NO_NIGHT } from "../../core/wagers/night.js";
import { paymentsOf } from "../../core/wagers/rounds/settle.js";
import type { Fact, Night } from "../../core/wagers/schema.js";
import { STORED_FACT } from "../migrations.js";
import { latestFacts, type Subject } from "./checkpoints.js";
import { parseRow } from "./format.js";
import type { JournalReader } from "./reader.js";

const NIGHT_TYPES = ["night", "ledger"] as const;
export const NIGHT_ENTRY = z.object({ type: z.enum([...NIGHT_TYPES, "summary"]), fact: STORED_FACT });

const NIGHTS: Subject<Fact> = {
  types: NIGHT_TYPES,
  factsIn: (row) => {
    const fact = parseRow(NIGHT_ENTRY, row)?.fact;
    return fact && [fact];
  },
  partsOf: ({ kind }) => (kind === "checkpoint" ? { own: 0, all: [0] } : undefined),
};

/** The latest night, or the one that was latest `before` a record. */
export function readNight(journal: JournalReader, before?: number): Night {
  let night = NO_NIGHT;
  for (const facts of latestFacts(journal, NIGHTS, before))
    night = facts.reduce((sum, fact) => applyFact(sum, fact), night);
  return night;
}

export function* factsFrom(
  journal: JournalReader,
  seq = 0,
): Generator<{ fact: Fact; at: number; seq: number }> {
  for (const row of journal.records(NIGHT_TYPES, seq))
    yield { fact: journal.parse(NIGHT_ENTRY, row).fact, at: row.at, seq: row.seq };
}

/** Settles every coup again, and adds the ledger up. Gives the first thing that is wrong, if any is. */
export function auditNights(journal: JournalReader): string | undefined {
  let night = NO_NIGHT;
  let result: Result | undefined;
  let gap = false;
  const balances = ({ seats }: Night): string => seats.map(({ id, balance }) => `${id} ${balance}`).join();
  for (const row of journal.records([...NIGHT_TYPES, "result", "lost", "gap"])) {
    const entry = journal.parse<Stored>(
      row.type === "night" || row.type === "ledger" ? NIGHT_ENTRY : ENTRY,
      row,
    );
    const where = `Record ${row.seq}, in shoe ${row.shoe},`;

    if (entry.type === "result") result = entry;
    gap ||= entry.type === "lost" || entry.type === "gap";
    if (!("fact" in entry)) continue;

    const { fact } = entry;
    if (fact.kind === "settled") {
      const { round, rules, payments, result: id } = fact.settlement;
      const right =
        result?.id === id && isDeepStrictEqual(payments, paymentsOf(night.scoring, round, rules, result));
      if (!right && !gap)
        return `${where} has payments that do not match the bets on coup ${fact.settlement.coup}.`;
    }
    if (
      fact.kind === "reversed" &&
      !gap &&
      !night.settled.some((each) => isDeepStrictEqual(each, fact.settlement))
    ) {
      return `${where} takes back what was never paid.`;
    }
    if (fact.kind === "checkpoint") {
      if (!gap && fact.night.number === night.number && balances(fact.night) !== balances(night))
        return `${where} has balances that do not match the chips that were bought, won and lost.`;
      gap = false;
    }
    night = applyFact(night, fact);
  }
  return undefined;
}
