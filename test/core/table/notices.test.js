import { expect, test } from "vitest";
import { isWarning } from "../../../host/core/table/notices.ts";
import { inputOf, NATURAL, Table } from "../../rigs/table.js";

test.each([
  ["", inputOf("NEW"), { code: "new-shoe" }],
  ["", inputOf("[new]"), { code: "new-shoe" }],
  [`CUT ${NATURAL}`, inputOf("AS"), { code: "new-shoe" }],
  ["9S", inputOf("CUT"), { code: "cut-card" }],
  [NATURAL, { type: "amend", id: 1, hands: null }, { code: "amended" }],
  ["[long-new]", { type: "garbled", wrongBaud: true }, { code: "garbled-read", wrongBaud: true }],
  ["[long-new]", { type: "no-read" }, { code: "no-read" }],
  ["[long-new]", { type: "data-fault", fault: { code: "no-backup" } }, { code: "no-backup" }],
  ["[long-new]", { type: "shoe-report", report: { kind: "error", number: 2 } }, { code: "overdraw" }],
  ["", { type: "not-shut-down", detail: "denied" }, { code: "not-shut-down" }],
  ["9S OK", inputOf("~reminder"), null],
  ["9S", inputOf("~job"), null],
])("after %j, %j leaves the notice %j", (before, input, notice) => {
  const table = new Table().play(before);
  table.send(input);
  expect([table.view.notice, table.view.overlay]).toEqual([notice, null]);
});

test("a fault that is not about the cards leaves the gap for a missed card open", () => {
  const table = new Table().play("2S AD [long-draw]");
  table.send({ type: "data-fault", fault: { code: "no-backup" } });
  expect(table.play("3C").hands).toBe("2S AD | 3C");
});

test("an echo is no warning", () => {
  expect([null, { code: "new-shoe" }, { code: "no-read" }].map(isWarning)).toEqual([false, false, true]);
});
