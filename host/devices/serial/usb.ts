import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

// Read from sysfs, since /dev/serial/by-id and the udevadm that SerialPort.list() needs can be missing.

export interface UsbIdentity {
  readonly subsystem: "tty" | "input";
  /** Vendor, product and interface. */
  readonly model: string;
  /** Cheap adapters have none, or all the same. */
  readonly serial: string;
  /** Which USB socket it is in. */
  readonly socket: string;
}

export interface UsbPort extends UsbIdentity {
  readonly path: string;
}

const MOST_LINKS = 8;

/** The USB device behind a port's path, through any links. `root` is "/", except in tests. */
export function findUsbPort(root: string, path: string): UsbPort | undefined {
  for (let link = path, hops = 0; hops < MOST_LINKS && existsSync(link); hops++) {
    const found = readUsbPort(root, "tty", basename(link)) ?? readUsbPort(root, "input", basename(link));
    if (found) return found;
    try {
      link = resolve(dirname(link), readlinkSync(link));
    } catch {
      break;
    }
  }
  return undefined;
}

export function usbPorts(root: string, subsystem: UsbIdentity["subsystem"]): UsbPort[] {
  const folder = join(root, "sys/class", subsystem);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap(
    (name) => readUsbPort(root, subsystem, name) ?? [],
  );
}

function readUsbPort(root: string, subsystem: UsbIdentity["subsystem"], name: string): UsbPort | undefined {
  if (!(subsystem === "tty" ? /^tty(USB|ACM)\d+$/ : /^event\d+$/).test(name)) return undefined;
  const read = (folder: string, file: string): string =>
    existsSync(join(folder, file)) ? readFileSync(join(folder, file), "utf8").trim() : "";
  try {
    let part = realpathSync(join(root, "sys/class", subsystem, name));
    while (!existsSync(join(part, "bInterfaceNumber")) && part !== dirname(part)) part = dirname(part);
    const device = dirname(part);
    const ids = [read(device, "idVendor"), read(device, "idProduct"), read(part, "bInterfaceNumber")];
    if (ids.includes("")) return undefined;
    const path = join(root, subsystem === "tty" ? "dev" : "dev/input", name);
    return {
      subsystem,
      model: ids.join(":"),
      serial: read(device, "serial"),
      socket: basename(device),
      path,
    };
  } catch {
    // There is no such port, or it was unplugged just now.
    return undefined;
  }
}
