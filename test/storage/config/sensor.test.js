import { expect, test } from "vitest";
import { deviceConflicts, resolveDevices } from "../../../host/storage/config/devices.ts";

/** The keys of a table with this reader and panel. */
function keys(reader, panel, source, pins) {
  const on = (kind, path) => ({ kind, path: kind === "shoe" ? "/dev/shoe" : path });
  return { reader: on(reader, "/dev/a"), panel: { ...on(panel, "/dev/b"), pins }, sensor: { source } };
}

test("a table has no sensor unless it asks, so a part may stay on the sensor's default pin", () => {
  const file = { ...keys("line", "pi", undefined, { new: "GPIO16" }), sensor: undefined };
  expect(resolveDevices(file).sensor).toEqual({ source: "none", active: "low", windowMs: 500 });
  expect([resolveDevices(file).panel.sensor, deviceConflicts(file)]).toEqual([undefined, []]);
});

test.each([
  ["pn532", "pi", undefined, { panel: "GPIO16" }],
  ["pn532", "pi", 26, { panel: "GPIO26" }],
  ["line", "firmata", undefined, { panel: "D9" }],
  ["shoe", "shoe", undefined, { panel: "A6" }],
  ["shoe", "shoe", "a7", { panel: "A7" }],
  ["shoe", "none", "D2", { reader: "D2" }],
  ["shoe", "pi", undefined, { panel: "GPIO16" }],
  ["virtual", "pi", undefined, {}],
])("the sensor's pin with reader %s and panel %s, given as %s", (readerKind, panelKind, sensor, pins) => {
  const file = keys(readerKind, panelKind, "pin", { sensor });
  const { reader, panel } = resolveDevices(file);
  expect({ reader: reader.sensor?.pin, panel: panel.sensor?.pin }).toEqual(pins);
  expect(deviceConflicts(file)).toEqual([]);
});

test.each([
  ["line", "none", "pin", {}, "no board to wire the sensor to"],
  ["pn532", "pi", "reader", {}, "can send the word SENSED, and the reader is pn532"],
  ["angel-eye", "pi", "pin", {}, "a casino shoe senses its own cards"],
  ["line", "pi", "pin", { sensor: false }, "panel.pins.sensor is false"],
  ["line", "pi", "pin", { new: "GPIO16" }, "panel.pins.new and panel.pins.sensor are both GPIO16"],
  ["shoe", "shoe", "pin", { sensor: "D9" }, "the RC522 needs that pin"],
  ["shoe", "none", "pin", { sensor: "D10" }, "the RC522 needs that pin"],
  ["shoe", "shoe", "pin", { sensor: "A4" }, "and on a Nano A6 and A7"],
  ["shoe", "shoe", "none", { ok: "A6" }, "the shoe has D2 to D13 and A0 to A3."],
])("reader %s, panel %s and source %s with %j are refused", (reader, panel, source, pins, why) => {
  expect(deviceConflicts(keys(reader, panel, source, pins))).toEqual([expect.stringContaining(why)]);
});
