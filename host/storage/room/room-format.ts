import * as z from "zod";
import { isOutcome, type Outcome } from "../../core/dealing/announcements.js";
import { type RoomRecord, SOURCES } from "../../core/room/records.js";
import type { Totals } from "../../core/room/totals.js";
import type { School, SchoolFact } from "../../core/training/school/school.js";
import { ENTRY } from "../journal/format.js";
import { SCHOOL_ENTRY } from "../journal/school-format.js";

/** A date past this cannot be shown. */
const LAST_DATE = 8e15;

export const COUNT = z.int().nonnegative();
export const HASH = z.string().regex(/^[\w-]{16}$/);

/** A row of a journal: its number, and the key that shows whether it is still the same row. */
const MARK = z.object({ seq: COUNT, key: HASH });
export type Mark = z.infer<typeof MARK>;
export const MARKS = z.partialRecord(z.enum(SOURCES), MARK);
export type Marks = z.infer<typeof MARKS>;

/** A schema from a function that gives undefined for what it refuses. */
function readBy<Value>(read: (value: unknown) => Value | undefined): z.ZodType<Value> {
  return z.preprocess(
    read,
    z.custom<Value>((value) => value !== undefined),
  );
}

// Outcomes and facts are read by the journal's own schemas, so that a new kind needs nothing here.
function readOutcome(value: unknown): Outcome | undefined {
  const entry = ENTRY.safeParse(value).data;
  if (!entry || !isOutcome(entry)) return undefined;
  const lacksWinner = entry.type === "result" && !entry.winner && !entry.winners;
  return lacksWinner ? undefined : entry;
}

function readFact(learnt: unknown): SchoolFact | undefined {
  const fact = SCHOOL_ENTRY.safeParse({ type: "school", learnt }).data?.learnt;
  return fact && "at" in fact && Math.abs(fact.at) > LAST_DATE ? undefined : fact;
}

function readSchool(school: unknown): School | undefined {
  const fact = readFact({ kind: "checkpoint", school });
  return fact?.kind === "checkpoint" ? fact.school : undefined;
}

export const OUTCOME = readBy(readOutcome);

export const RECORD: z.ZodType<RoomRecord> = z.discriminatedUnion("source", [
  z.object({ key: HASH, source: z.enum(["real", "virtual"]), outcome: OUTCOME }),
  z.object({ key: HASH, source: z.literal("training"), trainee: z.string(), fact: readBy(readFact) }),
]);

const winners = z.array(z.enum(["player", "banker", "tie"]));
const played = z.object({
  coups: COUNT,
  recent: z.array(z.object({ id: COUNT, shoe: COUNT, coup: COUNT, winners })),
});

export const TOTALS: z.ZodType<Totals> = z.object({
  real: played,
  virtual: played,
  school: readBy(readSchool),
  uncounted: COUNT,
});
