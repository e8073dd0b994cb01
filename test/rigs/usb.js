import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A /sys and a /dev of the room's own, with no /dev/serial/by-id, into which USB serial adapters are plugged. */
export function usbBus(room) {
  const root = join(room.folder, "root");
  room.env.SABOT_SYSTEM_ROOT = root;
  for (const folder of ["dev", "sys/class/tty"]) mkdirSync(join(root, folder), { recursive: true });

  return (name, { socket = "1-1", product = "7523", serial } = {}) => {
    const device = join(root, "sys/devices/usb1", socket);
    const port = join(device, `${socket}:1.0`, name);
    mkdirSync(port, { recursive: true });
    const files = { idVendor: "1a86", idProduct: product, serial, [`${socket}:1.0/bInterfaceNumber`]: "00" };
    for (const [file, text] of Object.entries(files))
      if (text) writeFileSync(join(device, file), `${text}\n`);
    symlinkSync(port, join(root, "sys/class/tty", name));
    const pty = room.pty(`root/dev/${name}`).plug();
    const remove = () => {
      for (const path of [device, join(root, "sys/class/tty", name)])
        rmSync(path, { recursive: true, force: true });
      pty.unplug();
    };
    return Object.assign(pty, { remove });
  };
}
