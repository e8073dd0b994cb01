import { parentPort, workerData } from "node:worker_threads";
import { codeOf, messageOf } from "../../present/error-text.js";
import type { Row } from "./format.js";
import { JournalWriter } from "./writer.js";

const writer = new JournalWriter(String(workerData));

// Each request is answered with null, or with why it failed.
parentPort?.on("message", (request: readonly Row[] | "close") => {
  try {
    if (request === "close") writer.close();
    else writer.commit(request);
    parentPort?.postMessage(null);
  } catch (error) {
    parentPort?.postMessage({ message: messageOf(error), code: codeOf(error) });
  }
  if (request === "close") parentPort?.close();
});
