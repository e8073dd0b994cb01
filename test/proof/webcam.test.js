import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { seeded } from "../../host/core/training/random.ts";
import { layCoup, teachInRoom } from "../rigs/camera/evening.js";
import { Studio } from "../rigs/camera/studio.js";
import { buildSystem, Guest } from "../rigs/qemu/guest.js";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";

// The kernel's vivid driver shows on its capture device whatever is played into its output device.
// Both must have the same pixel format, so the scenes are in the one that ffmpeg asks for first.
test("a V4L2 device in an emulated guest gives a result", async ({ room }) => {
  execFileSync(join(ROOT, "test/system/needs.sh"), ["v4l2-ctl:v4l-utils", "ffmpeg:ffmpeg"]);
  const studio = new Studio({ width: 1280, height: 720 });
  await teachInRoom(room, studio);
  const scenes = { bare: [], coup: layCoup("9S 5D KH 2C".split(" "), seeded(2)) };
  for (const [name, cards] of Object.entries(scenes)) {
    const frames = Array.from({ length: 7 }, () => studio.render({ cards }));
    studio.save(join(room.data, name), frames, "-f", "rawvideo", "-pix_fmt", "yuv420p");
  }
  const disk = join(room.folder, "disk.img");
  execFileSync("mke2fs", ["-q", "-t", "ext4", "-d", room.data, disk, "100M"]);
  const modules = ["virtio_blk", "crc32c_generic", "ext4", "vivid"];
  const guest = new Guest(room, buildSystem(room, modules, ["/usr/bin/ffmpeg", "/usr/bin/v4l2-ctl"]), {
    disk,
    patienceMs: 900_000,
  });

  await guest.sh("export PATH=/bin; mount -t ext4 /dev/vda /mnt; cp /mnt/bare /tmp/scene");
  // Timing 5 is 1280 x 720 at 24 frames a second, the slowest that vivid has in that size.
  const timings = "--set-dv-bt-timings index=5";
  await guest.sh(`v4l2-ctl -d /dev/video0 --set-input 3 ${timings} -c hdmi_000_0_is_connected_to=2`);
  await guest.sh(`v4l2-ctl -d /dev/video1 --set-output 1 ${timings} --set-fmt-video-out pixelformat=YU12`);
  await guest.sh(
    "v4l2-ctl -d /dev/video1 --stream-out-mmap --stream-from /tmp/scene --stream-loop 2>/dev/null & true",
  );
  await guest.sh(
    "sabot run --json --data /mnt --set web.enabled=false --set backup.keep=0 --reader camera:/dev/video0 & true",
  );
  await guest.until((printed) => printed.includes('"device":"reader","online":true'));
  await guest.sh("dd if=/mnt/coup of=/tmp/scene bs=16M conv=notrunc");
  const [line] = await guest.until((printed) => /\{"type":"result".*\}(?=\r?\n)/.exec(printed));
  expect(JSON.parse(line)).toMatchObject({
    winner: "player",
    hands: { player: { total: 9 }, banker: { total: 7 } },
  });
});
