import type { Outcome } from "../dealing/announcements.js";
import type { SchoolFact } from "../training/school/school.js";

/** A table's real coups, its virtual coups and its training are each read from the journal in their own order. */
export const SOURCES = ["real", "virtual", "training"] as const;
export type Source = (typeof SOURCES)[number];

/** `key` is the same each time that a record is sent. Ids are not: a restored journal uses them again. */
export interface OutcomeRecord {
  readonly key: string;
  readonly source: "real" | "virtual";
  readonly outcome: Outcome;
}

export interface TrainingRecord {
  readonly key: string;
  readonly source: "training";
  /** Whom the fact is about. The id in the fact means something only in the journal that it came from. */
  readonly trainee: string;
  readonly fact: SchoolFact;
}

/** What a table tells the room of one row of its journal. */
export type RoomRecord = OutcomeRecord | TrainingRecord;

/** Null for a fact that is about no trainee, such as the plan of the next exam. `names` are by id. */
export function recordOfFact(
  key: string,
  fact: SchoolFact,
  names: ReadonlyMap<number, string>,
): TrainingRecord | null {
  const trainee = "id" in fact ? names.get(fact.id) : undefined;
  if (trainee === undefined) return null;
  // The key of a trainee's browser stays at its table.
  return { key, source: "training", trainee, fact: "key" in fact ? { ...fact, key: null } : fact };
}
