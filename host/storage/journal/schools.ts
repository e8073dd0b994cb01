import * as z from "zod";
import { type Classroom, classroomOf } from "../../core/training/school/classroom.js";
import type { SchoolFact } from "../../core/training/school/schema.js";
import { applySchoolFact, NO_SCHOOL } from "../../core/training/school/school.js";
import { STORED_SCHOOL_FACTS } from "../migrations.js";
import { latestFacts, type Subject } from "./checkpoints.js";
import { isIntact, parseRow } from "./format.js";
import { readPackedCheckpoint } from "./packed-checkpoint.js";
import type { JournalReader } from "./reader.js";

export const SCHOOL_TYPES: readonly string[] = ["class", "school"];
export const SCHOOL_ENTRY = z.object({ learnt: STORED_SCHOOL_FACTS });

const SCHOOL: Subject<SchoolFact> = {
  types: ["class", "school"],
  factsIn: (row) =>
    row.type === "class" && isIntact(row)
      ? readPackedCheckpoint(row.body)
      : parseRow(SCHOOL_ENTRY, row)?.learnt,
  partsOf: (fact) => (fact.kind === "snapshot" ? { own: fact.trainee.id, all: fact.ids } : undefined),
};

/** Pauses after each record, and returns the classroom. */
export type SchoolReading = Generator<void, Classroom>;

export function* beginReadingSchool(journal: JournalReader): SchoolReading {
  let school = NO_SCHOOL;
  const order = new Set<number>();
  let factsSince = 0;
  for (const facts of latestFacts(journal, SCHOOL)) {
    for (const fact of facts) {
      school = applySchoolFact(school, fact);
      factsSince = fact.kind === "snapshot" ? 0 : factsSince + 1;
      if (fact.kind !== "snapshot") continue;
      order.delete(fact.trainee.id);
      order.add(fact.trainee.id);
    }
    yield;
  }
  return classroomOf(school, { order: [...order], factsSince });
}

export function finishReading(reading: SchoolReading): Classroom {
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value;
  }
}

export function readClassroom(journal: JournalReader): Classroom {
  return finishReading(beginReadingSchool(journal));
}
