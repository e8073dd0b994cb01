import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { teachInRoom } from "../rigs/camera/evening.js";
import { Studio } from "../rigs/camera/studio.js";
import { FirmataBoard } from "../rigs/firmata-board.js";
import { copySource, expectATable, expectFirmware, install, pack, run } from "../rigs/installed.js";
import { FakePi } from "../rigs/pi.js";
import { test } from "../rigs/room.js";
import { ROOT, Room } from "../rigs/sabot.js";
import { NATURAL } from "../rigs/table.js";

// An empty npm cache and a compiler both take their time.
const PATIENCE = 300_000;

const USER_CODE = `import { type Coup, handOf, playCoup, type Winner, winnerOf } from "sabot";

const coup: Coup = playCoup(["2S", "AD", "2H", "3C", "7H", "4S"]);
const winner: Winner | null = winnerOf(coup);
console.log(winner, handOf(coup, "banker").total);
// @ts-expect-error Without Sabot's types, this would be no error.
export const misdeal = () => playCoup(["1X"]);
`;

const workshop = new Room();
let source;
let packed;
beforeAll(() => {
  source = copySource(workshop);
  packed = pack(source);
}, PATIENCE);
afterAll(() => workshop.clear());

function expectLibrary(project) {
  writeFileSync(join(project, "user.ts"), USER_CODE);
  run(project, [join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "user.ts"]);
  expect(run(project, [process.execPath, "user.js"])).toBe("banker 8\n");
}

async function expectAPictureRead(room, bin) {
  const studio = new Studio();
  await teachInRoom(room, studio);
  const picture = studio.save(join(room.folder, "felt.jpg"), [
    studio.render({ cards: [{ name: "7C", x: 0, y: 0 }] }),
  ]);
  expect((await room.spawn(bin, "camera", "look", picture, "--json").ended).lines).toMatchObject([
    { card: "7C" },
  ]);
}

/** Starts the installed table on the Pi's header of a fake root, and deals a coup. */
async function dealOnHeader(room, bin) {
  new FakePi(room.folder, { "pinctrl-bcm2711": 512 }, 512);
  room.env.SABOT_SYSTEM_ROOT = room.folder;
  const flags = ["--reader", "keyboard", "--panel", "pi", "--set", "web.enabled=false"];
  const table = room.spawn(bin, "run", "--json", ...flags);
  await table.next("device", { device: "panel", online: false });
  table.child.stdin.end(NATURAL);
  return table.ended;
}

test("the tarball has the program, the manual and what a builder needs, and no sources or tests", () => {
  const { files } = packed;
  const kept =
    /^(dist\/.*\.(c?js|d\.ts)|dist\/bundle\/LICENSES\.txt|(dist\/ui\/web\/public|dist\/practice|docs|firmware)\/.*|hardware\/\w+\.scad)$/;
  expect(files.filter((file) => !kept.test(file)).sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "package.json",
  ]);
  expect(files).toEqual(
    expect.arrayContaining([
      "firmware/sabot_shoe.hex",
      "hardware/shoe.scad",
      "dist/ui/web/public/LICENSES.txt",
    ]),
  );
});

test("the tarball installs with no compiler, and lacks only the Pi's header", { timeout: PATIENCE }, async ({
  room,
}) => {
  const PATH = join(room.folder, "bin");
  mkdirSync(PATH);
  for (const name of ["node", "npm", "sh", "ffmpeg"])
    symlinkSync(run(ROOT, ["sh", "-c", `command -v ${name}`]).trim(), join(PATH, name));
  room.env.PATH = PATH;
  const { project, bin } = install(room, packed.tarball, { env: { PATH } });

  await expectATable(room, bin);
  await expectFirmware(room, bin);
  await expectAPictureRead(room, bin);
  expectLibrary(project);

  // johnny-five and the labels are loaded only when they are used.
  const cable = room.pty("panel");
  const board = new FirmataBoard(cable, {});
  cable.plug();
  const flags = ["--reader", "keyboard", "--panel", `firmata:${cable.path}`, "--set", "web.enabled=false"];
  const table = room.spawn(bin, "run", "--json", "--data", join(room.folder, "firmata"), ...flags);
  table.child.stdin.write("2S AD 2H 3C\n");
  await board.until(() => board.lamps.includes("player_draw"));
  await table.stop();
  const labels = join(room.folder, "labels.pdf");
  expect(await room.spawn(bin, "labels", "--output", labels).ended).toMatchObject({ status: 0 });
  expect(readFileSync(labels, "latin1")).toMatch(/^%PDF/);

  expect(await dealOnHeader(room, bin)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"winner":"player"'),
    stderr: expect.stringMatching(/module onoff.*build-essential.*module i2c-bus/),
  });
});

test("a git URL installs, with the modules for the Pi's header", { timeout: PATIENCE }, async ({ room }) => {
  const { project, bin } = install(room, `git+file://${source}`);
  await expectATable(room, bin);
  await expectFirmware(room, bin);
  await expectAPictureRead(room, bin);
  expectLibrary(project);
  const code = 'typeof require("onoff").Gpio + typeof require("i2c-bus").open';
  expect(run(project, [process.execPath, "--input-type=commonjs", "-p", code])).toBe("functionfunction\n");
});
