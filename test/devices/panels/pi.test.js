import { rmSync, watch } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { PiPanel } from "../../../host/devices/panels/pi.ts";
import { DARK } from "../../../host/present/lamps.ts";
import { loadConfig } from "../../../host/storage/config/load.ts";
import { Hd44780 } from "../../rigs/hd44780.js";
import { FakePi } from "../../rigs/pi.js";
import { test } from "../../rigs/room.js";
import { shoeConfig } from "../../rigs/shoe.js";
import { NATURAL } from "../../rigs/table.js";

const page = (...rows) => [0, 1, 2, 3].map((row) => (rows[row] ?? "").padEnd(20));
const DRAW = { lamps: { ...DARK, player_draw: true }, page: page("P>2♠ 2♥", "", "Card to PLAYER") };
const STOPPED = { lamps: DARK, page: page("Stopped") };
const pi4 = (room) => new FakePi(room.folder, { "pinctrl-bcm2711": 512 }, 512);

function open(room, pi, { drivers, sensor, ...panel } = {}) {
  const inputs = [];
  const send = (input) => {
    inputs.push(input);
    pi.emit("change");
  };
  vi.stubEnv("SABOT_SYSTEM_ROOT", room.folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const opened = new PiPanel(
    shoeConfig({ kind: "pi", ...panel }, sensor),
    { ...pi.drivers, ...drivers },
    send,
  );
  onTestFinished(() => opened.close(STOPPED));
  opened.show(DRAW);
  const told = (words) => pi.until(() => inputs.findLast(({ detail }) => detail?.en.includes(words)));
  return { panel: opened, inputs, told };
}

test.for([
  ["a Zero 2 W on an old kernel", { "pinctrl-bcm2835": 0, "brcmvirt-gpio": 100 }, 0],
  ["a Pi 4", { "pinctrl-bcm2711": 512, "raspberrypi-exp-gpio": 570 }, 512],
  ["a Pi 5", { "gpio-brcmstb@107d508500": 512, "pinctrl-rp1": 571 }, 571],
  ["a Pi 5 on an old kernel", { "pinctrl-rp1": 399, "gpio-brcmstb@107d508500": 480 }, 399],
])("%s shows a face, and goes dark on exit", async ([, chips, base], { room }) => {
  const pi = new FakePi(room.folder, chips, base);
  const { panel, inputs } = open(room, pi);
  await pi.until(() => pi.rows.join() === "P>2♠ 2♥,,Card to PLAYER,");
  expect([pi.level(17), pi.level(27), pi.lcd.violations, pi.lcd.cursorShown]).toEqual([1, 0, [], false]);
  expect(inputs).toEqual([{ type: "device", device: "panel", online: true }]);
  await panel.close(STOPPED);
  expect([pi.level(17), pi.rows.join("")]).toEqual([0, "Stopped"]);
});

test("a bouncing press counts once, and a glitch is none", async ({ room }) => {
  const pi = pi4(room);
  const { inputs } = open(room, pi);
  await pi.until(() => inputs.length > 0);
  for (const level of [0, 1]) pi.set(5, level);
  for (const level of [0, 1, 0]) pi.set(4, level);
  await pi.until(() => inputs.length > 1);
  pi.set(6, 0);
  await pi.until(() => inputs.length > 2);
  expect(inputs.slice(1).map(({ press }) => press)).toEqual(["ok", "stand"]);
});

test("a pin that udev is slow to hand over is waited for", async ({ room }) => {
  const pi = pi4(room);
  rmSync(join(pi.folder, "gpio529"), { recursive: true });
  const udev = watch(pi.folder, () => {
    udev.close();
    pi.exported(17);
  });
  const { inputs } = open(room, pi);
  await pi.until(() => inputs.length > 0);
  expect([inputs[0].detail, pi.level(17)]).toEqual([undefined, 1]);
});

test("a pin that is taken and a button with no pull-up are named, and the rest work", async ({ room }) => {
  const pi = pi4(room);
  pi.busy.add(7);
  const { detail, online } = await open(room, pi, { pins: { ok: 16 } }).told("GPIO7");
  expect(detail.en).toContain("GPIO7 is taken. Turn SPI off in raspi-config");
  expect(detail.en).toContain("The OK button on GPIO16 reads as pressed. Add gpio=16=ip,pu to config.txt");
  expect([online, pi.level(17)]).toEqual([true, 1]);
});

test("an I2C write that throws, at the start or in mid-coup, is named, and the LCD comes back", async ({
  room,
}) => {
  const pi = pi4(room);
  pi.i2cError = "ENOENT";
  const { panel, inputs, told } = open(room, pi);
  await told("Turn I2C on in raspi-config");
  pi.i2cError = undefined;
  panel.show(DRAW);
  await pi.until(() => pi.rows[0] === "P>2♠ 2♥");

  pi.lcd = undefined;
  panel.show({ lamps: { ...DARK, banker_draw: true }, page: page("B>A♦") });
  expect([(await told("i2cdetect -y 1")).online, pi.level(22)]).toEqual([true, 1]);
  pi.lcd = new Hd44780(20, 4);
  await pi.until(() => pi.rows.join("") === "B>A♦" && !inputs.at(-1).detail);
});

test("a second copy is refused the header", async ({ room }) => {
  const pi = pi4(room);
  const first = open(room, pi);
  await pi.until(() => first.inputs.length > 0);
  const second = open(room, pi);
  expect((await second.told("Another Sabot is using the Pi's header")).online).toBe(false);
  await second.panel.close(STOPPED);
  expect(pi.level(17)).toBe(1);
});

test.for([
  ["no header", /has no Raspberry Pi header/, false],
  ["no native modules", /module onoff.*build-essential.*module i2c-bus/, true],
])("with %s the built table names the cure, and deals on", async ([, cure, hasHeader], { room }) => {
  if (hasHeader) pi4(room);
  const failing = `const load = process.dlopen;
    process.dlopen = (module, file) => { if (/epoll|i2c/.test(file)) throw new Error("no build"); load(module, file); };`;
  room.env.NODE_OPTIONS = `--require ${room.file("failing.cjs", failing)}`;
  room.env.SABOT_SYSTEM_ROOT = room.folder;
  const table = room.start("run", "--json", "--reader", "keyboard", "--panel", "pi");
  await table.next("device", { device: "panel", online: false });
  table.child.stdin.end(NATURAL);
  expect([(await table.ended).status, table.all("result").length]).toEqual([0, 1]);
  expect(table.stderr).toMatch(cure);
});

test.for([
  ["pi", "panel.pins.ok=D9", "the Pi's header has GPIO2 to GPIO27"],
  ["pi", "panel.pins.ok=3", "the LCD needs that pin for I2C"],
  ["pi", "panel.pins.ok=17", "player_draw and panel.pins.ok are both GPIO17"],
  ["firmata:/other", "panel.pins.ok=GPIO9", "an Arduino's pins are named as in D2 and A0"],
  ["shoe", "panel.pins.ok=D10", "the RC522 needs that pin"],
  ["shoe", "panel.pins.ok=A6", "the shoe has D2 to D13 and A0 to A3"],
  ["firmata:/port", "language=en", "on the same port"],
])("with the panel %s, %s is refused", ([panel, pair, why], { room }) => {
  const flags = { config: room.file("config.toml", ""), reader: "shoe:/port", panel, set: [pair] };
  expect(() => loadConfig(flags)).toThrow(why);
});

test("the sensor is covered from the start, loses its chatter, and misses no card while the process is busy", async ({
  room,
}) => {
  const pi = pi4(room);
  const { inputs } = open(room, pi, { sensor: { source: "pin" } });
  const levels = () => inputs.filter(({ type }) => type === "sensor").map(({ covered }) => covered);
  await pi.until(() => levels().length === 1);
  expect(inputs.at(-2)).toEqual({ type: "device", device: "sensor", online: true });
  for (const level of [1, 0, 1]) pi.set(16, level);
  await pi.until(() => levels().length === 2);
  // The pin is clear again by the time that its interrupt is handled.
  pi.set(16, 1);
  await pi.until(() => levels().length === 4);
  expect(levels()).toEqual([true, false, true, false]);
});

test("a sensor whose pin is taken is offline, and the panel works on", async ({ room }) => {
  const pi = pi4(room);
  pi.busy.add(16);
  const { inputs, told } = open(room, pi, { sensor: { source: "pin" } });
  await told("GPIO16 is taken");
  expect(inputs.map(({ device, online }) => [device, online])).toEqual([
    ["panel", true],
    ["sensor", false],
  ]);
});
