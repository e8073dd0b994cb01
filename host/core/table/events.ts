import { type Announcement, isOutcome, type Outcome } from "../dealing/announcements.js";
import type { ShownCoup } from "../dealing/layout.js";
import type { Mistake } from "../dealing/mistakes.js";
import type { Entry } from "../dealing/schema.js";
import type { Translated } from "../rules/translated.js";
import type { TagBook } from "../tags/tags.js";
import type { Refusal } from "../wagers/refusal.js";
import type { FeltDoubt } from "./camera/sighting.js";
import type { DataFault } from "./data-fault.js";
import type { InputOf, TableKeys } from "./inputs.js";
import type { Notice } from "./notices.js";
import { isStored, type Stored } from "./records.js";

/** What the whole room may be told. None of these holds a face-down card. */
export type PublicEvent =
  | Exclude<Announcement, Entry>
  | Outcome
  | InputOf<"journal" | "pages">
  /** `changed` is false when only the detail is new. `isCamera` marks a reader that is a camera. */
  | (InputOf<"device"> & { readonly changed: boolean; readonly isCamera?: true })
  | { readonly type: "ready" }
  /** The table asks how many cards lie on the felt. */
  | { readonly type: "check" }
  | { readonly type: "mistake"; readonly mistake: Mistake | FeltDoubt }
  /** A card has been read, and waits behind one that is in doubt. */
  | { readonly type: "placed" }
  | { readonly type: "prompt"; readonly coup: ShownCoup; readonly burn: number | "turn" }
  | { readonly type: "notice"; readonly notice: Notice; readonly detail?: Translated | undefined }
  /** A job or a lesson has begun or moved on. `read` is true if the person at the table moved it. */
  | { readonly type: "job" | "lesson"; readonly read: boolean };

/** What the table asks its machine to do. */
export type Effect =
  | { readonly type: "save-tags"; readonly book: TagBook }
  /** These keys of the config's `table` section. */
  | { readonly type: "save-config"; readonly keys: TableKeys }
  | { readonly type: "save-faults"; readonly faults: readonly DataFault[] }
  | { readonly type: "quit" }
  | { readonly type: "power-off" };

/** For the sender of the input alone. `detail` says more than the code does. */
export type RefusedEvent = { readonly type: "refused"; readonly detail?: string } & Refusal;

export type TableEvent = PublicEvent | Stored | Effect | RefusedEvent;

export function isEffect(event: TableEvent): event is Effect {
  return ["save-tags", "save-config", "save-faults", "quit", "power-off"].includes(event.type);
}

export function isPublicEvent(event: TableEvent): event is PublicEvent {
  return isOutcome(event) || (!isStored(event) && !isEffect(event) && event.type !== "refused");
}

export function refusalIn(events: readonly TableEvent[]): RefusedEvent | undefined {
  return events.find((event) => event.type === "refused");
}

/** What the sender of an input is told. */
export interface Reply {
  readonly refusal: RefusedEvent | undefined;
  /** False if the input took effect, but an output failed to show it. */
  readonly shown: boolean;
}
