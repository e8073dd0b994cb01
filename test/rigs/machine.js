import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { usbBus } from "./usb.js";

/** A machine of the room's own, with a user `dealer` and a systemctl that only notes what it is asked. */
export function fakeMachine(room) {
  const plug = usbBus(room);
  const root = join(room.folder, "root");
  const put = (path, text, mode) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode });
  };
  const read = (path) => readFileSync(join(root, path), "utf8");
  room.env.SUDO_USER = "dealer";
  put("etc/passwd", `root:x:0:0::/root:/bin/sh\ndealer:x:1000:1000::${root}/home/dealer:/bin/sh\n`);
  put("etc/group", "dialout:x:20:dealer\ngpio:x:997:\ni2c:x:998:dealer\n");
  put("asked", "");
  put("usr/bin/systemctl", `#!/bin/sh\necho "$@" >> "${root}/asked"\n`, 0o755);
  return { root, plug, put, read };
}
