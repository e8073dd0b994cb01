import type { Translated } from "../../core/rules/translated.js";
import type { Language } from "../../present/i18n/languages.js";
import type { RoomParts } from "../../present/room-parts.js";
import type { MqttConfig } from "../../storage/config/mqtt.js";
import type { Leaf } from "./topics.js";

/** What has happened at the table since the last update. Results are read from the journal. */
export interface Update {
  /** The retained messages that have changed. */
  readonly retained: readonly (readonly [Leaf, string])[];
  readonly prompts: readonly string[];
  readonly wins: readonly string[];
}

const MOST_WAITING = 64;

/** Prompts and wins go stale, so the oldest are dropped when the broker cannot keep up. */
export function keepLatest(waiting: readonly string[], more: readonly string[]): string[] {
  return [...waiting, ...more].slice(-MOST_WAITING);
}

export interface ThreadSetup {
  readonly mqtt: MqttConfig;
  readonly data: string;
  readonly language: Language;
  readonly virtual: boolean;
  /** New each time that the table starts. */
  readonly run: string;
  /** A table that serves no pages has no use for the room. */
  readonly followsRoom: boolean;
}

export type ToThread =
  | ({ readonly type: "update" } & Update)
  | { readonly type: "remove-table"; readonly name: string }
  | { readonly type: "finish" };

export type FromThread =
  | { readonly type: "updated" }
  | { readonly type: "connection"; readonly trouble?: Translated }
  | { readonly type: "room"; readonly parts: Partial<RoomParts> };
