import { type Classroom, classroomOf } from "../../core/training/school/classroom.js";
import {
  applySchoolFact,
  isCheckpoint,
  NO_SCHOOL,
  type SchoolFact,
} from "../../core/training/school/school.js";
import { parseRow } from "./format.js";
import { readPackedCheckpoint } from "./packed-checkpoint.js";
import type { JournalReader } from "./reader.js";
import { SCHOOL_ENTRY } from "./school-format.js";

export const SCHOOL_TYPES = ["class", "school"];

/** An unreadable record is skipped, which loses one answer. */
export function readClassroom(journal: JournalReader): Classroom {
  let school = NO_SCHOOL;
  const order = new Set<number>();
  let factsSince = 0;
  const { checkpoints, from } = readNeededCheckpoints(journal);
  for (const row of journal.records(SCHOOL_TYPES, from, { withoutBodyOf: "class" })) {
    const fact = row.type === "class" ? checkpoints.get(row.seq) : parseRow(SCHOOL_ENTRY, row)?.learnt;
    if (!fact) continue;
    school = applySchoolFact(school, fact);
    factsSince = isCheckpoint(fact) ? 0 : factsSince + 1;
    if (fact.kind !== "snapshot") continue;
    order.delete(fact.trainee.id);
    order.add(fact.trainee.id);
  }
  return classroomOf(school, { order: [...order], factsSince });
}

/** Goes far enough back to pass a readable snapshot of every trainee. Reading must start at `from`. */
function readNeededCheckpoints(journal: JournalReader): {
  checkpoints: Map<number, SchoolFact>;
  from: number;
} {
  const checkpoints = new Map<number, SchoolFact>();
  let missing: Set<number> | undefined;
  for (const row of journal.checkpointsBackwards("class")) {
    const fact = readPackedCheckpoint(row);
    if (!fact) continue;
    checkpoints.set(row.seq, fact);
    if (fact.kind === "snapshot") {
      missing ??= new Set(fact.ids);
      missing.delete(fact.trainee.id);
    }
    if (fact.kind === "checkpoint" || missing?.size === 0) return { checkpoints, from: row.seq };
  }
  return { checkpoints, from: 0 };
}

export function auditSchool(journal: JournalReader): string | undefined {
  for (const row of journal.records(SCHOOL_TYPES))
    if (!parseRow(SCHOOL_ENTRY, row)) return `Record ${row.seq}, of training, cannot be read.`;
  return undefined;
}
