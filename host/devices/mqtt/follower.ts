import type { Attendance } from "../../core/room/class.js";
import {
  CLASS_LIST,
  type ClassList,
  STANDINGS,
  type Standings,
  SUMMARY,
  type Summary,
  TABLE_STATUS,
  type TableStatus,
} from "../../core/room/schema.js";
import { MOST_TRAINEES } from "../../core/training/school/school.js";
import { PHRASES } from "../../present/i18n/languages.js";
import {
  classRows,
  combinedStandings,
  MOST_TABLES,
  type RoomPart,
  type RoomParts,
  type RoomTable,
} from "../../present/room-parts.js";
import { isTableName } from "../../storage/config/keys.js";
import { Connection } from "./connection.js";
import { clearTopics } from "./errands.js";
import { discoveryTopics } from "./home-assistant.js";
import { repeatSessions, repeatWhileBusy } from "./repeat.js";
import { parsePayload, SILENCE_MS, topicOf } from "./topics.js";
import { sayTrouble } from "./trouble.js";
import type { ThreadSetup } from "./update.js";

/** How often silent tables are noticed. */
const TICK_MS = 1000;
/** Changes in the room are gathered for this long. */
const GATHER_MS = 100;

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
  readonly #setup: ThreadSetup;
  readonly #tell: (parts: Partial<RoomParts>) => void;
  readonly #tables = new Map<string, Retained>();
  #trouble: RoomPart["trouble"] = null;
  #isFull = false;
  #isClassStale = false;
  #gathering: NodeJS.Timeout | undefined;
  #toldRoom = "";

  constructor(setup: ThreadSetup, tell: (parts: Partial<RoomParts>) => void) {
    this.#setup = setup;
    this.#tell = tell;
  }

  start(): void {
    const { mqtt, language } = this.#setup;
    setInterval(() => this.#changed(false), TICK_MS);
    void repeatSessions(
      () => this.#runSession(),
      (error) => {
        this.#trouble = sayTrouble(error, mqtt, PHRASES[language]);
        for (const retained of this.#tables.values()) retained.online = false;
        this.#changed(true);
      },
    );
  }

  /** Takes a table out of Home Assistant and the room. One that is running would only publish again, and is left alone. */
  remove(name: string): void {
    const retained = this.#tables.get(name);
    if (!retained || retained.removal === "removing" || presenceOf(retained) !== "offline") return;
    retained.removal = "removing";
    this.#changed(false);
    // It stays on the page until the end, in case this is cut short.
    const last = [...discoveryTopics(name), topicOf(name, "online")];
    clearTopics(this.#setup.mqtt, name, (leaf) => leaf === "online", last).catch(() => {
      retained.removal = "not-removed";
    });
  }

  #changed(mayChangeClass: boolean): void {
    this.#isClassStale ||= mayChangeClass;
    this.#gathering ??= setTimeout(() => this.#tellChanges(), GATHER_MS);
  }

  #tellChanges(): void {
    const tables = [...this.#tables].map(([name, retained]): RoomTable => {
      const { status, standings, removal } = retained;
      return { name, presence: presenceOf(retained), status, standings, removal };
    });
    const room = JSON.stringify({ tables, isFull: this.#isFull, trouble: this.#trouble } satisfies RoomPart);
    if (room !== this.#toldRoom)
      this.#tell({ room, roomStandings: JSON.stringify(combinedStandings(tables)) });
    if (this.#isClassStale) this.#tell({ roomClass: JSON.stringify(classRows(this.#attendances())) });
    this.#toldRoom = room;
    this.#isClassStale = false;
    this.#gathering = undefined;
  }

  /** A summary of somebody who is not listed is ignored. After a restore, it may have a new trainee's id. */
  #attendances(): Attendance[] {
    return [...this.#tables].flatMap(([table, { list = [], summaries, online }]) =>
      list.map(({ id, name, sitting }) => {
        const summary = summaries.get(id)?.name === name ? summaries.get(id) : undefined;
        return { table, name, sitting: online ? sitting : null, summary };
      }),
    );
  }

  async #runSession(): Promise<never> {
    const connection = await Connection.open(this.#setup.mqtt);
    this.#tables.clear();
    this.#trouble = null;
    this.#isFull = false;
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
      if (this.#tables.size >= MOST_TABLES) this.#isFull = true;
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
