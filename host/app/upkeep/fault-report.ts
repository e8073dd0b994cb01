import { release } from "node:os";
import { nameOfSource } from "../../devices/camera/ffmpeg.js";
import { isImage, readSystemFile, runSystem } from "../../devices/machine.js";
import { messageOf } from "../../present/error-text.js";
import { loadKeys } from "../../storage/config/load.js";
import { readVersion } from "../../storage/installed.js";
import type { Places } from "../places.js";
import { runSabot } from "./run-sabot.js";

const LOG_FLAGS = ["--quiet", "--unit=sabot", "--lines=400", "--output=short-iso", "--no-hostname"];

/** All that someone who is asked for help needs, and no PIN, key or password. */
export async function writeFaultReport(places: Places): Promise<string> {
  const { lines } = await runSabot(places, ["doctor"]);
  const log = await runSystem("usr/bin/journalctl", ...LOG_FLAGS).catch(messageOf);
  const model = readSystemFile("proc/device-tree/model").replace("\0", "") || process.arch;
  const sections = {
    Sabot: `${readVersion()}${isImage() ? ", on its own image" : ""}, Node ${process.version}, Linux ${release()}, ${model}`,
    Doctor: lines
      .map(({ check, message, cure }) => `${cure ? "FAIL" : "ok"} ${check}: ${message}`)
      .join("\n"),
    Config: describeConfig(places.configFile),
    // Whatever was typed or scanned by mistake is quoted in the log, and could be the PIN.
    Log: log
      .replace(/key=\w+/g, "key=...")
      .replace(/PIN \d+/g, "PIN ...")
      .replace(/"[^"\n]*"/g, '"..."'),
  };
  return Object.entries(sections)
    .map(([title, text]) => `== ${title}\n${text.trim()}\n`)
    .join("\n");
}

/** Comments are left out, since they may hold anything. */
function describeConfig(path: string): string {
  try {
    const hide = (key: string, value: unknown): unknown => {
      if (["password", "pin", "username"].includes(key)) return "...";
      return typeof value === "string" ? nameOfSource(value) : value;
    };
    return JSON.stringify(loadKeys({ config: path }), hide, 2);
  } catch {
    return "There is none, or it cannot be read.";
  }
}
