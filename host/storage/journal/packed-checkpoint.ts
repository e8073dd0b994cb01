// The mistakes of past exams are most of a trainee's record, and are seldom looked at. As objects, those of a full
// school would add a ninth to the table's memory. So they stay compressed, and are checked only when they are read.

import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { EXAM_MISTAKE, type Exam, type SchoolFact } from "../../core/training/school/schema.js";
import { parseJson } from "../files/json.js";
import { STORED_SCHOOL_FACTS } from "../migrations.js";

const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

/** A record's JSON, of which nothing has been checked. */
interface Unchecked {
  readonly learnt?: { readonly trainee?: { readonly exams?: unknown } };
}

/** Takes the list of mistakes out of each of a snapshot's exams, and gives the lists. */
function takeOutMistakes(stored: Unchecked | undefined): unknown[][] {
  const exams = stored?.learnt?.trainee?.exams;
  if (!Array.isArray(exams)) return [];
  return exams.map((exam: { mistakes?: unknown } | null) =>
    Array.isArray(exam?.mistakes) ? exam.mistakes.splice(0) : [],
  );
}

/** A report reads each of one trainee's exams in turn, so the last one's are kept. */
let lastUnpacked: { readonly bytes: Uint8Array; readonly lists: readonly unknown[][] } | undefined;

/** A mistake that cannot be read is left out, as any unreadable answer is. `sabot verify` reports it. */
function unpackMistakes(bytes: Uint8Array, exam: number): Exam["mistakes"] {
  if (lastUnpacked?.bytes !== bytes)
    lastUnpacked = { bytes, lists: takeOutMistakes(JSON.parse(brotliDecompressSync(bytes).toString())) };
  return (lastUnpacked.lists[exam] ?? []).flatMap((mistake) => EXAM_MISTAKE.safeParse(mistake).data ?? []);
}

/** A function of its own, so that the getter keeps nothing alive but the bytes. */
function withPackedMistakes(exam: Exam, index: number, bytes: Uint8Array): Exam {
  return Object.defineProperty(exam, "mistakes", { get: () => unpackMistakes(bytes, index) });
}

/** Reads a record of the type `class`. Undefined if it cannot be read. */
export function readPackedCheckpoint(body: string): readonly SchoolFact[] | undefined {
  const stored = parseJson(body) as Unchecked | undefined;
  const hasMistakes = takeOutMistakes(stored).length > 0;
  const facts = STORED_SCHOOL_FACTS.safeParse(stored?.learnt).data;
  const [fact] = facts ?? [];
  if (fact?.kind !== "snapshot" || !hasMistakes) return facts;
  // A copy, since the library's own buffer is larger than what it wrote there.
  const bytes = new Uint8Array(brotliCompressSync(body, FASTEST));
  const exams = fact.trainee.exams.map((exam, index) => withPackedMistakes(exam, index, bytes));
  return [{ ...fact, trainee: { ...fact.trainee, exams } }];
}
