import type { Checked } from "../tags/deck-check.js";
import type { Meaning } from "../tags/tags.js";

/** How far a job has come, and what it waits for. */
export type JobProgress =
  | { readonly activity: "enrolling"; readonly next: Meaning; readonly done: number; readonly total: number }
  | { readonly activity: "finding" }
  | { readonly activity: "checking"; readonly count: number; readonly last: Checked | null };
