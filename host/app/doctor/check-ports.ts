import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { IMAGE_VERSION } from "../../devices/firmware/image.js";
import { probeFirmware } from "../../devices/firmware/link/probe.js";
import { isSupported } from "../../devices/firmware/link/reports.js";
import { accounts, readSystemFile } from "../../devices/machine.js";
import type { PortFinder } from "../../devices/serial/link.js";
import { PortMemory } from "../../devices/serial/port-memory.js";
import { openerFor } from "../../devices/serial/serial-port.js";
import { messageOf } from "../../present/error-text.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { isOneShoe } from "../../storage/config/devices.js";
import { isOnPort } from "../../storage/config/kinds.js";
import type { Config } from "../../storage/config/resolve.js";
import { answersGreeting, type FoundDevice } from "../setup/detect.js";
import type { Finding } from "./finding.js";

interface PortDevice extends FoundDevice {
  readonly role: "reader" | "panel";
  readonly opens: Config["reader"]["opens"];
}

const ANSWER_MS = 5000;
const PI_UART = /\/(serial[01]|ttyAMA\d+|ttyS0)$/;

/** `running` is whether a table holds the devices, which then cannot be asked. */
export async function* checkPorts(config: Config, data: string, running: boolean): AsyncGenerator<Finding> {
  const devices = devicesOnPorts(config);
  const memory = new PortMemory(data);
  // Both are followed before either is looked for, so that one is not taken for its twin.
  const followed = devices.map((device) => ({ device, finder: memory.follow(device.role, device.path) }));
  for (const { device, finder } of followed)
    yield await checkPort(device, finder, running).catch((error) => portFailure(device.role, error));

  const groups = new Set<string>(
    devices.map(({ opens }) => (opens === "input-device" ? "input" : "dialout")),
  );
  if (config.panel.kind === "pi") groups.add("gpio");
  if (config.panel.kind === "pi" && config.panel.lcd !== "none") groups.add("i2c");
  if (groups.size > 0) yield checkGroups([...groups]);
  if (devices.some(({ path }) => PI_UART.test(path))) yield checkConsole();
}

function devicesOnPorts({ reader, panel }: Config): PortDevice[] {
  const devices: PortDevice[] = [];
  if (isOnPort(reader.kind)) devices.push({ ...reader, kind: reader.kind, role: "reader" });
  if (panel.kind === "firmata" || (panel.kind === "shoe" && !isOneShoe({ reader, panel })))
    devices.push({ ...panel, kind: panel.kind, role: "panel", opens: "serial-port" });
  return devices;
}

async function checkPort(device: PortDevice, finder: PortFinder, running: boolean): Promise<Finding> {
  const { role: check, kind, baud } = device;
  const path = finder.find();
  if (running && existsSync(path))
    return { check, message: `${path} is there, and in use by the running table` };
  const port = await openerFor(device)(path);
  await port.close();
  if (kind === "shoe") return checkFirmware(path);

  const answers = await answersGreeting({ path, kind, baud }, ANSWER_MS);
  if (answers === undefined) return { check, message: `${path} opens` };
  if (answers) return { check, message: `${kind} answers on ${path}` };
  const cure =
    kind === "firmata" ? "Upload StandardFirmata from the Arduino IDE." : PHRASES.en.problems.ifSilent(kind);
  return {
    check,
    message: `no ${kind} answers on ${path} at ${baud} baud`,
    cure: `${cure} To look again: sabot setup`,
  };
}

/** A port's error has its cause in the first sentence, and its cure in the rest. */
function portFailure(check: string, error: unknown): Finding {
  const [cause = "", ...cure] = messageOf(error).split(/(?<=\.) /);
  return {
    check,
    message: cause.replace(/\.$/, ""),
    cure: `${cure.join(" ")} To look for it again: sabot setup`,
  };
}

async function checkFirmware(path: string): Promise<Finding> {
  const firmware = await probeFirmware(path);
  if (firmware && isSupported(firmware))
    return { check: "firmware", message: `${firmware.version} answers on ${path}` };
  const message = firmware
    ? `${path} has firmware ${firmware.version}, and this Sabot ships ${IMAGE_VERSION}`
    : `Sabot's firmware does not answer on ${path}`;
  return { check: "firmware", message, cure: `sabot flash ${path}` };
}

function checkGroups(needed: readonly string[]): Finding {
  const user = process.env.SUDO_USER ?? userInfo().username;
  const joined = accounts("group").filter(([, , , members = ""]) => members.split(",").includes(user));
  const lacking = needed.filter((name) => !joined.some(([group]) => group === name));
  if (user === "root" || lacking.length === 0)
    return { check: "groups", message: `${user} may use ${needed.join(", ")}` };
  return {
    check: "groups",
    message: `${user} is not in ${lacking.join(", ")}`,
    cure: `sudo usermod -aG ${lacking.join(",")} ${user}, and log in again`,
  };
}

function checkConsole(): Finding {
  // A Pi 5's console is on ttyAMA10, its debug connector, which is no trouble.
  const [, port] = /console=(serial0|ttyAMA0|ttyS0)\b/.exec(readSystemFile("proc/cmdline")) ?? [];
  if (!port) return { check: "console", message: "no login console is on the UART" };
  return {
    check: "console",
    message: `a login console is on ${port}, and takes the reader's bytes`,
    cure: "sudo raspi-config nonint do_serial_cons 1 && sudo reboot",
  };
}
