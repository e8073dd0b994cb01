import { expect, test } from "vitest";
import { SENSOR, sensed, Table } from "../../rigs/table.js";

test.each([
  [{ journalDamage: "moved" }, "journal-damaged"],
  [{ nightDamaged: true }, "night-damaged"],
  [{ tagDamage: "moved" }, "tags-damaged"],
])("a start with %j warns of it, and the pages' address does not hide that", (from, code) => {
  const table = new Table({}, { ...from, setup: { appliance: true } });
  expect(table.events.map(({ type }) => type)).toEqual(["ready", "prompt", "notice"]);
  table.send({ type: "pages", url: "http://table.test/" });
  expect(table.view.notice).toEqual({ code });
});

test("a start with an empty place asks for that card, and not for a check of the cards", () => {
  const { view } = new Table({}, { setup: SENSOR }).play(sensed("9S ?")).restarted();
  expect([view.mistake.code, view.notice]).toEqual(["unread-card", null]);
});

test.each([
  [true, "http://table.test/", { code: "address", url: "http://table.test/" }],
  [true, null, null],
  [false, "http://table.test/", null],
])("a start shows the pages' address only on an appliance: %j, %j", (appliance, url, notice) => {
  const table = new Table({}, { setup: { appliance } });
  const [event] = table.send({ type: "pages", url });
  expect([event, table.view.pagesUrl, table.view.notice]).toEqual([{ type: "pages", url }, url, notice]);
});
