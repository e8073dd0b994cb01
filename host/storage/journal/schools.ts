import { type Classroom, classroomOf } from "../../core/training/classroom.js";
import { applySchoolFact, isCheckpoint, NO_SCHOOL } from "../../core/training/school.js";
import { parseRow } from "./format.js";
import type { JournalReader } from "./reader.js";
import { SCHOOL_ENTRY } from "./school-format.js";

export const SCHOOL_TYPES = ["class", "school"];

/** An unreadable record is skipped, which loses one answer. */
export function readClassroom(journal: JournalReader): Classroom {
  let school = NO_SCHOOL;
  const order = new Set<number>();
  let factsSince = 0;
  for (const row of journal.records(SCHOOL_TYPES, firstNeeded(journal))) {
    const fact = parseRow(SCHOOL_ENTRY, row)?.learnt;
    if (!fact) continue;
    school = applySchoolFact(school, fact);
    factsSince = isCheckpoint(fact) ? 0 : factsSince + 1;
    if (fact.kind !== "snapshot") continue;
    order.delete(fact.trainee.id);
    order.add(fact.trainee.id);
  }
  return classroomOf(school, { order: [...order], factsSince });
}

/** Where to start reading: far enough back to pass a readable snapshot of every trainee. */
function firstNeeded(journal: JournalReader): number {
  let missing: Set<number> | undefined;
  for (const row of journal.checkpointsBackwards("class")) {
    const fact = parseRow(SCHOOL_ENTRY, row)?.learnt;
    if (fact?.kind === "checkpoint") return row.seq;
    if (fact?.kind !== "snapshot") continue;
    missing ??= new Set(fact.ids);
    missing.delete(fact.trainee.id);
    if (missing.size === 0) return row.seq;
  }
  return 0;
}

export function auditSchool(journal: JournalReader): string | undefined {
  for (const row of journal.records(SCHOOL_TYPES))
    if (!parseRow(SCHOOL_ENTRY, row)) return `Record ${row.seq}, of training, cannot be read.`;
  return undefined;
}
