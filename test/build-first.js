import { execFileSync } from "node:child_process";

/** Many tests run the built program, so every run builds it first, even a run of one file. */
export function setup() {
  execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
}
