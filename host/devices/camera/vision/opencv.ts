import { createRequire } from "node:module";
import type * as OpenCv from "@techstark/opencv-js";
import { installedPath } from "../../../storage/installed.js";

export type Mat = OpenCv.Mat;

/** Only `loadOpenCv` fills this in, so that a table with no camera never pays for the library. */
export let cv: typeof OpenCv;

export function loadOpenCv(): Promise<void> {
  const [uncaught, unhandled] = [
    process.listeners("uncaughtException"),
    process.listeners("unhandledRejection"),
  ];
  // The module has a `then` that calls itself for ever, so it must never be awaited or imported.
  cv ??= createRequire(installedPath("package.json"))("@techstark/opencv-js");
  // Its own handlers would print all ten megabytes of its source with any error.
  process.removeAllListeners("uncaughtException").removeAllListeners("unhandledRejection");
  for (const listener of uncaught) process.on("uncaughtException", listener);
  for (const listener of unhandled) process.on("unhandledRejection", listener);
  return new Promise((resolve) => {
    if (cv.Mat) resolve();
    else cv.onRuntimeInitialized = resolve;
  });
}

export type Own = <Held extends { delete(): void }>(held: Held) => Held;

/** OpenCV's memory is not collected. Whatever `work` passes to `own` is freed when it returns. */
export function withMats<Value>(work: (own: Own) => Value): Value {
  const owned: { delete(): void }[] = [];
  try {
    return work((held) => {
      owned.push(held);
      return held;
    });
  } finally {
    for (const held of owned) held.delete();
  }
}
