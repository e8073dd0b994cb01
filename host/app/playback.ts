import { USUAL_SETUP } from "../core/table/setup.js";
import { start } from "../core/table/start.js";
import { type Classroom, classroomOf } from "../core/training/school/classroom.js";
import { applySchoolFact, NO_SCHOOL, type School } from "../core/training/school/school.js";
import { standInName } from "../devices/readers/recordings/recorded-inputs.js";
import type { Recording } from "../devices/readers/recordings/recording.js";
import { readerOutputOf } from "../storage/config/kinds.js";
import { sensorWindowOf } from "../storage/config/sensor.js";
import { Loop } from "./loop.js";
import type { Outputs } from "./outputs.js";

/** The table as it stood when the recording began. Its timeouts are in the recording, so it runs no timers. */
export function playbackLoop(
  {
    recording,
    reader,
    settings,
    book,
    shoe,
    faces,
    provesTags,
    sensor,
    appliance,
    school,
  }: Recording["header"],
  outputs: Outputs,
  limit?: { readonly coups: number | undefined; quit(): void },
): Loop {
  const [opening] = shoe;
  const log = opening?.type === "shoe" ? { opening, entries: shoe } : null;
  return new Loop(
    start({ settings, book, log, classroom: standInClassroom(school), coupsToDeal: limit?.coups }),
    {
      outputs,
      setup: {
        ...USUAL_SETUP,
        reader: readerOutputOf(reader),
        doubtsBursts: recording > 1,
        appliance,
        readsFaces: faces,
        provesTags,
        sensorWindowMs: sensorWindowOf(sensor),
      },
      perform: (effect) => effect.type === "quit" && limit?.quit(),
      withoutTimers: true,
    },
  );
}

function standInClassroom({ trainees, lastId, plan }: Recording["header"]["school"]): Classroom {
  const enrol = (school: School, id: number): School =>
    applySchoolFact(school, { kind: "trainee", id, name: standInName(id), key: null });
  return classroomOf(trainees.reduce(enrol, { ...NO_SCHOOL, lastId, plan }));
}
