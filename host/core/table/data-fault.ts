import type { Translated } from "../rules/translated.js";

export const DATA_FAULT_CODES = [
  "journal-damaged",
  "night-damaged",
  "tags-damaged",
  "pin-damaged",
  "deck-damaged",
  "not-saved",
  "no-backup",
] as const;

export interface DataFault {
  readonly code: (typeof DATA_FAULT_CODES)[number];
  readonly detail?: Translated | undefined;
}
