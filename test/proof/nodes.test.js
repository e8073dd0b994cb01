import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { copySource, expectATable, expectFirmware, install, pack, run } from "../rigs/installed.js";
import { test } from "../rigs/room.js";
import { ROOT, Room } from "../rigs/sabot.js";

const NODES = join(ROOT, "node_modules/.cache/sabot-node");

const workshop = new Room();
let tarball;
beforeAll(() => {
  ({ tarball } = pack(copySource(workshop)));
});
afterAll(() => workshop.clear());

test.for(["22", "24"])("the tarball installs and deals on Node %s", async (major, { room }) => {
  const folder = join(NODES, major);
  run(ROOT, ["test/rigs/conda-node.sh", folder, major]);
  room.env.PATH = `${folder}/bin:${process.env.PATH}`;
  // conda-forge keeps libuv's headers apart from Node's.
  const env = { PATH: room.env.PATH, npm_config_nodedir: folder, CPATH: join(folder, "include") };
  const { project, bin } = install(room, tarball, { env });

  // The modules for the Pi's header are compiled for each Node, and npm drops them quietly if that fails.
  const code = 'require("onoff"), require("i2c-bus"), process.version';
  const version = run(project, ["node", "--input-type=commonjs", "-p", code], env).trim();
  expect(version).toMatch(`v${major}.`);
  await expectATable(room, bin);
  await expectFirmware(room, bin);
  console.log(`x64 ${version}`);
});

// The newer Node of Debian 14 cannot set up a serial port under Debian 12's emulator.
test("the table deals and logs on the arm64 Node of Debian 13, emulated", async ({ room }) => {
  const folder = join(NODES, "arm64-trixie");
  run(ROOT, ["test/rigs/qemu/arm64-node.sh", folder, "trixie"]);
  const node = ["qemu-aarch64-static", "-L", join(folder, "root"), join(folder, "root/usr/bin/node")];
  const { project, bin } = install(room, tarball, { flags: ["--cpu=arm64", "--ignore-scripts"] });

  const version = run(project, [...node, "-p", "process.arch + ' ' + process.version"]).trim();
  expect(version).toMatch(/^arm64 /);
  await expectATable(room, ...node, bin);
  console.log(version);
});
