import { expect } from "vitest";
import { buildSystem, Guest, makeDisk } from "../rigs/qemu/guest.js";
import { test } from "../rigs/room.js";

test("a power cut in the guest keeps what was synced, and loses what was not", async ({ room }) => {
  const system = buildSystem(room, ["virtio_blk", "crc32c_generic", "ext4"]);
  const disk = makeDisk(room);
  const first = new Guest(room, system, { disk });
  await first.sh(
    "mount -t ext4 /dev/vda /mnt && echo kept > /mnt/synced && sync && echo lost > /mnt/unsynced",
  );
  await first.cutPower();
  const second = new Guest(room, system, { disk });
  expect(await second.sh("mount -t ext4 /dev/vda /mnt && cat /mnt/*synced")).toBe("kept");
});
