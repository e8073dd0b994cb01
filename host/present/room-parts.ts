import { type Attendance, type Overview, overviewOf } from "../core/room/class.js";
import type { Standings, TableStatus } from "../core/room/schema.js";
import { sumOf } from "../core/wagers/chips.js";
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

/** The JSON of a `RoomPart`, and of lists of `RoomClassRow` and `RoomStanding`. The table's thread only passes it on. */
export type RoomParts = Readonly<Record<"room" | "roomClass" | "roomStandings", string>>;

/** Where the pages get the room from. */
export interface RoomSource {
  readonly parts: RoomParts;
  removeTable(name: string): void;
  onRoomChange(listener: () => void): void;
}

/** Those with the same name are one person. */
function groupByPerson<Named extends { name: string }>(all: readonly Named[]): [Named, ...Named[]][] {
  const people = new Map<string, [Named, ...Named[]]>();
  for (const each of all) {
    const earlier = people.get(comparableName(each.name));
    if (earlier) earlier.push(each);
    else people.set(comparableName(each.name), [each]);
  }
  return [...people.values()];
}

export interface RoomClassRow extends Overview {
  /** `isMissing` is true if that table lists the person, and the broker lacks their summary. */
  readonly tables: readonly Readonly<{ table: string; url: string | null; isMissing: boolean }>[];
}

/** The tables are sorted, so that every room spells a name the same way. */
export function classRows(attendances: readonly Attendance[]): RoomClassRow[] {
  const sorted = [...attendances].sort((one, other) => one.table.localeCompare(other.table));
  return groupByPerson(sorted).map((own) => {
    const summaries = own.flatMap(({ summary }) => summary ?? []);
    return {
      ...overviewOf(own[0].name, summaries, own.find(({ sitting }) => sitting)?.sitting),
      tables: own.map(({ table, summary }) => ({ table, url: summary?.url ?? null, isMissing: !summary })),
    };
  });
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
    const guests = tables.flatMap(({ name: table, standings }) =>
      standings?.scoring === scoring && latest - standings.began <= EVENING_MS
        ? standings.guests.map((guest) => ({ ...guest, table }))
        : [],
    );
    return ranked(
      groupByPerson(guests).map((own) => ({
        name: (own.at(-1) ?? own[0]).name,
        scoring,
        net: sumOf(own, ({ net }) => net),
        tables: own.map(({ table }) => table),
        outAfter: null,
      })),
    );
  });
}
