import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as z from "zod";
import { systemPath } from "../machine.js";

// Read from sysfs, since /dev/serial/by-id and the udevadm that SerialPort.list() needs can be missing.

export const USB_IDENTITY = z.object({
  subsystem: z.enum(["tty", "input"]),
  /** Vendor, product and interface. */
  model: z.string(),
  /** Cheap adapters have none, or all the same. */
  serial: z.string(),
  /** Which USB socket it is in. */
  socket: z.string(),
});

export type UsbIdentity = z.infer<typeof USB_IDENTITY>;
export type UsbPort = UsbIdentity & { readonly path: string };

const MOST_LINKS = 8;

/** The USB device behind a port's path, through any links. */
export function findUsbPort(path: string): UsbPort | undefined {
  for (let link = path, hops = 0; hops < MOST_LINKS && existsSync(link); hops++) {
    const found = readUsbPort("tty", basename(link)) ?? readUsbPort("input", basename(link));
    if (found) return found;
    try {
      link = resolve(dirname(link), readlinkSync(link));
    } catch {
      break;
    }
  }
  return undefined;
}

export function usbPorts(subsystem: UsbIdentity["subsystem"]): UsbPort[] {
  const folder = systemPath(`sys/class/${subsystem}`);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap(
    (name) => readUsbPort(subsystem, name) ?? [],
  );
}

function readUsbPort(subsystem: UsbIdentity["subsystem"], name: string): UsbPort | undefined {
  if (!(subsystem === "tty" ? /^tty(USB|ACM)\d+$/ : /^event\d+$/).test(name)) return undefined;
  const read = (folder: string, file: string): string =>
    existsSync(join(folder, file)) ? readFileSync(join(folder, file), "utf8").trim() : "";
  try {
    let part = realpathSync(systemPath(`sys/class/${subsystem}/${name}`));
    while (!existsSync(join(part, "bInterfaceNumber")) && part !== dirname(part)) part = dirname(part);
    const device = dirname(part);
    const ids = [read(device, "idVendor"), read(device, "idProduct"), read(part, "bInterfaceNumber")];
    if (ids.includes("")) return undefined;
    const path = systemPath(subsystem === "tty" ? `dev/${name}` : `dev/input/${name}`);
    const serial = read(device, "serial");
    return { subsystem, model: ids.join(":"), serial, socket: basename(device), path };
  } catch {
    // There is no such port, or it was unplugged just now.
    return undefined;
  }
}
