import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { FirmataBoard } from "../rigs/firmata-board.js";
import { fakeMachine } from "../rigs/machine.js";
import { test } from "../rigs/room.js";
import { PluggedShoe } from "../rigs/shoe.js";
import { LONG } from "../rigs/table.js";

const cures = ({ lines }) =>
  Object.fromEntries(lines.filter(({ ok }) => !ok).map(({ check, cure }) => [check, cure]));

test("each failure has its cure", async ({ room }) => {
  const { root, put } = fakeMachine(room);
  put("proc/cmdline", "console=serial0,115200 console=tty1 rootwait");
  await room.deal(LONG);
  await room.sabot(["backup"]);
  writeFileSync(join(room.data, "journal.db"), Buffer.alloc(8192));
  const doctor = await room.sabot([
    "doctor",
    "--json",
    "--reader",
    `pn532:${root}/dev/serial0`,
    "--panel",
    "pi",
  ]);
  expect([doctor.status, cures(doctor)]).toEqual([
    1,
    {
      reader: expect.stringContaining("Plug the device in"),
      groups: expect.stringContaining("sudo usermod -aG gpio dealer"),
      console: expect.stringContaining("raspi-config nonint do_serial_cons 1"),
      gpio: expect.stringContaining("CONFIG_GPIO_SYSFS"),
      i2c: "sudo raspi-config nonint do_i2c 0",
      journal: expect.stringContaining("Start the table"),
    },
  ]);
  expect(cures(await room.sabot(["doctor", "--json", "--set", "table.deks=2"]))).toHaveProperty("config");
});

test("doctor looks for espeak-ng, but only if the voice is on", async ({ room }) => {
  room.env.PATH = room.folder;
  const doctor = async (isOn) =>
    cures(await room.sabot(["doctor", "--json", "--set", `voice.enabled=${isOn}`]));
  expect([await doctor(false), await doctor(true)]).toEqual([{}, { voice: "sudo apt install espeak-ng" }]);
  writeFileSync(join(room.folder, "espeak-ng"), "#!/bin/sh\n", { mode: 0o755 });
  expect(await doctor(true)).toEqual({});
});

test("setup finds the emulated shoe, and doctor reads its firmware's version and leaves a running table's port alone", async ({
  room,
}) => {
  const pty = fakeMachine(room).plug("ttyUSB0");
  onTestFinished(new PluggedShoe(pty).stop);
  expect((await room.sabot(["setup", "--json"])).lines[0].found).toMatchObject([{ kind: "shoe" }]);
  expect(await room.sabot(["doctor"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/firmware +1\.\d+\.\d+ answers/),
  });
  await room.start("run", "--json").online("reader");
  expect(await room.sabot(["doctor"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("in use by the running table"),
  });
});

test("doctor does not take the panel for an unplugged reader on the same model of adapter", async ({
  room,
}) => {
  const { plug } = fakeMachine(room);
  const [reader, panel] = [plug("ttyUSB0"), plug("ttyUSB1", { socket: "1-2" })];
  new FirmataBoard(panel);
  const devices = ["--json", "--reader", `line:${reader.path}`, "--panel", `firmata:${panel.path}`];
  const table = room.start("run", ...devices);
  await table.online("reader", "panel");
  await reader.write("D01AS\r");
  await table.until(() => table.all("prompt").length > 1);
  await table.stop();
  reader.remove();
  expect(cures(await room.sabot(["doctor", ...devices]))).toEqual({
    reader: expect.stringContaining("Plug the device in"),
  });
});
