import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { readSystemFile, systemPath } from "../machine.js";
import { usbPorts } from "./usb.js";

export interface AttachedPort {
  readonly path: string;
  readonly opens: "serial-port" | "input-device";
}

/** The USB serial ports, the header's UART, and the USB input devices. */
export function listAttachedPorts(): AttachedPort[] {
  const serial = [...usbPaths("tty", "dev/serial/by-id"), ...headerUart()];
  return [
    ...serial.map((path) => ({ path, opens: "serial-port" }) as const),
    ...usbPaths("input", "dev/input/by-id").map((path) => ({ path, opens: "input-device" }) as const),
  ];
}

/** On a Pi 5, serial0 is the debug connector. On older ones, ttyAMA0 may belong to Bluetooth. */
function headerUart(): string[] {
  const isPi5 = readSystemFile("proc/device-tree/model").includes("Raspberry Pi 5");
  const paths = (isPi5 ? ["dev/ttyAMA0", "dev/serial0"] : ["dev/serial0"]).map((name) => systemPath(name));
  return paths.filter((path) => existsSync(path)).slice(0, 1);
}

/** Each by its link in `byId` if it has one, since that name stays the same after a reboot. */
function usbPaths(subsystem: "tty" | "input", byId: string): string[] {
  const folder = systemPath(byId);
  const links = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return usbPorts(subsystem).map(({ path }) => links.find((link) => isSamePort(link, path)) ?? path);
}

/** Whether both paths lead to one port that is there. */
export function isSamePort(one: string, other: string): boolean {
  return existsSync(one) && existsSync(other) && realpathSync(one) === realpathSync(other);
}
