import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { copySource, expectATable, expectFirmware, install, pack, run } from "../rigs/installed.js";
import { FakePi } from "../rigs/pi.js";
import { test } from "../rigs/room.js";
import { MAIN, ROOT, Room } from "../rigs/sabot.js";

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

test("under npm 12, a checkout and the cure that Sabot names both give the modules for the Pi's header", async ({
  room,
}) => {
  const [folder, tools, prefix] = [
    join(NODES, "24"),
    join(room.folder, "tools"),
    join(room.folder, "global"),
  ];
  run(ROOT, ["test/rigs/conda-node.sh", folder, "24"]);
  room.env.PATH = `${tools}/bin:${folder}/bin:${process.env.PATH}`;
  const env = {
    PATH: room.env.PATH,
    npm_config_nodedir: folder,
    npm_config_prefix: prefix,
    CPATH: join(folder, "include"),
  };
  const load = ["node", "--input-type=commonjs", "-e", 'require("onoff"), require("i2c-bus")'];
  run(room.folder, ["npm", "install", "--global", "--prefix", tools, "npm@12"], env);
  expect(run(room.folder, ["npm", "--version"], env)).toMatch(/^12\./);

  run(room.folder, ["npm", "install", "--global", tarball], env);
  const bin = join(prefix, "bin/sabot");
  await expectATable(room, bin);
  new FakePi(room.folder, { "pinctrl-bcm2711": 512 }, 512);
  room.env.SABOT_SYSTEM_ROOT = room.folder;
  const { stdout } = await room.spawn(bin, "doctor", "--panel", "pi").ended;
  const [, cure] = /sudo (npm install .*) FILE/.exec(stdout);
  run(room.folder, [...cure.split(" "), tarball], env);
  run(join(prefix, "lib/node_modules/sabot"), load, env);

  const checkout = copySource(room);
  run(checkout, ["npm", "ci"], env);
  run(checkout, load, env);
});

test("an older Node gets one sentence", async ({ room }) => {
  const folder = join(NODES, "18");
  run(ROOT, ["test/rigs/conda-node.sh", folder, "18"]);
  expect(await room.spawn(join(folder, "bin/node"), MAIN, "--version").ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /^sabot: Node 18\.[\d.]+ is too old: install Node 20\.19 or later[^.]*\.\n$/,
    ),
  });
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
