import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { parseIntelHex } from "../../host/devices/firmware/emulator/intel-hex.ts";
import { IMAGE_PATH, IMAGE_VERSION } from "../../host/devices/firmware/image.ts";
import { randomFrom } from "../rigs/croupier.js";
import { LinkedShoe } from "../rigs/linked-shoe.js";
import { dealThroughNoise } from "../rigs/noisy-shoes.js";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";
import { PluggedShoe } from "../rigs/shoe.js";
import { inTerminal } from "../rigs/tmux.js";

const BOOTLOADERS = "/usr/share/arduino/hardware/arduino/avr/bootloaders";
const BLINKING_MS = 450;
const IMAGE = readFileSync(IMAGE_PATH, "latin1");

test("the image that ships is what the sources build", async ({ room }) => {
  const built = join(room.folder, "built.hex");
  const make = await room.spawn(
    "make",
    "-C",
    join(ROOT, "firmware"),
    `BUILD=${room.folder}`,
    `IMAGE=${built}`,
  ).ended;
  expect([make.status, make.stderr]).toEqual([0, ""]);
  expect(readFileSync(built, "latin1") === IMAGE, "Run make -C firmware on Debian 12").toBe(true);
});

test("with 1 byte in 200 damaged, three eight-deck shoes and their presses arrive exact", () => {
  const { rig, done, damaged, winners, announced } = dealThroughNoise(8, [11, 12, 13]);
  expect([rig.heard, announced]).toEqual([done, winners]);
  expect(rig.inputs.filter(({ online }) => online === false)).toEqual([]);
  expect([done.length > 1400, damaged > 800], `${done.length} events, ${damaged} bytes`).toEqual([
    true,
    true,
  ]);
});

test("the LCD gets its pauses, however its set-up falls among the ticks and the other work", () => {
  const rig = new LinkedShoe().settle();
  const { board } = rig;
  const random = randomFrom(1);
  for (let round = 0; round < 200; round++) {
    rig.restartHost();
    rig.until(() => rig.host.upToDate);
    board.run(random() * 45);
    board.rc522.hold("04AABBCC");
    board.run(random() * 10);
    board.receive(Array(90).fill(7));
    board.run(100);
    board.rc522.lift("04AABBCC");
  }
  expect(board.lcd.violations).toEqual([]);
});

/** A board with a real bootloader. With no DTR on a pseudo-terminal, it waits there for its own baud rate. */
class BootingShoe extends PluggedShoe {
  #waiting = true;

  constructor(pty, file, start, baud) {
    // Debian's optiboot runs 20 bytes past the end of the flash.
    super(pty, { flash: parseIntelHex(readFileSync(join(BOOTLOADERS, file), "latin1"), 33 * 1024), start });
    Object.assign(this, { pty, baud });
    const run = this.board.run.bind(this.board);
    this.board.reset();
    run(BLINKING_MS);
    this.board.run = (ms) => this.#waiting || run(ms);
  }

  hear(bytes) {
    this.#waiting &&= Number(execFileSync("stty", ["-F", this.pty.path, "speed"])) !== this.baud;
    if (!this.#waiting) super.hear(bytes);
  }
}

test.for([
  ["new", "optiboot/optiboot_atmega328.hex", 0x7e00, 115_200],
  ["old", "atmega/ATmegaBOOT_168_atmega328.hex", 0x7800, 57_600],
])("flash writes the image through the %s bootloader", async ([bootloader, ...board], { room }) => {
  const pty = room.pty("nano").plug();
  const shoe = new BootingShoe(pty, ...board);
  onTestFinished(shoe.stop);
  const flash = await room.sabot(["flash", pty.path, "--json"]);
  expect([flash.status, flash.lines], flash.stderr).toEqual([
    0,
    [{ type: "flashed", path: pty.path, protocol: 1, version: IMAGE_VERSION, bootloader }],
  ]);
  expect(shoe.board.flash.subarray(0, 0x7800)).toEqual(parseIntelHex(IMAGE).subarray(0, 0x7800));
});

test("flash says what to check when no bootloader answers, and leaves a running table's shoe alone", async ({
  room,
}) => {
  const { path } = room.pty("nothing").plug();
  const dead = await room.sabot(["flash", path, "--bootloader", "old"]);
  expect(dead).toMatchObject({ status: 1, stderr: expect.stringContaining("nothing is wired to D0 or D1") });

  const pty = room.pty("shoe").plug();
  onTestFinished(new PluggedShoe(pty).stop);
  await room.start("run", "--json", "--reader", `shoe:${pty.path}`).online("reader");
  const busy = await room.sabot(["flash", "--reader", `shoe:${pty.path}`]);
  expect(busy).toMatchObject({ status: 1, stderr: expect.stringContaining("Another program holds") });
});

test("a person deals and undoes on the emulated shoe, in a terminal", async ({ room }) => {
  const terminal = inTerminal(room, "run", "--seed", "1", "--set", "virtual.firmware=true");
  await terminal.shows(/Deal 1 of 4: Player/);
  terminal.keys("Space");
  await terminal.shows(/Deal 2 of 4: Banker/);
  terminal.keys("u");
  await terminal.shows(/Deal 1 of 4: Player/);
  terminal.keys("q");
  await terminal.shows(/exit 0/);
});
