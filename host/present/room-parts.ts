import type { Attendance, Overview } from "../core/room/class.js";
import { groupByPerson, overviewOf } from "../core/room/class.js";
import type { Standings, TableStatus } from "../core/room/schema.js";
import { comparableName } from "../core/wagers/guests/names.js";
import { ranked } from "../core/wagers/night.js";

export const MOST_TABLES = 100;

export interface RoomTable {
  readonly name: string;
  /** `awaited` if the broker says that it is there, but the table itself has yet to be heard. */
  readonly presence: "live" | "awaited" | "offline";
  /** Undefined if the table has sent none that this release can read. */
  readonly status: TableStatus | undefined;
  readonly standings: Standings | undefined;
  readonly removal: "removing" | "not-removed" | undefined;
}

/** The tables, as the room's page is sent them. */
export interface RoomPart {
  readonly tables: readonly RoomTable[];
  /** Whether there are more tables than the room can hold. */
  readonly isFull: boolean;
  /** Why the room cannot be followed just now, and the cure. */
  readonly trouble: string | null;
}

export type RoomClassRow = Overview & {
  /** `isMissing` is true if that table lists the person, and the broker lacks their summary. */
  readonly tables: readonly {
    readonly table: string;
    readonly url: string | null;
    readonly isMissing: boolean;
  }[];
};

export function classRows(attendances: readonly Attendance[]): RoomClassRow[] {
  return groupByPerson(attendances).map((own) => ({
    ...overviewOf(
      own[0]?.name ?? "",
      own.flatMap(({ summary }) => summary ?? []),
      own.find(({ sitting }) => sitting)?.sitting,
    ),
    tables: own.map(({ table, summary }) => ({ table, url: summary?.url ?? null, isMissing: !summary })),
  }));
}

/** Where the pages get the room from. */
export interface RoomSource {
  /** The JSON of a `RoomPart`, and of lists of `RoomClassRow` and `RoomStanding`. */
  readonly parts: { readonly room: string; readonly roomClass: string; readonly roomStandings: string };
  removeTable(name: string): void;
  onRoomChange(listener: () => void): void;
}

const EVENING_MS = 12 * 3_600_000;

export interface RoomStanding {
  readonly place: number;
  readonly name: string;
  readonly scoring: Standings["scoring"];
  readonly net: number;
  readonly tables: readonly string[];
}

/** The latest evening's guests at all tables. A guest who has played at several has the sum. Points are ranked apart from chips. */
export function combinedStandings(tables: readonly RoomTable[]): RoomStanding[] {
  const latest = Math.max(...tables.map(({ standings }) => standings?.began ?? 0));
  return (["chips", "points"] as const).flatMap((scoring) => {
    const guests = new Map<string, Omit<RoomStanding, "place">>();
    for (const { name: table, standings } of tables) {
      if (standings?.scoring !== scoring || latest - standings.began > EVENING_MS) continue;
      for (const { name, net } of standings.guests) {
        const sofar = guests.get(comparableName(name)) ?? { net: 0, tables: [] };
        guests.set(comparableName(name), {
          name,
          scoring,
          net: sofar.net + net,
          tables: [...sofar.tables, table],
        });
      }
    }
    return ranked([...guests.values()].map((guest) => ({ ...guest, outAfter: null })));
  });
}
