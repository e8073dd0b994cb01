import { joinClasses, type RoomTrainee } from "../../core/room/class.js";
import { MOST_TABLES, type RoomTable, type TableStatus, viewTable } from "../../core/room/view.js";
import type { School } from "../../core/training/school/school.js";
import { isTableName, type MqttConfig } from "../../storage/config/mqtt.js";
import { messageOf } from "../../storage/errors.js";
import { RoomStore } from "../../storage/room/room-store.js";
import { Connection } from "./connection.js";
import { RecordReader } from "./record-reader.js";
import { repeatSessions, repeatWhileBusy } from "./repeat.js";
import { HEAD, parsePayload, SILENCE_MS, STATE, topicOf } from "./topics.js";
import { BrokerError } from "./trouble.js";

/** How often silent tables are noticed, and missing batches are asked for again. */
const TICK_MS = 1000;

export interface FollowerOptions {
  readonly mqtt: MqttConfig;
  readonly data: string;
  /** Called when anything may have changed. */
  changed(): void;
}

interface Heard {
  online: boolean;
  status: TableStatus | null;
  /** After a power cut, the broker still has the state of a table that is gone. */
  isRetained: boolean;
  at: number;
}

const NOT_HEARD: Readonly<Heard> = { online: false, status: null, isRetained: true, at: 0 };

/** Listens to every table on the broker. Nothing that it hears reaches this Sabot's own table. */
export class Follower {
  /** Why the room cannot be followed just now. */
  failure: unknown = null;
  /** Whether a table has been left out, because the room has all that it can hold. */
  isFull = false;
  readonly #options: FollowerOptions;
  readonly #heard = new Map<string, Heard>();
  #store: RoomStore | undefined;
  #reader: RecordReader | undefined;
  #joined: { readonly schools: readonly School[]; readonly trainees: RoomTrainee[] } | undefined;

  constructor(options: FollowerOptions) {
    this.#options = options;
  }

  start(): void {
    void repeatSessions(
      () => this.#runSession(),
      (error) => {
        this.failure = error;
        this.#options.changed();
      },
    );
  }

  tables(): RoomTable[] {
    const store = this.#store;
    if (!store) return [];
    return this.#names().map((name) => {
      const heard = this.#heard.get(name) ?? NOT_HEARD;
      const { totals, position } = store.tableNamed(name);
      const presence = presenceOf(heard);
      const behind = this.#reader?.isBehind(name) ?? false;
      return viewTable({ name, status: heard.status, presence, totals, behind, missed: position.missed });
    });
  }

  /** The same array for as long as no table's class has changed. */
  trainees(): RoomTrainee[] {
    const store = this.#store;
    const named = store
      ? this.#names().map((name) => [name, store.tableNamed(name).totals.school] as const)
      : [];
    const schools = named.map(([, school]) => school);
    const known = this.#joined?.schools;
    const isSame = known?.length === schools.length && schools.every((school, at) => school === known[at]);
    if (!this.#joined || !isSame) this.#joined = { schools, trainees: joinClasses(named) };
    return this.#joined.trainees;
  }

  #names(): string[] {
    return [...new Set([...this.#heard.keys(), ...(this.#store?.tables.keys() ?? [])])].sort();
  }

  async #runSession(): Promise<never> {
    const { mqtt, data, changed } = this.#options;
    this.#store ??= openStore(data);
    changed();
    const connection = await Connection.open(mqtt);
    const reader = new RecordReader(this.#store);
    const read = repeatWhileBusy(connection, async () => {
      const hasRead = await reader.readNext(connection);
      changed();
      return hasRead;
    });
    const tick = setInterval(read, TICK_MS);
    this.#reader = reader;
    const topics = (["online", "state", "records"] as const).map((leaf) => topicOf("+", leaf));
    try {
      await connection.subscribe(topics, (topic, payload, isRetained) => {
        this.#hear(topic, payload, isRetained);
        if (topic.endsWith("/records")) void read();
        changed();
      });
      this.failure = null;
    } catch (error) {
      connection.drop(error);
    }
    const error = await connection.ended;
    clearInterval(tick);
    for (const heard of this.#heard.values()) heard.online = false;
    throw error;
  }

  #hear(topic: string, payload: string, isRetained: boolean): void {
    const [, name = "", leaf] = /^sabot\/([^/]+)\/(online|state|records)$/.exec(topic) ?? [];
    if (!isTableName(name)) return;
    // An empty message removes a topic from the broker, as when a table is taken out of use.
    if (payload === "") {
      this.#heard.delete(name);
      this.#reader?.noteEnd(name, undefined);
      return;
    }
    const heard = this.#admit(name);
    if (!heard) return;
    if (leaf === "online") heard.online = payload === "true";
    if (leaf === "records") this.#reader?.noteEnd(name, parsePayload(HEAD, payload));
    if (leaf !== "state") return;
    heard.status = parsePayload(STATE, payload) ?? null;
    heard.isRetained = isRetained;
    heard.at = performance.now();
  }

  #admit(name: string): Heard | undefined {
    if (this.#heard.has(name)) return this.#heard.get(name);
    if (!this.#store?.tables.has(name) && this.#names().length >= MOST_TABLES) this.isFull = true;
    else this.#heard.set(name, { ...NOT_HEARD });
    return this.#heard.get(name);
  }
}

function presenceOf({ online, status, isRetained, at }: Heard): RoomTable["presence"] {
  if (!online || !status || performance.now() - at > SILENCE_MS) return "offline";
  return isRetained ? "awaited" : "live";
}

function openStore(folder: string): RoomStore {
  try {
    return RoomStore.open(folder);
  } catch (error) {
    throw new BrokerError("room-not-stored", messageOf(error));
  }
}
