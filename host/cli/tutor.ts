import { type Config, resolveConfig } from "../config/resolve.js";
import { localClock } from "../files/clock.js";
import type { SchoolRequest } from "../journal/school-format.js";
import type { Language } from "../rules/card-names.js";
import { attach } from "../runtime/attach.js";
import { fill } from "../screen/phrases/pairs.js";
import { REFUSALS } from "../screen/phrases/refusals.js";
import type { Line } from "../terminal/lines.js";
import { attend, type SchoolAction, type Standing, standingAfter } from "../training/actions.js";
import { classroomOf } from "../training/classroom.js";
import { type CommonFlags, placesOf } from "./options.js";

export type Told = Standing & { readonly refusal?: string | undefined };

/** Whoever sets the questions and marks them. */
export interface Tutor {
  ask(action: SchoolAction): Promise<Told>;
  close(): Promise<void>;
}

/** For a trainee with no name, of whom nothing is kept. */
export function tutorAlone(language: Language): Tutor {
  let room = classroomOf();
  return {
    ask: async (action) => {
      const done = attend(room, action, "none", localClock());
      if ("refused" in done)
        return {
          ...standingAfter(room, action),
          refusal: fill(REFUSALS[done.refused], language).replace(/\.$/, ""),
        };
      room = done.room;
      return standingAfter(room, action);
    },
    close: async () => {},
  };
}

/** The running table, or else one with no devices, since the journal has one writer. */
export async function tutorAtTable(flags: CommonFlags, config: Config): Promise<Tutor> {
  const bare = resolveConfig({ reader: { kind: "keyboard" }, web: { enabled: false } });
  const table = await attach(
    placesOf(flags),
    () => ({ ...config, reader: bare.reader, panel: bare.panel, web: bare.web }),
    () => {},
    "school",
  );
  return {
    ask: async (action) => {
      const { message, ...standing } = await table.put({ type: "school", action } as SchoolRequest);
      return { ...(standing as Line & Standing), refusal: message };
    },
    close: table.close,
  };
}
