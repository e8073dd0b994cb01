import { join } from "node:path";
import { expect } from "vitest";
import { openRecording } from "../../../../host/devices/readers/recordings/recording.ts";
import { test } from "../../../rigs/room.js";
import { ROOT } from "../../../rigs/sabot.js";
import { PluggedShoe } from "../../../rigs/shoe.js";
import { enrolIn, uidOf } from "../../../rigs/tagged.js";

async function readRecording(path) {
  const { header, moments } = await openRecording(path);
  const inputs = [];
  for await (const moment of moments) inputs.push(...moment.inputs);
  return { header, inputs };
}

test("a recording of the shoe has the sensor's settings, and each edge once, in order with the tags", async ({
  room,
  onTestFinished,
}) => {
  enrolIn(room);
  const [pty, file] = [room.pty("shoe").plug(), join(room.folder, "fault.jsonl")];
  const shoe = new PluggedShoe(pty, { sensor: { source: "pin" } });
  onTestFinished(shoe.stop);
  const flags = [
    "--reader",
    `shoe:${pty.path}`,
    "--set",
    "sensor.source=pin",
    "--set",
    "sensor.window_ms=9000",
  ];
  const table = room.start("run", "--json", "--record", file, ...flags);
  await table.online("sensor");
  shoe.board.coverSensor(true);
  await shoe.wait(20);
  shoe.pass(uidOf("D01AS"));
  await shoe.wait(60);
  shoe.board.coverSensor(false);
  await shoe.wait(20);
  shoe.pass(uidOf("D01KD"));
  await table.until(() => table.stdout.includes('"KD"'));
  await table.stop();

  const { header, inputs } = await readRecording(file);
  expect(header.sensor).toEqual({ source: "pin", active: "low", windowMs: 9000 });
  expect(inputs.filter(({ type, device }) => type !== "device" || device === "sensor")).toMatchObject([
    { device: "sensor", online: true },
    { type: "sensor", covered: true, ms: 65_535 },
    { uid: uidOf("D01AS") },
    { type: "sensor", covered: false },
    { uid: uidOf("D01KD") },
  ]);
});

test("a recording from the first release plays, with no sensor", async ({ room }) => {
  const file = join(ROOT, "test/fixtures/recording-1.jsonl");
  expect((await readRecording(file)).header.sensor.source).toBe("none");
  const replay = await room.sabot(["replay", "--recording", file, "--json"]);
  expect(replay.all("result")).toMatchObject([{ winner: "banker" }]);
});
