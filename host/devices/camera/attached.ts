import { existsSync, readdirSync } from "node:fs";
import { systemPath } from "../machine.js";

const BY_ID = "dev/v4l/by-id";

/** The USB cameras, by names that last. A Pi's own video devices are codecs, and are not listed there. */
export function listCameras(): string[] {
  const names = existsSync(systemPath(BY_ID)) ? readdirSync(systemPath(BY_ID)) : [];
  return names.filter((name) => name.endsWith("-video-index0")).map((name) => systemPath(`${BY_ID}/${name}`));
}
