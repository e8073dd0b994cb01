import type { Command, Drawn } from "../dealing/moves.js";
import type { TagRequest } from "../tagging/requests.js";
import type { ShoeReport } from "./casino-shoe.js";
import type { Press } from "./controls.js";

export type Device = "reader" | "panel";

export const TIMERS = ["hold", "sweep", "menu", "reminder", "job"] as const;
export type Timer = (typeof TIMERS)[number];

/** What a reader made of one code. */
export type Reading =
  | ({ readonly type: "card" } & Drawn)
  | { readonly type: "command"; readonly command: Command }
  /** `unsure` is for readers whose noise can look like a tag. A second read of it is `tag-confirmed`. */
  | { readonly type: "tag"; readonly uid: string; readonly unsure?: boolean }
  | { readonly type: "tag-confirmed"; readonly uid: string }
  /** Tags that came together, and so have no order. */
  | { readonly type: "collision"; readonly uids: readonly string[] }
  /** Text that is no card or command. It may be a UID. */
  | { readonly type: "unknown"; readonly code: string; readonly detail?: string }
  | { readonly type: "garbled" }
  | { readonly type: "no-read" }
  | { readonly type: "shoe-report"; readonly report: ShoeReport };

/** Everything that can happen to the table. */
export type Input =
  | Reading
  | TagRequest
  | { readonly type: "press"; readonly press: Press }
  | { readonly type: "timeout"; readonly timer: Timer }
  | {
      readonly type: "device";
      readonly device: Device;
      readonly online: boolean;
      readonly detail?: string | undefined;
    }
  | { readonly type: "journal"; readonly logging: boolean; readonly detail?: string | undefined }
  | { readonly type: "not-saved"; readonly detail: string };
