import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ECHO = fileURLToPath(new URL("echo.js", import.meta.url));

export const field = (pid, file, name) =>
  Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(readFileSync(`/proc/${pid}/${file}`, "utf8"))[1]);
export const peakMb = (pid) => (field(pid, "status", "VmHWM") * 1024) / 1e6;
/** The processor time that it has used, which does not depend on the machine's load as delays do. */
export const cpuMs = (pid) =>
  10 *
  readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(") ")[1]
    .split(" ")
    .slice(11, 13)
    .reduce((sum, ticks) => sum + Number(ticks), 0);

export const childrenOf = (pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const verdict = (met) => (met ? "aim met" : "AIM MISSED");
