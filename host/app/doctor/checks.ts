import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { isVoiceInstalled } from "../../devices/voice/espeak.js";
import { messageOf } from "../../present/error-text.js";
import { readKeptFiles } from "../../storage/backups/table-files.js";
import type { Config } from "../../storage/config/resolve.js";
import { hasJournal, journalPath } from "../../storage/journal/files.js";
import { checkTableJournal, contradictionIn } from "../../storage/mending/check.js";
import { checkBroker } from "./check-broker.js";
import { checkCamera } from "./check-camera.js";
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
  if (config.camera) yield* checkCamera(config.camera, data, running);
  if (config.mqtt) yield await checkBroker(config.mqtt, running);
  if (config.voice.enabled) yield checkVoice();
  yield checkDisk(data);
  yield checkData(data);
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

function checkData(data: string): Finding {
  const [check, path] = ["journal", journalPath(data, false)];
  try {
    const found = hasJournal(path) ? checkTableJournal(path) : undefined;
    const [inKeptFile] = Object.values(readKeptFiles(data).damage);
    const damage = found?.damage ? `${path} is damaged: ${found.damage.damage}` : inKeptFile;
    const cure = "Start the table, or restart it. It mends what it can, and says what it could not.";
    if (damage) return { check, message: damage, cure };
    if (!found) return { check, message: "nothing has been logged yet" };
    const contradiction = contradictionIn(found);
    if (contradiction) return { check, message: contradiction, cure: "sabot verify" };
    return { check, message: [`${path} is sound`, ...found.losses].join(". ") };
  } catch (error) {
    // The error's last sentence is its cure.
    const [, message = messageOf(error), cure = "Check the disk"] =
      /^(.*)\. ([^.]*)\.$/s.exec(messageOf(error)) ?? [];
    return { check, message, cure };
  }
}
