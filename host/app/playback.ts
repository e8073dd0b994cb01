import type { Output } from "../core/table/output.js";
import { start } from "../core/table/start.js";
import type { Recording } from "../devices/readers/recording.js";
import { Loop } from "./loop.js";

/** The table as it stood when the recording began. Its timeouts are in the recording, so it runs no timers. */
export function playbackLoop(
  { settings, book, shoe }: Recording["header"],
  outputs: readonly Output[],
): Loop {
  const [opening] = shoe;
  const log = opening?.type === "shoe" ? { opening, entries: shoe } : null;
  return new Loop(start({ settings, book, log }), { outputs, timeless: true });
}
