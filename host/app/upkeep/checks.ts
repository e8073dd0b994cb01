import { accessSync, constants, existsSync, statfsSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname } from "node:path";
import type { Device } from "../../core/table/inputs.js";
import { IMAGE_VERSION } from "../../devices/firmware/image.js";
import { probeFirmware } from "../../devices/firmware/link/probe.js";
import { accounts, readSystemFile, systemPath } from "../../devices/machine.js";
import { loadPiDrivers } from "../../devices/panels/pi-drivers.js";
import { headerBase } from "../../devices/panels/pi-header.js";
import { PROTOCOLS } from "../../devices/readers/protocols.js";
import { openInputDevice } from "../../devices/serial/input-device.js";
import { PortMemory } from "../../devices/serial/port-memory.js";
import { serialOpener } from "../../devices/serial/serial-port.js";
import { isOneShoe } from "../../storage/config/devices.js";
import { needsPath, type PanelKind, type ReaderKind } from "../../storage/config/kinds.js";
import type { Config } from "../../storage/config/resolve.js";
import { messageOf } from "../../storage/errors.js";
import { datedBackups } from "../../storage/journal/backups.js";
import { journalPath } from "../../storage/journal/files.js";
import { JournalReader } from "../../storage/journal/reader.js";
import { readTags } from "../../storage/tags/tag-store.js";
import { answers } from "./detect.js";

/** `cure` is there only if the check failed. */
export interface Finding {
  readonly check: string;
  readonly said: string;
  readonly cure?: string;
}

const LEAST_FREE_MB = 50;

function mayOpen(path: string, mode = constants.R_OK | constants.W_OK): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

/** `running` is whether a table holds the devices, which then cannot be asked. */
export async function* examine(config: Config, data: string, running: boolean): AsyncGenerator<Finding> {
  const { reader, panel } = config;
  const onPi = panel.kind === "pi";
  const ports = new PortMemory(data);
  for (const device of isOneShoe(config) ? (["reader"] as const) : (["reader", "panel"] as const)) {
    const { kind, path, baud } = config[device];
    if (needsPath(kind) && kind !== "recording")
      yield* examinePort(device, kind, baud, () => ports.follow(device, path).find(), running);
  }
  const groups = [
    ...([reader.kind, panel.kind].some((kind) => needsPath(kind) && kind !== "hid" && kind !== "recording")
      ? ["dialout"]
      : []),
    ...(reader.kind === "hid" ? ["input"] : []),
    ...(onPi ? ["gpio", ...(panel.lcd === "none" ? [] : ["i2c"])] : []),
  ];
  if (groups.length > 0) yield examineGroups(groups);
  if ([reader.path, panel.path].some((path) => /\/(serial[01]|ttyAMA\d+|ttyS0)$/.test(path)))
    yield examineConsole();
  if (onPi) yield* examineHeader(config, running);
  yield* examineData(data);
}

async function* examinePort(
  check: Device,
  kind: ReaderKind | PanelKind,
  baud: number,
  find: () => string,
  running: boolean,
): AsyncGenerator<Finding> {
  try {
    const path = find();
    if (running && existsSync(path)) {
      yield { check, said: `${path} is there, and in use by the running table` };
      return;
    }
    await (await (kind === "hid" ? openInputDevice(path) : serialOpener(baud)(path))).close();
    if (kind === "shoe") yield await examineFirmware(path);
    else if (kind !== "pn532" && kind !== "firmata") yield { check, said: `${path} opens` };
    else if (await answers({ path, isInput: false }, kind, baud, 5000))
      yield { check, said: `${kind} answers on ${path}` };
    else
      yield {
        check,
        said: `no ${kind} answers on ${path} at ${baud} baud`,
        cure: `${kind === "pn532" ? PROTOCOLS.pn532.ifSilent : "Upload StandardFirmata from the Arduino IDE."} To look again: sabot setup`,
      };
  } catch (error) {
    const [said = "", ...cure] = messageOf(error).split(/(?<=\.) /);
    yield {
      check,
      said: said.replace(/\.$/, ""),
      cure: `${cure.join(" ")} To look for it again: sabot setup`,
    };
  }
}

async function examineFirmware(path: string): Promise<Finding> {
  const firmware = await probeFirmware(path);
  if (firmware?.version === IMAGE_VERSION)
    return { check: "firmware", said: `${IMAGE_VERSION} answers on ${path}` };
  const said = firmware
    ? `${path} has firmware ${firmware.version}, and this Sabot ships ${IMAGE_VERSION}`
    : `Sabot's firmware does not answer on ${path}`;
  return { check: "firmware", said, cure: `sabot flash ${path}` };
}

function examineGroups(needed: readonly string[]): Finding {
  const user = process.env.SUDO_USER ?? userInfo().username;
  const lacking = needed.filter(
    (name) =>
      !accounts("group").some(
        ([group, , , members = ""]) => group === name && members.split(",").includes(user),
      ),
  );
  if (user === "root" || lacking.length === 0)
    return { check: "groups", said: `${user} may use ${needed.join(", ")}` };
  return {
    check: "groups",
    said: `${user} is not in ${lacking.join(", ")}`,
    cure: `sudo usermod -aG ${lacking.join(",")} ${user}, and log in again`,
  };
}

function examineConsole(): Finding {
  // A Pi 5's console is on ttyAMA10, its debug connector, which is no trouble.
  const [, port] = /console=(serial0|ttyAMA0|ttyS0)\b/.exec(readSystemFile("proc/cmdline")) ?? [];
  if (!port) return { check: "console", said: "no login console is on the UART" };
  return {
    check: "console",
    said: `a login console is on ${port}, and takes the reader's bytes`,
    cure: "sudo raspi-config nonint do_serial_cons 1 && sudo reboot",
  };
}

async function* examineHeader({ panel }: Config, running: boolean): AsyncGenerator<Finding> {
  const { onoff, i2c } = await loadPiDrivers();
  const base = await headerBase(systemPath("sys/class/gpio")).catch(() => undefined);
  if (base === undefined)
    yield {
      check: "gpio",
      said: "this kernel shows no Raspberry Pi header",
      cure: "Use Raspberry Pi OS, or choose another panel: sabot setup",
    };
  else if (typeof onoff === "string") yield { check: "gpio", said: "onoff did not load", cure: onoff };
  else yield { check: "gpio", said: `the header's lines begin at ${base}` };

  if (panel.lcd === "none") return;
  const [device, address] = [`/dev/i2c-${panel.i2cBus}`, `0x${panel.lcdAddress.toString(16)}`];
  if (!existsSync(systemPath(device)))
    yield { check: "i2c", said: `${device} is not there`, cure: "sudo raspi-config nonint do_i2c 0" };
  else if (typeof i2c === "string") yield { check: "i2c", said: "i2c-bus did not load", cure: i2c };
  else if (running || systemPath() !== "/") yield { check: "i2c", said: `${device} is there` };
  else {
    const bus = await i2c.openPromisified(panel.i2cBus).catch(() => undefined);
    // This only switches the backlight on.
    const written = await bus?.i2cWrite(panel.lcdAddress, 1, Buffer.from([0x08])).catch(() => undefined);
    await bus?.close();
    yield written
      ? { check: "i2c", said: `the LCD answers at ${address}` }
      : {
          check: "i2c",
          said: `no LCD answers at ${address}`,
          cure: `Check its wires, and put what i2cdetect -y ${panel.i2cBus} shows in panel.lcd_address`,
        };
  }
}

function* examineData(data: string): Generator<Finding> {
  let folder = data;
  while (!existsSync(folder)) folder = dirname(folder);
  const { bavail, bsize } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / 2 ** 20);
  if (!mayOpen(folder))
    yield {
      check: "disk",
      said: `this user may not write to ${folder}`,
      cure: `sudo chown -R $USER ${folder}`,
    };
  else
    yield {
      check: "disk",
      said: `${free} MiB are free for ${data}`,
      cure: free < LEAST_FREE_MB ? "sudo apt-get clean && sudo journalctl --vacuum-size=20M" : undefined,
    };

  const path = journalPath(data, false);
  const [backup = "FILE"] = datedBackups(data).slice(-1);
  try {
    readTags(data);
    if (existsSync(path)) new JournalReader(path).checkFile();
    yield { check: "journal", said: existsSync(path) ? `${path} is sound` : "nothing has been logged yet" };
  } catch (error) {
    const said = messageOf(error);
    yield {
      check: "journal",
      said: said.replace(/\. [^.]*\.$/, ""),
      cure: said.includes("newer") ? "Install the newer Sabot again" : `sabot restore ${backup}`,
    };
  }
}
