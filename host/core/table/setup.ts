import type { Time } from "../training/time.js";

/** What is fixed for as long as a table runs. */
export interface TableSetup {
  /** How long a coup may wait for a card before the dealer is reminded. 0 is never. */
  readonly remindSeconds: number;
  /** False where the reader leaves nothing to enrol or check. */
  readonly readsTags: boolean;
  /** False if a bare face from the reader, such as AD, is no card. */
  readonly readsFaces: boolean;
  /** What a reader on a port sends. Null if a person names the cards, or there is no felt. */
  readonly reader: "text" | "tags" | null;
  /** False in a recording from before two cards in quick succession were in doubt. */
  readonly doubtsBursts: boolean;
  readonly virtualShoe: boolean;
  /** How long after the sensor a card may take to be read. Null if the table has no sensor. */
  readonly sensorWindowMs: number | null;
  /** The table has no screen but the LCD, and is the only job of its machine. */
  readonly appliance: boolean;
  /** The table was started for one lesson, and its process ends with that lesson. */
  readonly quitsAfterLesson: boolean;
}

export const USUAL_SETUP: TableSetup = {
  remindSeconds: 0,
  readsTags: true,
  readsFaces: true,
  reader: null,
  doubtsBursts: true,
  virtualShoe: false,
  sensorWindowMs: null,
  appliance: false,
  quitsAfterLesson: false,
};

/** What a step needs besides the state and the input. */
export interface Context extends TableSetup {
  /** When the input came. */
  readonly now: Time;
}
