import type { Announcement } from "../dealing/announcements.js";
import type { Dealing } from "../dealing/dealing.js";
import type { ShownCoup } from "../dealing/layout.js";
import type { DeckCheck } from "../tags/deck-check.js";
import type { Enrolment } from "../tags/enrolment.js";
import type { TagBook } from "../tags/tags.js";
import type { Classroom } from "../training/classroom.js";
import type { HouseRules, Night } from "../wagers/night.js";
import type { Refusal } from "../wagers/refusal.js";
import type { Following } from "./casino-shoe.js";
import type { Device, Input, TableKeys } from "./inputs.js";
import type { Menu } from "./menu.js";
import type { Notice } from "./notices.js";
import type { NightEntry, SchoolEntry } from "./records.js";

/** Work on the cards themselves. While it lasts, no card is dealt and the coup waits as it is. */
export type Job = Enrolment | DeckCheck | { readonly type: "find" };

/** Where the pages are. `link` and `pin` let the dealer in. */
export interface Address {
  readonly url: string;
  readonly link: string;
  readonly pin: string;
}

export interface TableState {
  readonly dealing: Dealing;
  readonly notice: Notice | null;
  /** A question or a menu, over the hands. Any card closes it and is dealt. */
  readonly overlay:
    | { readonly type: "asking" }
    | { readonly type: "offer"; readonly decks: number }
    | { readonly type: "address" }
    | { readonly type: "powering-off" }
    | Menu
    | null;
  /** A device is absent until it first reports. */
  readonly online: { readonly [device in Device]?: boolean };
  readonly logging: boolean;
  readonly remindSeconds: number;
  /** The keys of `table` that are set, in the config or since. */
  readonly given: Partial<TableKeys>;
  readonly book: TagBook;
  /** False where the reader leaves nothing to enrol or check. */
  readonly readsTags: boolean;
  readonly job: Job | null;
  /** A tag that may be noise, and that a job will take if it is read again. */
  readonly unconfirmed: string | null;
  readonly following: Following;
  readonly house: HouseRules;
  readonly night: Night;
  readonly classroom: Classroom;
  /** When the last input came, in milliseconds since 1970 by the local clock. Only training reads it. */
  readonly clock: number;
  readonly address: Address | null;
  /** It has no screen but the LCD, and is the only job of its machine. */
  readonly appliance: boolean;
  readonly virtualShoe: boolean;
}

export type TableEvent =
  | Announcement
  | Extract<Input, { type: "journal" }>
  /** `changed` is false when only the detail is new. */
  | (Extract<Input, { type: "device" }> & { readonly changed: boolean })
  | NightEntry
  | SchoolEntry
  /** A lesson has begun or moved on. `read` is true if the trainee moved it. */
  | { readonly type: "lesson"; readonly read: boolean }
  | ({ readonly type: "refused" } & Refusal)
  | Extract<Input, { type: "pages" }>
  /** The dealer has changed these keys of the config's `table` section. */
  | { readonly type: "keys"; readonly keys: TableKeys }
  | { readonly type: "ready" }
  | { readonly type: "prompt"; readonly coup: ShownCoup; readonly burn: number | "turn" }
  | { readonly type: "notice"; readonly notice: Notice; readonly detail?: string | undefined }
  /** A job has begun or moved on. `read` is true if a card moved it. */
  | { readonly type: "job"; readonly read: boolean }
  | { readonly type: "book"; readonly book: TagBook };

export interface Step {
  readonly state: TableState;
  readonly events: readonly TableEvent[];
}

export function quiet(state: TableState): Step {
  return { state, events: [] };
}

/** One step after another, as one. */
export function andThen(first: Step, next: (state: TableState) => Step): Step {
  const second = next(first.state);
  return { state: second.state, events: [...first.events, ...second.events] };
}

export function notify(
  state: TableState,
  notice: Notice,
  events: readonly TableEvent[] = [],
  detail?: string,
): Step {
  return { state: { ...state, notice }, events: [...events, { type: "notice", notice, detail }] };
}
