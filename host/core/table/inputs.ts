import type { HouseRules } from "../config/rules.js";
import type { Command } from "../dealing/commands.js";
import type { Drawn, Settings } from "../dealing/schema.js";
import type { Card } from "../rules/card.js";
import type { LaidHands } from "../rules/check.js";
import type { HandName } from "../rules/game.js";
import type { Translated } from "../rules/translated.js";
import type { TagRequest } from "../tags/requests.js";
import type { Classroom } from "../training/school/classroom.js";
import type { SchoolAction } from "../training/school/requests.js";
import type { NightAction } from "../wagers/requests.js";
import type { Sighting } from "./camera/sighting.js";
import type { DataFault } from "./data-fault.js";
import type { Press } from "./dealer/controls.js";
import type { ShoeReport } from "./sources/shoe-report.js";

/** A device that has a port of its own. */
export type PortDevice = "reader" | "panel";
export type Device = PortDevice | "sensor" | "camera" | "broker";

export const TIMERS = [
  "hold",
  "sweep",
  "menu",
  "reminder",
  "job",
  "lesson",
  "exam",
  "sensor",
  "witness",
  "stuck",
  "felt",
] as const;
export type Timer = (typeof TIMERS)[number];

/** Why a code that may have come from one of the table's cards gave none. Each has its cure in the catalogues. */
export type MisreadCause =
  "layout" | "split" | "faces" | "ambiguous" | "cut-short" | "stored-short" | "affix" | "no-code";

/** What a reader made of one code. */
export type Reading =
  /** A shoe that knows a card to be `burned` says so. */
  | ({ readonly type: "card"; readonly burned?: boolean } & Drawn)
  | { readonly type: "command"; readonly command: Command }
  /** `unsure` is for readers whose noise can look like a tag. A second read of it is `tag-confirmed`. */
  | { readonly type: "tag"; readonly uid: string; readonly unsure?: boolean }
  | { readonly type: "tag-confirmed"; readonly uid: string }
  /** Tags that came together, and so have no order. */
  | { readonly type: "collision"; readonly uids: readonly string[] }
  /** Text that is no card or command. It may be a UID. */
  | {
      readonly type: "unknown";
      readonly code: string;
      readonly detail?: Translated;
      /** Other codes that the reader may have meant, and what to blame if they are different tags. */
      readonly alternatives?: { readonly codes: readonly string[]; readonly cause: MisreadCause };
    }
  /** Text that the decoder knows cannot be trusted. */
  | { readonly type: "misread"; readonly code: string; readonly cause: MisreadCause }
  /** The card sensor has been covered or uncovered. `ms` is how long it had been the other way. */
  | { readonly type: "sensor"; readonly covered: boolean; readonly ms: number }
  /** A text reader's word that a card has passed its sensor. */
  | { readonly type: "sensed" }
  | { readonly type: "garbled"; readonly wrongBaud?: boolean }
  | { readonly type: "no-read" }
  /** The reader's own report that something is wrong. */
  | { readonly type: "alarm"; readonly text: string }
  | { readonly type: "shoe-report"; readonly report: ShoeReport };

/** Keys of the config's `table` section. Null removes one, so that it follows the game again. */
export type TableKeys = Readonly<Record<string, string | number | boolean | readonly string[] | null>>;

/** The table's own Wi-Fi. It has no password until the table is claimed. */
export interface Hotspot {
  readonly name: string;
  readonly password: string | null;
}

/** Everything that can happen to the table. */
export type Input =
  | Reading
  | Sighting
  | TagRequest
  | { readonly type: "night"; readonly action: NightAction; readonly id?: string | undefined }
  /** `seat` is the guest who asks, and must hold that hand. */
  | {
      readonly type: "choose";
      readonly hand: HandName;
      readonly action: "draw" | "stand";
      readonly seat: number;
      readonly round: number;
    }
  | { readonly type: "amend"; readonly id: number; readonly hands: LaidHands | null }
  | {
      readonly type: "set-rules";
      readonly settings: Settings;
      readonly house: HouseRules;
      readonly keys: TableKeys;
    }
  | { readonly type: "school"; readonly action: SchoolAction }
  /** The school, which is read from the journal after the table has started. */
  | { readonly type: "school-read"; readonly classroom: Classroom }
  | { readonly type: "end-lesson" }
  /** From the dealer's page: a card that the reader missed, and its place in the deal, counted from 1. */
  | { readonly type: "insert"; readonly card: Card; readonly at: number }
  | { readonly type: "menu-pick"; readonly index: number }
  | { readonly type: "switch-sensor"; readonly on: boolean }
  /** From the dealer's page, in place of the reader. */
  | { readonly type: "entered"; readonly reading: Extract<Reading, { type: "card" | "command" }> }
  /** The pages are served at this address, or are not and `detail` says why. */
  | {
      readonly type: "pages";
      readonly url: string | null;
      readonly hotspot?: Hotspot | undefined;
      readonly detail?: Translated;
    }
  | { readonly type: "press"; readonly press: Press }
  | { readonly type: "timeout"; readonly timer: Timer }
  | {
      readonly type: "device";
      readonly device: Device;
      readonly online: boolean;
      readonly detail?: Translated | undefined;
    }
  | { readonly type: "journal"; readonly logging: boolean; readonly detail?: Translated | undefined }
  | { readonly type: "data-fault"; readonly fault: DataFault }
  | { readonly type: "faults-seen"; readonly count: number }
  | { readonly type: "not-shut-down"; readonly detail: Translated };

export type InputOf<Type extends Input["type"]> = Extract<Input, { type: Type }>;
