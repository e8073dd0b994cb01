import { expect, test } from "vitest";
import { timeoutsOf } from "../../../host/core/table/timeouts.ts";
import { NATURAL, SENSOR, sensed, Table } from "../../rigs/table.js";

const HOLD = { holdSeconds: 3 };

const timersOf = (table) => timeoutsOf(table.state, table.setup);

test.each([
  [HOLD, "9S", {}],
  [HOLD, NATURAL, { hold: 3 }],
  [{ ...HOLD, confirm: true }, NATURAL, {}],
  [HOLD, `${NATURAL} ~hold`, {}],
  [HOLD, `CUT ${NATURAL}`, { hold: 3 }],
  [HOLD, `CUT ${NATURAL} ~hold`, { sweep: 20 }],
  [{}, `CUT ${NATURAL}`, {}],
  [{}, "D019S", {}],
  [HOLD, "9S ?", { hold: 3 }],
  [{}, "9S ?", {}],
])("the timers with %j after %s are %j", (settings, words, seconds) => {
  const hasSensor = words.includes("?");
  const table = new Table(settings, hasSensor ? { setup: SENSOR } : {}).play(
    hasSensor ? sensed(words) : words,
  );
  const timers = [...timersOf(table)].map(([name, timeout]) => [name, timeout.seconds]);
  expect(Object.fromEntries(timers)).toEqual(seconds);
});

test("the timers give each sensed card its own window", () => {
  const table = new Table({}, { setup: SENSOR }).play("SENSED SENSED");
  for (const count of [1, 2]) {
    table.send(timersOf(table).get("sensor").input);
    expect(table.view.mistake).toMatchObject({ code: "unread-card", count });
  }
});

test("the timers begin the hold afresh at each card that waits", () => {
  const table = new Table(HOLD, { setup: SENSOR }).play(sensed("?"));
  const { subject } = timersOf(table).get("hold");
  expect(timersOf(table.play(sensed("5D"))).get("hold").subject).not.toBe(subject);
});

test("the timers keep a pause between two coups when the place after it is removed", () => {
  const table = new Table(HOLD, { setup: SENSOR }).play(`${sensed("9S 5D KH ?")} ~hold ${sensed("? AS")}`);
  expect([table.play("2C UNDO").hands, table.view.mistake]).toEqual(["AS |", null]);
});

test("the last coup of a shoe is not swept while the dealer inserts a card in it", () => {
  const table = new Table(HOLD).play(`CUT ${NATURAL} ~hold [long-draw]`);
  expect([...timersOf(table).keys()]).toEqual(["menu"]);
  expect([...timersOf(table.play("[undo]")).keys()]).toEqual(["sweep"]);
});
