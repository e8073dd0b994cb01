import type { Row } from "./format.js";
import type { JournalReader } from "./reader.js";

/**
 * Something that the journal keeps as facts, which a start adds up. So that it need not read them all, a checkpoint
 * now and then holds one part whole. A night is one part, and the school has one for each trainee.
 */
export interface Subject<Fact> {
  /** The type of its checkpoints' records, and of its other records. */
  readonly types: readonly [checkpoint: string, fact: string];
  /** Undefined if the record cannot be read. */
  factsIn(row: Row): readonly Fact[] | undefined;
  /** For a checkpoint: the part that it holds, and all the parts that there were then. */
  partsOf(fact: Fact): { readonly own: number; readonly all: readonly number[] } | undefined;
}

/**
 * The facts that give the subject's present state: those from the newest checkpoint of each part on. It yields a list
 * after each record that it reads, so that the caller can pause. Throws if a record is damaged.
 */
export function* latestFacts<Fact>(
  journal: JournalReader,
  subject: Subject<Fact>,
  before = Number.MAX_SAFE_INTEGER,
): Generator<readonly Fact[]> {
  const [checkpointType] = subject.types;
  const checkpoints = new Map<number, readonly Fact[]>();
  let from = 0;
  let wanted: Set<number> | undefined;
  const checkpointBefore = (seq: number): Row | undefined => journal.lastRow(seq - 1, [checkpointType]);
  for (let row = checkpointBefore(before); row; row = checkpointBefore(row.seq)) {
    const facts = subject.factsIn(row) ?? journal.refuse(row);
    checkpoints.set(row.seq, facts);
    yield [];
    for (const parts of facts.flatMap((fact) => subject.partsOf(fact) ?? [])) {
      wanted ??= new Set(parts.all);
      wanted.delete(parts.own);
    }
    if (wanted?.size !== 0) continue;
    from = row.seq;
    break;
  }
  for (const row of journal.records(subject.types, from, { withoutBodyOf: checkpointType })) {
    if (row.seq >= before) return;
    yield checkpoints.get(row.seq) ?? subject.factsIn(row) ?? journal.refuse(row);
  }
}
