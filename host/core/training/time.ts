/** One moment by two clocks, in milliseconds. */
export interface Time {
  /** Never jumps, and so times answers and exams. Only the difference of two readings has a meaning. */
  readonly steady: number;
  /** Since 1970 by the local clock, for what is stored. It jumps when a Pi finds the network. */
  readonly date: number;
}
