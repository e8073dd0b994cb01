import type { Attendance } from "../../core/room/class.js";
import type { ClassList, Standings, Summary, TableStatus } from "../../core/room/schema.js";
import { CLASS_LIST, STANDINGS, SUMMARY, TABLE_STATUS } from "../../core/room/schema.js";
import { MOST_TRAINEES } from "../../core/training/school/school.js";
import type { RoomTable } from "../../present/room-parts.js";
import { MOST_TABLES } from "../../present/room-parts.js";
import { isTableName } from "../../storage/config/keys.js";
import type { MqttConfig } from "../../storage/config/mqtt.js";
import { removeTable } from "./clear.js";
import { Connection } from "./connection.js";
import { repeatSessions, repeatWhileBusy } from "./repeat.js";
import { parsePayload, SILENCE_MS, topicOf } from "./topics.js";

/** How often silent tables are noticed. */
const TICK_MS = 1000;

/** What the broker holds of one table. */
interface Retained {
  online?: boolean;
  status?: TableStatus;
  /** When the table last spoke. Undefined for a state that the broker had kept, as it does after a power cut. */
  heardAt?: number;
  standings?: Standings;
  list?: ClassList;
  removal?: RoomTable["removal"];
  isSubscribed?: boolean;
  readonly since: number;
  readonly summaries: Map<number, Summary>;
}

/** Listens to every table on the broker. Nothing that it hears is stored, or reaches this Sabot's own table. */
export class Follower {
  /** Why the room cannot be followed just now. */
  failure: unknown = null;
  /** Whether a table has been left out, because the room has all that it can hold. */
  isFull = false;
  readonly #mqtt: MqttConfig;
  readonly #changed: (mayChangeClass: boolean) => void;
  readonly #tables = new Map<string, Retained>();

  constructor(mqtt: MqttConfig, changed: (mayChangeClass: boolean) => void) {
    this.#mqtt = mqtt;
    this.#changed = changed;
  }

  start(): void {
    setInterval(this.#changed, TICK_MS, false);
    void repeatSessions(
      () => this.#runSession(),
      (error) => {
        this.failure = error;
        for (const retained of this.#tables.values()) retained.online = false;
        this.#changed(true);
      },
    );
  }

  tables(): RoomTable[] {
    return [...this.#tables].map(([name, retained]) => ({
      name,
      presence: presenceOf(retained),
      status: retained.status,
      standings: retained.standings,
      removal: retained.removal,
    }));
  }

  /** A summary of somebody who is not listed is ignored. After a restore, it may have a new trainee's id. */
  attendances(): Attendance[] {
    return [...this.#tables].flatMap(([table, { list = [], summaries, online }]) =>
      list.map(({ id, name, sitting }) => {
        const summary = summaries.get(id);
        return {
          table,
          id,
          name,
          sitting: online ? sitting : null,
          summary: summary?.name === name ? summary : undefined,
        };
      }),
    );
  }

  /** A table that is running would only publish again, so it is left alone. */
  remove(name: string): void {
    const retained = this.#tables.get(name);
    if (!retained || retained.removal === "removing" || presenceOf(retained) !== "offline") return;
    retained.removal = "removing";
    this.#changed(false);
    removeTable(this.#mqtt, name).catch(() => {
      retained.removal = "not-removed";
    });
  }

  async #runSession(): Promise<never> {
    const connection = await Connection.open(this.#mqtt);
    this.#tables.clear();
    this.failure = null;
    this.isFull = false;
    this.#changed(true);
    // One class at a time, since a broker drops what does not fit in its queue for a client.
    const subscribeToClasses = repeatWhileBusy(connection, async () => {
      const [name, retained] = [...this.#tables].find(([, each]) => each.list && !each.isSubscribed) ?? [];
      if (name === undefined || !retained) return false;
      retained.isSubscribed = true;
      await connection.subscribe([topicOf(name, "trainees/+")]);
      return true;
    });
    connection.listen((topic, payload, isRetained) => {
      const [, name = "", leaf = "", id] = topic.split("/");
      if (isTableName(name)) this.#hear(name, id === undefined ? leaf : Number(id), payload, isRetained);
      if (leaf === "trainees") void subscribeToClasses();
      this.#changed(leaf === "trainees" || leaf === "online");
    });
    const topics = (["online", "state", "standings", "trainees"] as const).map((leaf) => topicOf("+", leaf));
    await connection.subscribe(topics).catch((error: unknown) => connection.drop(error));
    throw await connection.ended;
  }

  /** `subject` is the topic's last part, or a trainee's id. */
  #hear(name: string, subject: string | number, payload: string, isRetained: boolean): void {
    if (payload !== "" && !this.#tables.has(name)) {
      if (this.#tables.size >= MOST_TABLES) this.isFull = true;
      else this.#tables.set(name, { since: performance.now(), summaries: new Map() });
    }
    const retained = this.#tables.get(name);
    if (!retained) return;
    if (subject === "online" && payload === "") this.#tables.delete(name);
    if (subject === "online") retained.online = payload === "true";
    if (subject === "standings") retained.standings = parsePayload(STANDINGS, payload);
    if (subject === "trainees") retained.list = parsePayload(CLASS_LIST, payload);
    if (subject === "state") retained.status = parsePayload(TABLE_STATUS, payload);
    if (subject === "state" && !isRetained) retained.heardAt = performance.now();
    if (typeof subject === "string") return;
    const summary = parsePayload(SUMMARY, payload);
    retained.summaries.delete(subject);
    if (summary && retained.summaries.size < 2 * MOST_TRAINEES) retained.summaries.set(subject, summary);
  }
}

function presenceOf({ online, heardAt, since }: Retained): RoomTable["presence"] {
  if (!online || performance.now() - (heardAt ?? since) > SILENCE_MS) return "offline";
  return heardAt === undefined ? "awaited" : "live";
}
