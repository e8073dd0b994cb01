import type { House } from "../../../../core/training/house.js";
import { applyClassAction } from "../../../../core/training/school/actions.js";
import { classroomOf } from "../../../../core/training/school/classroom.js";
import { deskView, type ExerciseView } from "../../../../core/training/school/desk-view.js";
import { formatHomeCode } from "../../../../core/training/school/home-practice.js";
import type { TraineeAction } from "../../../../core/training/school/requests.js";
import type { Trainee } from "../../../../core/training/school/schema.js";
import { applySchoolFact, NO_SCHOOL } from "../../../../core/training/school/school.js";
import type { RefusalCode } from "../../../../core/wagers/refusal.js";
import { translateAnswer } from "../../../../present/school/typed-answers.js";
import { readClocks } from "../../../../storage/clock.js";

const KEY = "sabot practice";
const TRAINEE_ID = 1;

interface Kept {
  /** Tells this phone's practice from another's, so that the table counts each once. */
  readonly device: string;
  readonly trainee: Pick<Trainee, "progress" | "units">;
}

/** A school of one trainee, which lives in this browser. */
export class OwnSchool {
  /** False once the browser has refused to store the progress. */
  isKept = true;
  readonly #house: House;
  #device = "";
  #classroom = classroomOf();

  constructor(house: House) {
    this.#house = house;
    this.startAfresh(false);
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
    return formatHomeCode({
      device: this.#device,
      total: this.trainee.progress.total,
      units: this.trainee.units,
    });
  }

  /** Gives the refusal, if there is one. */
  act(action: TraineeAction): RefusalCode | undefined {
    // Another tab may have added answers.
    this.#load();
    const question = this.desk?.question;
    const asked =
      action.do === "answer" && question
        ? { ...action, text: translateAnswer(question, action.text) }
        : action;
    const done = applyClassAction(this.#classroom, { ...asked, trainee: TRAINEE_ID }, readClocks(), {
      terms: this.#house,
    });
    if ("refused" in done) return done.refused;
    this.#classroom = done.classroom;
    this.#save();
    return undefined;
  }

  startAfresh(saves = true): void {
    this.#device = crypto
      .getRandomValues(new Uint32Array(2))
      .reduce((text, each) => text + each.toString(36).padStart(7, "0"), "");
    const { commission, rules, sideBets, payOrder } = this.#house;
    const empty = { ...NO_SCHOOL, procedure: { commission, rules, sideBets, payOrder } };
    this.#classroom = classroomOf(
      applySchoolFact(empty, { kind: "trainee", id: TRAINEE_ID, name: "", key: null }),
    );
    if (saves) this.#save();
  }

  #load(): void {
    try {
      const { device, trainee }: Kept = JSON.parse(localStorage.getItem(KEY) ?? "");
      if (!this.isKept || !Number.isInteger(trainee.progress.total.asked)) return;
      this.#device = device;
      this.#classroom = {
        ...this.#classroom,
        school: { ...this.#classroom.school, trainees: [{ ...this.trainee, ...trainee }] },
      };
    } catch {
      // Nothing has been kept yet.
    }
  }

  #save(): void {
    const { progress, units } = this.trainee;
    try {
      localStorage.setItem(
        KEY,
        JSON.stringify({ device: this.#device, trainee: { progress, units } } satisfies Kept),
      );
    } catch {
      this.isKept = false;
    }
  }
}
