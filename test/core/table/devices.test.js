import { expect, test } from "vitest";
import { SENSOR, Table } from "../../rigs/table.js";

const device = (name, online) => ({ type: "device", device: name, online });

test.each([
  [device("reader", false), device("reader", true), "reader-offline"],
  [device("panel", false), device("panel", true), "panel-offline"],
  [{ type: "journal", logging: false }, { type: "journal", logging: true }, "not-logging"],
])("a device is a trouble from %j until it is back", (away, back, trouble) => {
  const table = new Table();
  expect([table.send(away), table.view.troubles]).toMatchObject([[away], [trouble]]);
  table.send(back);
  expect([table.view.troubles, table.view.notice]).toEqual([[], null]);
});

test("a device has changed only if it was not so before", () => {
  const table = new Table();
  const changes = [false, false, true].map((online) => table.send(device("panel", online))[0].changed);
  expect(changes).toEqual([true, false, true]);
});

test.each([
  [[device("reader", true), device("reader", true)]],
  [[device("reader", false), device("reader", false)]],
  [[device("reader", false), device("panel", true)]],
  [[{ type: "check-deck" }, device("reader", false), device("reader", true)]],
])("a device does not have the cards checked after %j", (inputs) => {
  const table = new Table().play("9S");
  for (const input of inputs) table.send(input);
  expect(table.view.notice).toBeNull();
});

test.each([
  [device("sensor", false), "clear"],
  [device("sensor", true), "covered"],
  [device("panel", false), "covered"],
])("a device that reports %j leaves the sensor %s", (report, sensor) => {
  const table = new Table({}, { setup: SENSOR });
  table.send({ type: "sensor", covered: true, ms: 900 });
  table.send(report);
  expect(table.state.sensor.cover).toBe(sensor);
});
