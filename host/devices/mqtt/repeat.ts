import { setTimeout as delay } from "node:timers/promises";
import type { Connection } from "./connection.js";

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, 5000];

/** Runs one session with the broker after another. A session ends by throwing its reason. */
export async function repeatSessions(
  session: () => Promise<never>,
  failed: (error: unknown) => void,
): Promise<never> {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(LONGEST_WAIT_MS, 2 * wait)) {
    const began = performance.now();
    await session().catch(failed);
    if (performance.now() - began > LONGEST_WAIT_MS) wait = FIRST_WAIT_MS;
    // The tables of a room lose their broker together, and should not all come back in the same instant.
    await delay(wait * (1 + Math.random() / 2));
  }
}

/**
 * Gives a function that runs `step` until it returns false, and resolves then. Calls that come meanwhile
 * share that run, so nothing queues up. A step that fails ends the connection.
 */
export function repeatWhileBusy(connection: Connection, step: () => Promise<boolean>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  const run = async (): Promise<void> => {
    try {
      do {
        isWanted = false;
        if (await step()) isWanted = true;
      } while (isWanted && connection.isOpen);
    } catch (error) {
      connection.drop(error);
    }
    running = undefined;
  };
  return () => {
    isWanted = true;
    running ??= run();
    return running;
  };
}
