import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { expect } from "vitest";
import { FirmataBoard } from "../rigs/firmata-board.js";
import { fakeMachine } from "../rigs/machine.js";
import { AngelEye } from "../rigs/readers/angel-eye.js";
import { em4100Frame } from "../rigs/readers/em4100.js";
import { Pn532 } from "../rigs/readers/pn532.js";
import { test } from "../rigs/room.js";
import { PluggedShoe } from "../rigs/shoe.js";

const configOf = (room) => join(room.folder, "config/sabot/config.toml");
const keysOf = (room) => JSON.parse(JSON.stringify(parse(readFileSync(configOf(room), "utf8"))));

test.concurrent("setup finds a PN532 and a Firmata board, and writes a commented config that doctor passes", async ({
  room,
}) => {
  const { root, plug } = fakeMachine(room);
  const [board, reader] = [plug("ttyACM0", { product: "0043" }), plug("ttyUSB0", { socket: "1-2" })];
  new FirmataBoard(board);
  new Pn532(reader);
  mkdirSync(join(root, "dev/serial/by-id"), { recursive: true });
  symlinkSync(reader.path, join(root, "dev/serial/by-id/usb-reader"));

  const setup = await room.sabot([
    "setup",
    "--yes",
    "--wait",
    "2",
    "--decks",
    "2",
    "--language",
    "nb",
    "--lan",
    "--pin",
    "0420",
  ]);
  expect([setup.status, keysOf(room)]).toEqual([
    0,
    {
      language: "nb",
      table: { decks: 2 },
      web: { host: "0.0.0.0", pin: "0420" },
      reader: { kind: "pn532", path: join(root, "dev/serial/by-id/usb-reader") },
      panel: { kind: "firmata", path: board.path },
    },
  ]);
  expect(readFileSync(configOf(room), "utf8")).toContain("# The dealer's PIN\npin");
  expect(await room.sabot(["doctor"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/pn532 answers.*firmata answers.*dealer may use dialout/s),
  });
});

test.concurrent.for([
  ["line", (pty) => pty.write("D01AS\r")],
  ["em4100", (pty) => pty.write(em4100Frame("3C00CE754C"))],
  ["angel-eye", (pty) => new AngelEye(pty).send("D", 0x81, 0xb8)],
])("setup tells a %s reader by a card that is passed", async ([kind, pass], { room, onTestFinished }) => {
  const pty = fakeMachine(room).plug("ttyUSB0");
  const setup = room.start("setup", "--json", "--wait", "1");
  await setup.until(() => setup.stderr.includes("Pass a card"));
  const passing = setInterval(pass, 200, pty);
  onTestFinished(() => clearInterval(passing));
  expect((await setup.ended).lines[0].found).toMatchObject([{ kind, path: pty.path }]);
});

test.concurrent("setup keeps the other keys and the old file, and refuses a bad answer before it writes", async ({
  room,
}) => {
  fakeMachine(room);
  const old =
    '[table]\nconfirm = true # ours\n[reader]\nkind = "line"\npath = "/x"\nbaud = 19200\n[panel.pins]\nbuzzer = false\n';
  mkdirSync(join(room.folder, "config/sabot"), { recursive: true });
  writeFileSync(configOf(room), old);
  expect(await room.sabot(["setup", "--yes", "--pin", "12"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("4 to 8 digits"),
  });
  expect(await room.sabot(["setup"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Add --yes"),
  });
  await room.sabot(["setup", "--yes", "--reader", "pn532:/y", "--panel", "pi"]);
  expect(keysOf(room)).toEqual({
    table: { confirm: true },
    reader: { kind: "pn532", path: "/y" },
    panel: { kind: "pi", pins: { buzzer: false } },
  });
  expect(readFileSync(`${configOf(room)}.replaced-1`, "utf8")).toBe(old);

  writeFileSync(configOf(room), "[table");
  expect(await room.sabot(["setup", "--yes", "--decks", "2"])).toMatchObject({
    stdout: expect.stringContaining("--reader none"),
    stderr: expect.stringContaining("begins from nothing"),
  });
  expect([keysOf(room), readFileSync(`${configOf(room)}.replaced-2`, "utf8")]).toEqual([
    { table: { decks: 2 } },
    "[table",
  ]);
});

test.concurrent("setup does not search a port that a flag names, under its other name", async ({ room }) => {
  const { root, plug } = fakeMachine(room);
  const board = plug("ttyACM0");
  new FirmataBoard(board);
  mkdirSync(join(root, "dev/serial/by-id"), { recursive: true });
  symlinkSync(board.path, join(root, "dev/serial/by-id/usb-board"));
  const setup = await room.sabot(["setup", "--json", "--wait", "2", "--reader", `shoe:${board.path}`]);
  expect([setup.lines[0].found, keysOf(room).panel]).toEqual([[], undefined]);
});

test.concurrent.for([
  ["pn532", Pn532, { reader: { kind: "pn532" }, panel: { kind: "none" } }],
  ["firmata", FirmataBoard, { reader: { kind: "none" }, panel: { kind: "firmata" } }],
])("setup gives a shoe's port to the %s that is now on it", async ([, Device, keys], { room }) => {
  const pty = fakeMachine(room).plug("ttyUSB0");
  new Device(pty);
  const shoe = `shoe:${pty.path}`;
  await room.sabot(["setup", "--yes", "--reader", shoe, "--panel", shoe]);
  expect(await room.sabot(["setup", "--yes", "--wait", "2"])).toMatchObject({ status: 0 });
  expect(keysOf(room)).toMatchObject(keys);
});

test("setup takes Sabot's board with no RC522 for the panel of another reader", async ({
  room,
  onTestFinished,
}) => {
  const { plug } = fakeMachine(room);
  const shoe = new PluggedShoe(plug("ttyUSB0"));
  onTestFinished(shoe.stop);
  shoe.board.rc522 = undefined;
  new Pn532(plug("ttyUSB1", { socket: "1-2" }));
  expect((await room.sabot(["setup", "--yes"])).stderr).toContain("finds no RC522");
  expect(keysOf(room)).toMatchObject({ reader: { kind: "pn532" }, panel: { kind: "shoe" } });
});
