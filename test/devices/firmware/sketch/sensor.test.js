import { expect, test } from "vitest";
import { LinkedShoe } from "../../../rigs/linked-shoe.js";
import { deckOne, uidOf } from "../../../rigs/tagged.js";

const CARDS = deckOne("2S AD 2H 3C 7H 4S").map((label) => uidOf(label));
const sensor = { source: "pin" };
const edgesOf = (rig) => rig.inputs.filter(({ type }) => type === "sensor");

test.each([
  ["A6, active low", {}, "low"],
  ["A7, active high", { sensor: "A7" }, "high"],
  ["D7, active low", { sensor: "D7", buzzer: false }, "low"],
  ["D7, active high", { sensor: "D7", buzzer: false }, "high"],
])("on %s, edges come in order with the tags, timed and without their chatter", (_name, pins, active) => {
  const rig = new LinkedShoe({ panel: { pins }, sensor: { ...sensor, active } }).settle();
  rig.drawCards([CARDS[0]], { coverMs: 30, tagsAt: 35 });
  rig.board.run(105);
  rig.drawCards([CARDS[1]], { coverMs: 300, pip: [100, 115] });
  expect(rig.heard).toEqual(["covered", "clear", CARDS[0], "covered", CARDS[1], "clear", "covered", "clear"]);
  const [first, ...lengths] = edgesOf(rig).map(({ ms }) => ms);
  expect(first).toBe(65_535);
  for (const [index, ms] of [30, 170, 100, 15, 185].entries())
    expect(Math.abs(lengths[index] - ms), `${lengths}`).toBeLessThanOrEqual(4);
});

test("the first covering edge is not held back", () => {
  const rig = new LinkedShoe({ sensor }).settle();
  rig.board.run(50);
  rig.board.coverSensor(true);
  // 1.6 ms of it is the report's time on the line.
  expect(rig.until(() => rig.heard.length > 0, 0.1)).toBeLessThan(4);
});

test("a sensor that is covered at connection says so, once it is online", () => {
  const rig = new LinkedShoe({ sensor });
  rig.board.coverSensor(true);
  rig.settle();
  expect(rig.inputs.filter((input) => [input.type, input.device].includes("sensor"))).toEqual([
    { type: "device", device: "sensor", online: true },
    { type: "sensor", covered: true, ms: 65_535 },
  ]);
});

test("an Uno, or a wire that comes off A6, is named, gives no edge, and the cards still come", () => {
  const rig = new LinkedShoe({ sensor });
  rig.board.sensorWired = false;
  rig.settle().drawCards([CARDS[0]]);
  expect(rig.status("sensor")).toMatchObject({
    online: false,
    detail: expect.objectContaining({ en: expect.stringContaining("An Uno does not have") }),
  });
  for (const wired of [true, false]) {
    rig.board.sensorWired = wired;
    rig.until(() => rig.status("sensor").online === wired);
  }
  expect(rig.heard).toEqual([CARDS[0]]);
});

test("while the host is frozen, 24 cards keep their edges, and the last level is not lost", () => {
  const rig = new LinkedShoe({ sensor }).settle();
  const uids = [..."SH"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => uidOf(`D01${rank}${suit}`)));
  rig.frozen = true;
  for (const uid of uids) rig.drawCards([uid], { coverMs: 30, tagsAt: 0 });
  rig.board.coverSensor(true);
  rig.frozen = false;
  rig.board.run(800);
  expect(rig.heard).toEqual([...uids.slice(0, 24).flatMap((uid) => ["covered", uid, "clear"]), "covered"]);
});

test("after a reset the sensor is offline, and then works again", () => {
  const rig = new LinkedShoe({ sensor }).settle();
  rig.board.reset();
  for (const online of [false, true]) rig.until(() => rig.status("sensor").online === online);
  rig.drawCards([]);
  expect(rig.heard).toEqual(["covered", "clear"]);
});
