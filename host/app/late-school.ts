import { setImmediate as nextTurn } from "node:timers/promises";
import type { Input } from "../core/table/inputs.js";
import type { Classroom } from "../core/training/school/classroom.js";
import { finishReading, type SchoolReading } from "../storage/journal/schools.js";

/** Only these can reach a trainee before the pages are served. A press can open the panel's list of them. */
const NEEDS_SCHOOL: readonly Input["type"][] = ["school", "press", "menu-pick"];

/** Reads the school between the table's other work, so that no card waits for it. */
export class LateSchool {
  #reading: SchoolReading | undefined;
  readonly #take: (classroom: Classroom) => void;

  constructor(reading: SchoolReading, take: (classroom: Classroom) => void) {
    this.#reading = reading;
    this.#take = take;
  }

  async read(): Promise<void> {
    while (this.#reading) {
      const { done, value } = this.#reading.next();
      if (done) this.#hand(value);
      else await nextTurn();
    }
  }

  /** Reads the rest at once, if this input needs it. */
  prepareFor({ type }: Input): void {
    if (this.#reading && NEEDS_SCHOOL.includes(type)) this.#hand(finishReading(this.#reading));
  }

  #hand(classroom: Classroom): void {
    this.#reading = undefined;
    this.#take(classroom);
  }
}
