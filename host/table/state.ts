import type { Announcement, Closing } from "../dealing/announcements.js";
import type { Dealing } from "../dealing/dealing.js";
import type { Command, Drawn } from "../dealing/moves.js";
import type { Card } from "../rules/card.js";
import type { Coup } from "../rules/coup.js";
import type { Press } from "./controls.js";

export type Device = "reader" | "panel";
export type Timer = "hold" | "sweep" | "menu" | "reminder";

/** What a reader made of one code. */
export type Reading =
  | ({ readonly type: "card" } & Drawn)
  | { readonly type: "command"; readonly command: Command }
  | { readonly type: "unknown"; readonly code: string; readonly detail?: string | undefined }
  | { readonly type: "garbled" };

/** Everything that can happen to the table. */
export type Input =
  | Reading
  | { readonly type: "press"; readonly press: Press }
  | { readonly type: "timeout"; readonly timer: Timer }
  | {
      readonly type: "device";
      readonly device: Device;
      readonly online: boolean;
      readonly detail?: string | undefined;
    }
  | { readonly type: "journal"; readonly logging: boolean; readonly detail?: string | undefined };

/** A word to the dealer. It stays until the next move, and never holds up the deal. */
export type Notice =
  | { readonly code: "unknown-card"; readonly text: string }
  | { readonly code: "extras-burned"; readonly cards: readonly Card[] }
  | { readonly code: "garbled-read" | "check-cards" | "reminder" | "journal-damaged" }
  | { readonly code: "nothing-to-repair" | "new-shoe" | "cut-card" }
  | { readonly code: Extract<Closing, "settings-changed" | "replays-differently"> }
  | ({ readonly code: "repaired" } & Omit<Extract<Announcement, { type: "repaired" }>, "type">);

const FAULTS: readonly Notice["code"][] = ["unknown-card", "garbled-read", "journal-damaged"];
const WARNINGS: readonly Notice["code"][] = [
  ...FAULTS,
  "check-cards",
  "extras-burned",
  "reminder",
  "settings-changed",
  "replays-differently",
];

/** A fault is a warning that something has gone wrong. It lights the alert lamp. */
export function isFault(notice: Notice | null): boolean {
  return notice !== null && FAULTS.includes(notice.code);
}

/** A warning asks something of the dealer. Other notices only confirm what the dealer did. */
export function isWarning(notice: Notice | null): boolean {
  return notice !== null && WARNINGS.includes(notice.code);
}

export interface TableState {
  readonly dealing: Dealing;
  readonly notice: Notice | null;
  /** A question or the menu, over the hands. Any card closes it and is dealt. */
  readonly overlay: { readonly type: "asking" } | { readonly type: "menu"; readonly index: number } | null;
  /** A device is absent until it first reports. */
  readonly online: { readonly [device in Device]?: boolean };
  readonly logging: boolean;
  readonly remindSeconds: number;
}

export type TableEvent =
  | Announcement
  | Extract<Input, { type: "journal" }>
  /** `changed` is false when only the reason for being offline is new. */
  | (Extract<Input, { type: "device" }> & { readonly changed: boolean })
  | { readonly type: "ready" }
  | { readonly type: "prompt"; readonly coup: Coup; readonly burn: number | "turn" }
  | { readonly type: "notice"; readonly notice: Notice; readonly detail?: string | undefined };

export interface Step {
  readonly state: TableState;
  readonly events: readonly TableEvent[];
}
