import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { isVoiceInstalled } from "../../devices/voice/espeak.js";
import { messageOf } from "../../present/error-text.js";
import type { Config } from "../../storage/config/resolve.js";
import { datedBackups } from "../../storage/journal/backups.js";
import { journalPath } from "../../storage/journal/files.js";
import { JournalReader } from "../../storage/journal/reader.js";
import { readTags } from "../../storage/tags/tag-store.js";
import { checkBroker } from "./check-broker.js";
import { checkGpio, checkI2c } from "./check-header.js";
import { checkPorts } from "./check-ports.js";
import { checkSensor } from "./check-sensor.js";
import type { Finding } from "./finding.js";

const LEAST_FREE_MB = 50;

/** `running` is whether a table holds the devices, which then cannot be asked. */
export async function* runChecks(config: Config, data: string, running: boolean): AsyncGenerator<Finding> {
  const { panel } = config;
  yield* checkPorts(config, data, running);
  if (panel.kind === "pi") yield await checkGpio();
  if (panel.kind === "pi" && panel.lcd !== "none") yield await checkI2c(panel, running);
  if (config.sensor.source !== "none") yield await checkSensor(config, data, running);
  if (config.mqtt) yield await checkBroker(config.mqtt, running);
  if (config.voice.enabled) yield checkVoice();
  yield checkDisk(data);
  yield checkJournal(data);
}

function checkVoice(): Finding {
  if (isVoiceInstalled()) return { check: "voice", message: "espeak-ng is installed" };
  return { check: "voice", message: "espeak-ng is not installed", cure: "sudo apt install espeak-ng" };
}

function checkDisk(data: string): Finding {
  let folder = data;
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    accessSync(folder, constants.R_OK | constants.W_OK);
  } catch {
    return {
      check: "disk",
      message: `this user may not write to ${folder}`,
      cure: `sudo chown -R $USER ${folder}`,
    };
  }
  const { bavail, bsize } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / 2 ** 20);
  const cure = free < LEAST_FREE_MB ? "sudo apt-get clean && sudo journalctl --vacuum-size=20M" : undefined;
  return { check: "disk", message: `${free} MiB are free for ${data}`, cure };
}

function checkJournal(data: string): Finding {
  const path = journalPath(data, false);
  try {
    readTags(data);
    if (!existsSync(path)) return { check: "journal", message: "nothing has been logged yet" };
    new JournalReader(path).checkFile();
    return { check: "journal", message: `${path} is sound` };
  } catch (error) {
    const problem = messageOf(error);
    const backup = datedBackups(data).at(-1) ?? "FILE";
    const cure = problem.includes("newer") ? "Install the newer Sabot again" : `sabot restore ${backup}`;
    // The error's last sentence is a cure too, and is left out.
    return { check: "journal", message: problem.replace(/\. [^.]*\.$/, ""), cure };
  }
}
