import type { Input } from "../core/table/inputs.js";
import { USUAL_SETUP } from "../core/table/setup.js";
import { start } from "../core/table/start.js";
import type { TableState } from "../core/table/state.js";
import { type Classroom, classroomOf } from "../core/training/school/classroom.js";
import { applySchoolFact, NO_SCHOOL, type School } from "../core/training/school/school.js";
import type { Time } from "../core/training/time.js";
import { standInName } from "../devices/readers/recordings/recorded-inputs.js";
import type { Recording } from "../devices/readers/recordings/recording.js";
import { readerOutputOf } from "../storage/config/kinds.js";
import { sensorWindowOf } from "../storage/config/sensor.js";
import { unrecordedAnswer } from "../storage/migrations.js";
import { Loop } from "./loop.js";
import type { Outputs } from "./outputs.js";

/** The table as it stood when the recording began. Its timeouts are in the recording, so it runs no timers. */
export class Playback {
  readonly #loop: Loop;
  readonly #header: Recording["header"];

  constructor(
    header: Recording["header"],
    outputs: Outputs,
    limit?: { readonly coups: number | undefined; quit(): void },
  ) {
    const { settings, book, shoe } = header;
    const [opening] = shoe;
    const log = opening?.type === "shoe" ? { opening, entries: shoe } : null;
    const classroom = standInClassroom(header.school);
    this.#header = header;
    this.#loop = new Loop(start({ settings, book, log, classroom, coupsToDeal: limit?.coups }), {
      outputs,
      setup: {
        ...USUAL_SETUP,
        reader: readerOutputOf(header.reader),
        doubtsBursts: header.recording > 1,
        appliance: header.appliance,
        readsFaces: header.faces,
        sensorWindowMs: sensorWindowOf(header.sensor),
      },
      perform: (effect) => effect.type === "quit" && limit?.quit(),
      withoutTimers: true,
    });
  }

  get state(): TableState {
    return this.#loop.state;
  }

  play(input: Input, now: Time): void {
    this.#loop.sendAt(input, now);
    const answer = unrecordedAnswer(this.#header, this.state.activity);
    if (answer) this.play(answer, now);
  }
}

function standInClassroom({ trainees, lastId, plan }: Recording["header"]["school"]): Classroom {
  const enrol = (school: School, id: number): School =>
    applySchoolFact(school, { kind: "trainee", id, name: standInName(id), key: null });
  return classroomOf(trainees.reduce(enrol, { ...NO_SCHOOL, lastId, plan }));
}
