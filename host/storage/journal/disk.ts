import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { installedPath } from "../installed.js";
import type { Batch } from "./backlog.js";
import type { End } from "./end-mark.js";

export type WriterRequest = Batch | End | "close";

/** One request at a time. */
export interface Disk {
  /** True until the writer has answered its first request. */
  isStarting(): boolean;
  commit(batch: Batch): Promise<void>;
  /** Notes how far the table has come, while the disk refuses its records. */
  noteReached(end: End): Promise<void>;
  close(): Promise<void>;
}

/**
 * The journal's writer behind a worker thread, which is started again if it dies. Starting a thread is slow,
 * so the first waits for `mayStart`.
 */
export function threadedDisk(path: string, mayStart: Promise<void>): Disk {
  const spawn = (): Worker =>
    new Worker(installedPath("dist/bundle/writer-thread.cjs"), { workerData: path }).on("error", () => {
      worker = undefined;
    });
  let worker: Worker | undefined;
  const started = mayStart.then(() => {
    worker = spawn();
  });
  let hasAnswered = false;

  const ask = async (request: WriterRequest): Promise<void> => {
    await started;
    worker ??= spawn();
    worker.postMessage(request);
    const [failure] = await once(worker, "message");
    hasAnswered = true;
    if (failure !== null) throw Object.assign(new Error(), failure);
  };
  // The file is closed only when the thread ends, and the same process may open it again for its next table.
  const close = async (): Promise<void> => {
    await started;
    if (worker) await Promise.all([once(worker, "exit"), ask("close")]);
  };
  return { isStarting: () => !hasAnswered, commit: ask, noteReached: ask, close };
}
