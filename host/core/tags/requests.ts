import type { TagRow } from "./import.js";
import type { Meaning } from "./tags.js";

export type JobRequest =
  /** `again` forgets the deck's tags first. */
  | { readonly type: "enrol-deck"; readonly deck?: number; readonly order?: string; readonly again?: boolean }
  | { readonly type: "enrol-these"; readonly wanted: readonly Meaning[] }
  /** Reads a damaged card's old tag, and then asks for its new one. */
  | { readonly type: "find-card" }
  | { readonly type: "check-deck"; readonly decks?: number };

export type JobCommand = "skip" | "undo" | "finish";

/** What the panel's menu and the commands beside a running table can ask of it. */
export type TagRequest =
  | JobRequest
  | { readonly type: "job-command"; readonly command: JobCommand }
  | { readonly type: "set-decks"; readonly decks: number }
  | { readonly type: "import-tags"; readonly rows: readonly TagRow[]; readonly replace: boolean };
