import type { RoomTrainee } from "../core/room/class.js";
import type { RoomTable } from "../core/room/view.js";
import { type Overview, overviewOf } from "./school/reports.js";

/** The tables, as the room's page is sent them. */
export interface RoomPart {
  readonly tables: readonly RoomTable[];
  /** Whether there are more tables than the room can hold. */
  readonly isFull: boolean;
  /** Why the room cannot be followed just now, and the cure. */
  readonly trouble: string | null;
}

export type RoomClassRow = Overview & Pick<RoomTrainee, "tables">;

export function classRows(trainees: readonly RoomTrainee[]): RoomClassRow[] {
  return trainees.map((each) => ({ ...overviewOf(each), tables: each.tables }));
}

/** Where the pages get the room from. An answer is null while the room cannot be asked. */
export interface RoomSource {
  /** The JSON of a `RoomPart`, and of a list of `RoomClassRow`. */
  readonly parts: { readonly room: string; readonly roomClass: string };
  /** The JSON of a `RoomTrainee`, or of null if nobody has that name. */
  findTrainee(name: string): Promise<string | null>;
  classCsv(): Promise<string | null>;
  onRoomChange(listener: () => void): void;
}
