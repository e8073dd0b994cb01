import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Runs a program to its end, and gives what it printed. */
export function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

export function isInstalled(command) {
  return !spawnSync(command, ["--version"]).error;
}

export function writeFile(path, content, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

/** The paths of all files under a folder, from that folder. */
export function listFiles(folder) {
  return run(folder, "find", ".", "-type", "f", "-printf", "%P\\n").trim().split("\n").sort();
}

/** The folders of all packages under a node_modules, however deep. */
export function listPackages(modules) {
  return readdirSync(modules, { recursive: true })
    .filter((path) => /(^|\/node_modules\/)(@[^/]+\/)?[^/@.][^/]*\/package\.json$/.test(path))
    .map((path) => join(modules, dirname(path)))
    .sort();
}
