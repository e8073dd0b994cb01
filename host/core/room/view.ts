import type { ShownCoup } from "../dealing/layout.js";
import type { Result } from "../dealing/result.js";
import type { Winner } from "../rules/coup.js";
import type { Played, Totals } from "./totals.js";

export const MOST_TABLES = 100;
/** In the whole room. A trainee counts once for each table at which they have worked. */
export const MOST_ROOM_TRAINEES = 1000;
const SHOWN_WINNERS = 12;

/** What a table says of itself just now. Its sentences are in its own language. */
export interface TableStatus {
  readonly virtual: boolean;
  readonly shoe: number;
  readonly coupNumber: number;
  readonly coup: ShownCoup;
  readonly result: Result | null;
  readonly call: string;
  /** Who has a lesson at the table. */
  readonly trainee: string | null;
  readonly faults: readonly string[];
  /** Coups an hour. */
  readonly pace: number | null;
  /** The address of its pages, which lets nobody in without the PIN. */
  readonly url: string | null;
}

/** What the room knows of one table. */
export interface KnownTable {
  readonly name: string;
  readonly status: TableStatus | null;
  /** `awaited` if the broker says that it is there, but the table itself has yet to be heard. */
  readonly presence: "live" | "awaited" | "offline";
  readonly totals: Totals;
  /** Whether the broker has records that the room has yet to read. */
  readonly behind: boolean;
  /** Whether some were gone before it could. */
  readonly missed: boolean;
}

export interface RoomTable extends Omit<KnownTable, "totals"> {
  readonly coups: number;
  /** Of the latest coups of the open shoe. A coup of banque has two. */
  readonly winners: readonly Winner[];
  readonly uncounted: number;
}

export function viewTable({ totals, ...table }: KnownTable): RoomTable {
  const played = table.status?.virtual ? totals.virtual : totals.real;
  const winners = table.status ? latestWinners(played, table.status) : [];
  return { ...table, coups: played.coups, winners, uncounted: totals.uncounted };
}

function latestWinners({ recent }: Played, { shoe, coupNumber }: TableStatus): Winner[] {
  // A later result for a coup replaces an earlier one, which a restored journal no longer has.
  const dealt = recent.filter((result) => result.shoe === shoe && result.coup <= coupNumber);
  const byCoup = new Map(dealt.map((result) => [result.coup, result]));
  const inOrder = [...byCoup.values()].sort((one, other) => one.coup - other.coup);
  return inOrder.flatMap(({ winners }) => winners).slice(-SHOWN_WINNERS);
}
