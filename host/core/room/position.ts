/**
 * A table leaves its records on the broker in numbered batches, of which the broker keeps this many.
 * A room reads the ones that it lacks, so no table has to be asked for anything, or even be switched on.
 */
export const KEPT_BATCHES = 20_000;

/** The end of a table's batches. `chain` is a hash of them all, which shows if they were written anew. */
export interface End {
  readonly count: number;
  readonly chain: string;
}

/** How far a room has read a table's batches. */
export interface Position {
  readonly count: number;
  /** Null where the last batch was not read, and so cannot be compared with the next. */
  readonly chain: string | null;
  /** Whether any batch was gone before it could be read. */
  readonly missed: boolean;
  /** The end at which the room last started over. It does so only once for each end. */
  readonly restartedAt: number;
}

export const NOT_READ: Position = { count: 0, chain: null, missed: false, restartedAt: 0 };

/** Where to go on reading, now that the table's batches have this end. */
export function resumeReading(position: Position, end: End): Position {
  const { count, chain, restartedAt } = position;
  if (count < oldestKept(end)) return { ...position, count: oldestKept(end), chain: null, missed: true };
  const endsDifferently = count === end.count && chain !== null && chain !== end.chain;
  if (count > end.count || (endsDifferently && restartedAt !== end.count)) return startOver(position, end);
  return position;
}

/** The position after the next batch. `after` is the chain that the batch was written to follow. */
export function passBatch(position: Position, batch: { after: string; chain: string }, end: End): Position {
  const follows = position.chain === null || position.chain === batch.after;
  if (!follows && position.count >= position.restartedAt) return startOver(position, end);
  return { ...position, count: position.count + 1, chain: batch.chain };
}

export function skipBatches(position: Position, count: number): Position {
  return { ...position, count: position.count + count, chain: null, missed: true };
}

/** The broker has lost batches, and the table has written them again. The records' keys drop the repeats. */
function startOver({ missed }: Position, end: End): Position {
  const count = oldestKept(end);
  return { count, chain: null, missed: missed && count > 0, restartedAt: end.count };
}

function oldestKept({ count }: End): number {
  return Math.max(0, count - KEPT_BATCHES);
}
