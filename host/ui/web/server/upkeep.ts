import type { Readable } from "node:stream";
import type { Hotspot } from "../../../core/table/inputs.js";
import type { ConfigChanges } from "../../../storage/config/edit.js";

export interface WifiStatus {
  /** The network that the table is on. Null on its own, or on none. */
  readonly joined: string | null;
  readonly hotspot: Hotspot;
  readonly isHotspotOn: boolean;
  /** The strongest first. */
  readonly networks: readonly { readonly name: string; readonly isOpen: boolean }[];
  /** The network that it last tried in vain. */
  readonly failed: string | null;
}

/** What a restore would do. */
export interface Offer {
  readonly results: number;
  /** How many of the table's results it would drop. */
  readonly dropped: number;
  readonly dropsPlay: boolean;
  readonly hasPin: boolean;
  readonly isDamaged: boolean;
}

export interface CopiesStatus {
  readonly lastCopy: { readonly at: number; readonly to: "stick" | "download" } | null;
  readonly stick: "none" | "ready" | "failed";
  /** The backups on the sticks, the fullest first. */
  readonly onSticks: readonly string[];
  readonly offer: Offer | "checking" | "unusable" | null;
}

export interface UpkeepStatus extends CopiesStatus {
  /** Only a table that starts itself again can take a restore or new settings. */
  readonly canRestart: boolean;
  readonly isImage: boolean;
  readonly wifi: WifiStatus | null;
  readonly findings:
    | readonly { readonly check: string; readonly message: string; readonly cure?: string }[]
    | "checking"
    | null;
}

/** What came of the last restore. It is told without the PIN, since the PIN may have changed. */
export type RestoreNews = "restoring" | "pin-from-backup" | "same-pin" | "failed" | null;

/** The care of the table's machine and data, as the pages need it. It outlives a table that it restarts. */
export interface Upkeep {
  readonly news: RestoreNews;
  readonly hotspot: Hotspot | undefined;
  status(): UpkeepStatus;
  /** A later listener replaces an earlier one. */
  onChange(listener: () => void): void;
  download(): Promise<{ readonly name: string; readonly bytes: Uint8Array<ArrayBuffer> }>;
  /** Checks a backup, and offers to restore it. A name is that of one on a stick. */
  offer(backup: Readable | string | null): Promise<void>;
  /** Whether the journal has grown since the offer, which then may not tell all that a restore drops. */
  isOfferStale(): boolean;
  restore(): void;
  /** Writes the config. With `restart`, the table then starts again with it. */
  saveSettings(changes: ConfigChanges, restart: boolean): Promise<void>;
  joinWifi(name: string, password: string): void;
  setHotspotPassword(password: string): Promise<void>;
  setClock(at: number, zone: string): Promise<void>;
  runDoctor(): void;
  faultReport(): Promise<string>;
  power(action: "reboot" | "poweroff"): Promise<void>;
}

/** A table that hosts the room reaches its own broker so. The others use its name in place of the address. */
export const OWN_BROKER = { url: "mqtt://127.0.0.1:1883", username: "room" } as const;
