import { parentPort, workerData } from "node:worker_threads";
import { codeOf, messageOf } from "../../present/error-text.js";
import type { WriterRequest } from "./disk.js";
import { JournalWriter } from "./writer.js";

/** After this long without a record, the write-ahead log is emptied. */
const QUIET_MS = 2000;

const writer = new JournalWriter(String(workerData));

const quiet = setTimeout(() => writer.emptyLog() || quiet.refresh(), QUIET_MS).unref();

// Each request is answered with null, or with why it failed.
parentPort?.on("message", (request: WriterRequest) => {
  try {
    if (request === "close") writer.close();
    else if ("rows" in request) writer.commit(request);
    else writer.noteReached(request);
    parentPort?.postMessage(null);
  } catch (error) {
    parentPort?.postMessage({ message: messageOf(error), code: codeOf(error) });
  }
  quiet.refresh();
  if (request === "close") parentPort?.close();
});
