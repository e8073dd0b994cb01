import type { House } from "../../../../core/training/house.js";
import { applyClassAction } from "../../../../core/training/school/actions.js";
import { classroomOf } from "../../../../core/training/school/classroom.js";
import { deskView, type ExerciseView } from "../../../../core/training/school/desk-view.js";
import { formatHomeCode } from "../../../../core/training/school/home-practice.js";
import type { TraineeAction } from "../../../../core/training/school/requests.js";
import type { Trainee } from "../../../../core/training/school/schema.js";
import { applySchoolFact, NO_SCHOOL, putTrainee } from "../../../../core/training/school/school.js";
import type { RefusalCode } from "../../../../core/wagers/refusal.js";
import { translateAction } from "../../../../present/school/typed-answers.js";
import { readClocks } from "../../../../storage/clock.js";

const KEY = "sabot practice";
const TRAINEE_ID = 1;

interface Kept {
  /** Tells this phone's practice from another's, so that the table counts each once. */
  readonly device: string;
  readonly trainee: Pick<Trainee, "progress" | "units">;
}

const EMPTY = classroomOf(
  applySchoolFact(NO_SCHOOL, { kind: "trainee", id: TRAINEE_ID, name: "", key: null }),
);

function newDevice(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return numbers.reduce((text, each) => text + each.toString(36).padStart(7, "0"), "");
}

/** A school of one trainee, which lives in this browser. */
export class OwnSchool {
  /** False once the browser has refused to store the progress. */
  isKept = true;
  readonly #house: House;
  #device = newDevice();
  #classroom = EMPTY;

  constructor(house: House) {
    this.#house = house;
    this.#load();
    this.#save();
  }

  get trainee(): Trainee {
    return this.#classroom.school.trainees[0] as Trainee;
  }

  get desk(): ExerciseView | null {
    return deskView(this.#classroom, TRAINEE_ID);
  }

  get code(): string {
    const { progress, units } = this.trainee;
    return formatHomeCode({ device: this.#device, total: progress.total, units });
  }

  /** Gives the refusal, if there is one. */
  act(action: TraineeAction): RefusalCode | undefined {
    // Another tab may have added answers.
    this.#load();
    const own = { ...translateAction(action, this.desk), trainee: TRAINEE_ID, procedure: this.#house };
    const done = applyClassAction(this.#classroom, own, readClocks(), { terms: this.#house });
    if ("refused" in done) return done.refused;
    this.#classroom = done.classroom;
    this.#save();
    return undefined;
  }

  startAfresh(): void {
    this.#device = newDevice();
    this.#classroom = EMPTY;
    this.#save();
  }

  #load(): void {
    try {
      const { device, trainee }: Kept = JSON.parse(localStorage.getItem(KEY) ?? "");
      if (!this.isKept || !Number.isInteger(trainee.progress.total.asked)) return;
      this.#device = device;
      const school = putTrainee(this.#classroom.school, { ...this.trainee, ...trainee });
      this.#classroom = { ...this.#classroom, school };
    } catch {
      // Nothing has been kept yet.
    }
  }

  #save(): void {
    const { progress, units } = this.trainee;
    const kept: Kept = { device: this.#device, trainee: { progress, units } };
    try {
      localStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      this.isKept = false;
    }
  }
}
