import { expect, test } from "vitest";
import { NATURAL, Table } from "../../rigs/table.js";

const fault = (code) => ({ code, detail: { en: "Kept." } });

test("a fault that a start has found is announced, and the pages' address does not hide it", () => {
  const table = new Table({}, { newFaults: [fault("tags-damaged")], setup: { appliance: true } });
  expect(table.events.map(({ type }) => type)).toEqual(["ready", "prompt", "save-faults", "notice"]);
  table.send({ type: "pages", url: "http://table.test/" });
  expect(table.view.notice).toEqual({ code: "tags-damaged" });
});

test("a fault stays through cards, and only those that the dealer has seen go", () => {
  const table = new Table({}, { unseenFaults: [fault("journal-damaged")] }).play(NATURAL);
  for (const _ of [1, 2]) table.send({ type: "data-fault", fault: fault("not-saved") });
  expect(table.state.unseenFaults).toEqual([fault("journal-damaged"), fault("not-saved")]);
  expect(table.send({ type: "faults-seen", count: 1 })).toEqual([
    { type: "save-faults", faults: [fault("not-saved")] },
  ]);
});
