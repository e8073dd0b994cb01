import { USUAL_SETUP } from "../core/table/setup.js";
import { start } from "../core/table/start.js";
import type { Recording } from "../devices/readers/recording.js";
import { readerOutputOf } from "../storage/config/kinds.js";
import { sensorWindowOf } from "../storage/config/sensor.js";
import { Loop } from "./loop.js";
import type { Outputs } from "./outputs.js";

/** The table as it stood when the recording began. Its timeouts are in the recording, so it runs no timers. */
export function playbackLoop(
  { reader, settings, book, shoe, faces, provesTags, sensor }: Recording["header"],
  outputs: Outputs,
  limit?: { readonly coups: number | undefined; quit(): void },
): Loop {
  const [opening] = shoe;
  const log = opening?.type === "shoe" ? { opening, entries: shoe } : null;
  return new Loop(start({ settings, book, log, coupsToDeal: limit?.coups }), {
    outputs,
    setup: {
      ...USUAL_SETUP,
      reader: readerOutputOf(reader),
      doubtsBursts: false,
      readsFaces: faces,
      provesTags,
      sensorWindowMs: sensorWindowOf(sensor),
    },
    perform: (effect) => effect.type === "quit" && limit?.quit(),
    withoutTimers: true,
  });
}
