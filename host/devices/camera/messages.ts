// What the table and the camera's process say to each other.

import type { Areas } from "../../core/config/areas.js";
import type { Translated } from "../../core/rules/translated.js";
import type { Sighted } from "../../core/table/camera/sighting.js";
import type { Phrases } from "../../present/i18n/languages.js";
import type { DeckPart } from "../../storage/camera-deck.js";
import type { FaceName } from "./vision/faces.js";
import type { Point } from "./vision/geometry.js";

export type CameraTrouble = keyof Phrases["camera"]["troubles"];
export type Advice = keyof Phrases["camera"]["advice"];

export type CameraRequest =
  | { readonly do: "ping" | "status" | "forget" }
  /** A JPEG of the whole view, or of the card with this id. */
  | { readonly do: "picture"; readonly card: number | undefined }
  | { readonly do: "teaching"; readonly on: boolean }
  | { readonly do: "learn"; readonly part: DeckPart };

export interface CameraStatus {
  /** Each card's corners are in fractions of the picture. */
  readonly cards: readonly {
    readonly name: FaceName | null;
    readonly likeliest: FaceName | undefined;
    readonly corners: readonly Point[];
  }[];
  readonly advice: Advice | null;
  readonly taught: readonly DeckPart[];
  readonly isTeaching: boolean;
  /** What came of the last picture that was to be learnt. */
  readonly lesson: { readonly text: Translated; readonly isLearnt: boolean } | null;
}

export type ToCamera =
  /** Ids begin after `firstId`, so that a new process gives out none that the table knows. */
  | { readonly type: "start"; readonly source: string; readonly data: string; readonly firstId: number }
  | { readonly type: "areas"; readonly areas: Areas }
  | { readonly type: "ask"; readonly number: number; readonly request: CameraRequest };

export type FromCamera =
  | { readonly type: "seen"; readonly cards: readonly Sighted[] }
  | { readonly type: "blind"; readonly why: Translated }
  | { readonly type: "mended"; readonly report: Translated }
  | { readonly type: "answer"; readonly number: number; readonly answer: CameraStatus | Uint8Array | null };
