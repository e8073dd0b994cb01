import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** This file and the bundle that it goes into are both two folders below the package's own. */
const PACKAGE = new URL("../../", import.meta.url);

/** The path of a file that comes with Sabot, such as `firmware/sabot_shoe.hex`. */
export function installedPath(name: string): string {
  return fileURLToPath(new URL(name, PACKAGE));
}

export function readVersion(): string {
  return JSON.parse(readFileSync(installedPath("package.json"), "utf8")).version;
}
