import { type Classroom, classroomOf } from "../../core/training/classroom.js";
import { applySchoolFact, NO_SCHOOL } from "../../core/training/school.js";
import { parseRow } from "./format.js";
import type { JournalReader } from "./reader.js";
import { SCHOOL_ENTRY } from "./school-format.js";

export const SCHOOL_TYPES = ["class", "school"];

/** Starts at the last readable checkpoint. An unreadable record is skipped, which loses one answer. */
export function readClassroom(journal: JournalReader): Classroom {
  let [school, count] = [NO_SCHOOL, 0];
  for (const row of journal.records(SCHOOL_TYPES, journal.lastCheckpoint("class", SCHOOL_ENTRY))) {
    const fact = parseRow(SCHOOL_ENTRY, row)?.learnt;
    if (fact) school = applySchoolFact(school, fact);
    count++;
  }
  return classroomOf(school, count);
}

export function auditSchool(journal: JournalReader): string | undefined {
  for (const row of journal.records(SCHOOL_TYPES))
    if (!parseRow(SCHOOL_ENTRY, row)) return `Record ${row.seq}, of training, cannot be read.`;
  return undefined;
}
