import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { checkSensor } from "../../../dist/app/doctor/check-sensor.js";
import { formatFrame } from "../../../host/devices/firmware/link/frames.ts";
import { resolveConfig } from "../../../host/storage/config/resolve.ts";
import { fakeMachine } from "../../rigs/machine.js";
import { test } from "../../rigs/room.js";
import { PluggedShoe } from "../../rigs/shoe.js";

const sensor = { source: "pin" };

test.for([
  ["is uncovered", "shoe", () => {}, { message: "A6 reads as uncovered" }],
  ["is on the reader's board", "none", () => {}, { message: "A6 reads as uncovered" }],
  [
    "is covered",
    "shoe",
    (board) => board.coverSensor(true),
    { message: "A6 is low, which means covered", cure: expect.stringContaining("sabot setup") },
  ],
  [
    "is on an Uno",
    "shoe",
    (board) => Object.assign(board, { sensorWired: false }),
    {
      message: "the sensor on A6 cannot be read",
      cure: expect.stringContaining("An Uno does not have this pin"),
    },
  ],
])("doctor's check of a sensor that %s", async ([, panel, prepare, finding], { room, onTestFinished }) => {
  const pty = room.pty("shoe").plug();
  const shoe = new PluggedShoe(pty, { sensor });
  onTestFinished(shoe.stop);
  prepare(shoe.board);
  const config = resolveConfig({ reader: { kind: "shoe", path: pty.path }, panel: { kind: panel }, sensor });
  expect(await checkSensor(config, room.data, false)).toEqual({ check: "sensor", ...finding });
});

test("setup takes the sensor as flags, and doctor asks for sabot flash on firmware 1.0", async ({ room }) => {
  const pty = fakeMachine(room).plug("ttyUSB0");
  pty.on("data", () => pty.write(formatFrame([0x52, 1, 1, 0, 0, 0, 0, 0, 0])));
  await room.sabot([
    "setup",
    "--yes",
    "--reader",
    `shoe:${pty.path}`,
    "--sensor",
    "pin",
    "--sensor-active",
    "high",
  ]);
  expect(readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8")).toMatch(
    /\[sensor\](?=.*source = "pin")(?=.*active = "high")/s,
  );
  const { lines } = await room.sabot(["doctor", "--json"]);
  expect(lines.filter(({ ok }) => !ok)).toMatchObject(
    ["firmware", "sensor"].map((check) => ({
      check,
      cure: expect.stringContaining(`sabot flash ${pty.path}`),
    })),
  );
});
