import { attach } from "../../app/attach.js";
import type { Procedure } from "../../core/training/drills/schema.js";
import { applyClassAction, statusAfter, type TraineeStatus } from "../../core/training/school/actions.js";
import { classroomOf, type Sitting } from "../../core/training/school/classroom.js";
import type { ClassAction, InstructorAction } from "../../core/training/school/requests.js";
import { NO_SCHOOL } from "../../core/training/school/school.js";
import type { Line } from "../../present/lines.js";
import { sayRefusal } from "../../present/sentences.js";
import { readClocks } from "../../storage/clock.js";
import { type Config, resolveConfig } from "../../storage/config/resolve.js";
import { type CommonFlags, placesOf } from "../options.js";

type Told = TraineeStatus & { readonly refusal?: string | undefined; readonly sitting?: Sitting };

/** Whoever sets the questions and marks them. */
export interface Tutor {
  ask(action: InstructorAction): Promise<Told>;
  close(): Promise<void>;
}

/** For a trainee with no name, of whom nothing is kept. */
export function tutorAlone({ language, house }: Config, procedure: Procedure): Tutor {
  let classroom = classroomOf({ ...NO_SCHOOL, procedure });
  return {
    ask: async (action) => {
      const done = applyClassAction(classroom, action as ClassAction, readClocks(), { terms: house });
      if ("classroom" in done) classroom = done.classroom;
      const refusal = "refused" in done ? sayRefusal(done.refused, language).replace(/\.$/, "") : undefined;
      return { ...statusAfter(classroom, action), refusal };
    },
    close: async () => {},
  };
}

/** The running table, or else one with no devices, since the journal has one writer. */
export async function tutorAtTable(flags: CommonFlags, config: Config): Promise<Tutor> {
  const { reader, panel, web } = resolveConfig({ reader: { kind: "keyboard" }, web: { enabled: false } });
  const bare = (): Config => ({ ...config, reader, panel, web });
  const table = await attach(placesOf(flags), bare, () => {}, "drills");
  return {
    ask: async (action) => {
      const { message, ...standing } = await table.request({ type: "school", action });
      return { ...(standing as Line & TraineeStatus), refusal: message };
    },
    close: table.close,
  };
}
