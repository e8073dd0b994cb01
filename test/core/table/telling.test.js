import { describe, expect, test } from "vitest";
import { isEffect, isPublicEvent } from "../../../host/core/table/events.ts";
import { isWarning } from "../../../host/core/table/notices.ts";
import { isStored } from "../../../host/core/table/records.ts";
import { takesRanks } from "../../../host/core/table/state.ts";
import { timeoutsOf } from "../../../host/core/table/timeouts.ts";
import { inputOf, NATURAL, SENSOR, sensed, Table } from "../../rigs/table.js";

const CHEMIN = { game: "chemin-de-fer" };
const HOLD = { holdSeconds: 3 };

const device = (name, online) => ({ type: "device", device: name, online });

test.each([
  ["ready", {}, ""],
  ["ready", {}, `${NATURAL} OK`],
  ["burning", { burn: 2 }, "AS"],
  ["dealing", {}, "9S OK"],
  ["turning", { faceDown: true }, NATURAL],
  ["result", {}, NATURAL],
  ["result", HOLD, NATURAL],
  ["result", { confirm: true }, NATURAL],
  ["ready", { confirm: true }, `${NATURAL} OK`],
  ["ready", {}, "[new]"],
  ["asking", {}, "9S [new]"],
])("the situation is %s with %j after %j", (situation, settings, words) => {
  expect(new Table(settings).play(words).view.situation).toBe(situation);
});

test.each([
  [NATURAL, 1],
  [`${NATURAL} OK`, 2],
  [`CUT ${NATURAL} OK`, 1],
])("after %s the coup on display is number %i", (words, number) => {
  expect(new Table().play(words).view.coupNumber).toBe(number);
});

test("the burn shows its last card, and a card that was set aside is named until the coup is cleared", () => {
  expect(new Table({ burn: 4 }).play("AS 2S 3S").view.burn).toEqual({ owed: 1, last: "3S" });
  const table = new Table({ decks: 1 }).play("9S 9S 5D KH 2C");
  expect([table.view.setAside, table.play("OK").view.setAside]).toEqual([["9S"], []]);
});

test.each([
  [{}, "", "9S", ["banker"]],
  [{}, "9S 5D KH", "2C", [null]],
  [CHEMIN, "2S AD 3H 3C", "STAND", ["banker"]],
  [{}, "9S 5D", "UNDO", ["banker"]],
  [{}, "", "UNDO", ["player"]],
  [HOLD, `${NATURAL} AS`, "UNDO", [null]],
  [{}, NATURAL, "OK", ["player"]],
  [{}, "CUT", "NEW", ["player"]],
  [{ faceDown: true }, "2S AD 2H 3C", "OK", ["player"]],
  [{ burn: 3 }, "AS", "STAND", ["player"]],
  [{ decks: 1 }, `${NATURAL} AS 9S`, "NEW", ["player"]],
  [{}, "9S", "OK", []],
  [{}, "9S", "CUT", []],
  [HOLD, NATURAL, "AS", []],
])("with %j, after %j, %s prompts for %j", (settings, before, word, hands) => {
  const prompts = new Table(settings)
    .play(before)
    .send(inputOf(word))
    .filter(({ type }) => type === "prompt");
  expect(prompts.map(({ coup }) => coup.next)).toEqual(hands);
});

test("cards that catch up give only one prompt", () => {
  const table = new Table({}, { setup: SENSOR }).play(sensed("? 5D KH"));
  expect(table.send(inputOf("9S")).filter(({ type }) => type === "prompt")).toHaveLength(1);
});

test.each([
  ["", inputOf("NEW"), { code: "new-shoe" }],
  ["", inputOf("[new]"), { code: "new-shoe" }],
  [`CUT ${NATURAL}`, inputOf("AS"), { code: "new-shoe" }],
  ["9S", inputOf("CUT"), { code: "cut-card" }],
  [NATURAL, { type: "amend", id: 1, hands: null }, { code: "amended" }],
  ["[long-new]", { type: "garbled", wrongBaud: true }, { code: "garbled-read", wrongBaud: true }],
  ["[long-new]", { type: "no-read" }, { code: "no-read" }],
  ["", { type: "not-saved", detail: "full" }, { code: "not-saved" }],
  ["", { type: "not-shut-down", detail: "denied" }, { code: "not-shut-down" }],
  ["9S OK", inputOf("~reminder"), null],
  ["9S", inputOf("~job"), null],
])("after %j, %j leaves the notice %j", (before, input, notice) => {
  const table = new Table().play(before);
  table.send(input);
  expect([table.view.notice, table.view.overlay]).toEqual([notice, null]);
});

test.each([
  [isPublicEvent, ["result", "retracted", "prompt", "notice"]],
  [isStored, ["result", "retracted", "move", "night", "ledger", "class", "school"]],
  [isEffect, ["save-tags", "save-config", "quit", "power-off"]],
])("each event goes only to those who may have it: %o", (isTheirs, types) => {
  const all =
    "result retracted prompt notice move night ledger class school save-tags save-config quit power-off refused";
  expect(all.split(" ").filter((type) => isTheirs({ type }))).toEqual(types);
});

test("a rank alone is a card only while a table without suits is dealing", () => {
  const checking = new Table({ suits: false });
  checking.send({ type: "check-deck" });
  const tables = [new Table({ suits: false }), new Table(), checking];
  expect(tables.map(({ state }) => takesRanks(state))).toEqual([true, false, false]);
});

test("a card that is inserted first at a cleared table begins the coup, and a later place is refused", () => {
  const table = new Table().play(`${NATURAL} OK`);
  expect(table.send({ type: "insert", card: "AS", at: 2 })).toMatchObject([{ refused: "no-such-place" }]);
  table.send({ type: "insert", card: "AS", at: 1 });
  expect(table.hands).toBe("AS |");
});

describe("a start", () => {
  test.each([
    [{ journalDamage: "moved" }, "journal-damaged"],
    [{ nightDamaged: true }, "night-damaged"],
    [{ tagDamage: "moved" }, "tags-damaged"],
  ])("with %j warns of it, and the pages' address does not hide that", (from, code) => {
    const table = new Table({}, { ...from, setup: { appliance: true } });
    expect(table.events.map(({ type }) => type)).toEqual(["ready", "prompt", "notice"]);
    table.send({ type: "pages", url: "http://table.test/" });
    expect(table.view.notice).toEqual({ code });
  });

  test("with an empty place asks for that card, and not for a check of the cards", () => {
    const { view } = new Table({}, { setup: SENSOR }).play(sensed("9S ?")).restarted();
    expect([view.mistake.code, view.notice]).toEqual(["unread-card", null]);
  });

  test.each([
    [true, "http://table.test/", { code: "address", url: "http://table.test/" }],
    [true, null, null],
    [false, "http://table.test/", null],
  ])("shows the pages' address only on an appliance: %j, %j", (appliance, url, notice) => {
    const table = new Table({}, { setup: { appliance } });
    const [event] = table.send({ type: "pages", url });
    expect([event, table.view.pagesUrl, table.view.notice]).toEqual([{ type: "pages", url }, url, notice]);
  });
});

test("an echo is no warning", () => {
  expect([null, { code: "new-shoe" }, { code: "no-read" }].map(isWarning)).toEqual([false, false, true]);
});

describe("a device", () => {
  test.each([
    [device("reader", false), device("reader", true), "reader-offline"],
    [device("panel", false), device("panel", true), "panel-offline"],
    [{ type: "journal", logging: false }, { type: "journal", logging: true }, "not-logging"],
  ])("is a trouble from %j until it is back", (away, back, trouble) => {
    const table = new Table();
    expect([table.send(away), table.view.troubles]).toMatchObject([[away], [trouble]]);
    table.send(back);
    expect([table.view.troubles, table.view.notice]).toEqual([[], null]);
  });

  test("has changed only if it was not so before", () => {
    const table = new Table();
    const changes = [false, false, true].map((online) => table.send(device("panel", online))[0].changed);
    expect(changes).toEqual([true, false, true]);
  });

  test.each([
    [[device("reader", true), device("reader", true)]],
    [[device("reader", false), device("reader", false)]],
    [[device("reader", false), device("panel", true)]],
    [[{ type: "check-deck" }, device("reader", false), device("reader", true)]],
  ])("does not have the cards checked after %j", (inputs) => {
    const table = new Table().play("9S");
    for (const input of inputs) table.send(input);
    expect(table.view.notice).toBeNull();
  });

  test.each([
    [device("sensor", false), "clear"],
    [device("sensor", true), "covered"],
    [device("panel", false), "covered"],
  ])("that reports %j leaves the sensor %s", (report, sensor) => {
    const table = new Table({}, { setup: SENSOR });
    table.send({ type: "sensor", covered: true, ms: 900 });
    table.send(report);
    expect(table.state.sensor.cover).toBe(sensor);
  });
});

describe("the timers", () => {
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
  ])("with %j after %s are %j", (settings, words, seconds) => {
    const hasSensor = words.includes("?");
    const table = new Table(settings, hasSensor ? { setup: SENSOR } : {}).play(
      hasSensor ? sensed(words) : words,
    );
    const timers = [...timersOf(table)].map(([name, timeout]) => [name, timeout.seconds]);
    expect(Object.fromEntries(timers)).toEqual(seconds);
  });

  test("give each sensed card its own window", () => {
    const table = new Table({}, { setup: SENSOR }).play("SENSED SENSED");
    for (const count of [1, 2]) {
      table.send(timersOf(table).get("sensor").input);
      expect(table.view.mistake).toMatchObject({ code: "unread-card", count });
    }
  });

  test("begin the hold afresh at each card that waits", () => {
    const table = new Table(HOLD, { setup: SENSOR }).play(sensed("?"));
    const { subject } = timersOf(table).get("hold");
    expect(timersOf(table.play(sensed("5D"))).get("hold").subject).not.toBe(subject);
  });

  test("keep a pause between two coups when the place after it is removed", () => {
    const table = new Table(HOLD, { setup: SENSOR }).play(`${sensed("9S 5D KH ?")} ~hold ${sensed("? AS")}`);
    expect([table.play("2C UNDO").hands, table.view.mistake]).toEqual(["AS |", null]);
  });
});
