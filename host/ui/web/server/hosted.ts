import type { HttpBindings } from "@hono/node-server";
import type { Reply } from "../../../core/table/events.js";
import type { Input } from "../../../core/table/inputs.js";
import type { TableSetup } from "../../../core/table/setup.js";
import type { TableState } from "../../../core/table/state.js";
import type { CameraLink } from "../../../devices/camera/link.js";
import type { Phrases } from "../../../present/i18n/languages.js";
import type { RoomSource } from "../../../present/room-parts.js";
import type { DealersLock } from "../../../storage/access-file.js";
import type { Config } from "../../../storage/config/resolve.js";
import { journalPath } from "../../../storage/journal/files.js";
import { DamagedJournal, type JournalReader, readJournal } from "../../../storage/journal/reader.js";
import type { VirtualDealer } from "../../terminal/keys.js";
import type { SetupGuide } from "./setup-guide.js";
import type { Upkeep } from "./upkeep.js";

/** The running table, as its pages need it. */
export interface HostedTable {
  readonly config: Config;
  readonly setup: TableSetup;
  readonly data: string;
  /** Only a table that can be set up from its pages has one. */
  readonly guide?: SetupGuide | undefined;
  /** Only a table with a broker has one. */
  readonly room?: RoomSource | undefined;
  readonly camera?: CameraLink | undefined;
  readonly lock: DealersLock;
  readonly upkeep: Upkeep;
  /** True once every change so far is on disk. False if the disk fails or stalls. */
  saved(): Promise<boolean>;
  state(): TableState;
  send(input: Input): Reply;
  log(message: string): void;
  dealer(): VirtualDealer | undefined;
  /** Whether the journal has no space for anything but the deal. */
  isFull(): boolean;
}

/** A request that is refused with this status. */
export class Refused extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 429 | 500 | 503,
    readonly code: keyof Phrases["refusals"],
    /** The limit that was met, or else the whole message. */
    readonly detail: {
      readonly amount?: number | undefined;
      readonly seconds?: number;
      readonly message?: string | undefined;
    } = {},
  ) {
    super(code);
  }
}

/** Gives the table an input, and throws if it refuses. */
export function sendOrRefuse(table: HostedTable, input: Input): void {
  const { refusal, shown } = table.send(input);
  if (refusal) throw new Refused(409, refusal.refused, { amount: refusal.amount });
  if (!shown) throw new Refused(500, "output-failed");
}

/** The same for an input that can wait, while the journal has space only for the deal. */
export function sendUnlessJournalFull(table: HostedTable, input: Input): void {
  if (table.isFull()) throw new Refused(503, "disk-down");
  sendOrRefuse(table, input);
}

/** What Hono hands to every route: Node's own request and response. */
export type Web = { Bindings: HttpBindings };

export function readTableJournal<Value>(
  { data, setup }: HostedTable,
  look: (journal: JournalReader) => Value,
): Value {
  try {
    return readJournal(journalPath(data, setup.virtualShoe), false, look);
  } catch (error) {
    throw error instanceof DamagedJournal ? new Refused(500, "journal-damaged") : error;
  }
}
