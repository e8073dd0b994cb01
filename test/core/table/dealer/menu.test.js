import { describe, expect, test } from "vitest";
import { timeoutsOf } from "../../../../host/core/table/timeouts.ts";
import { NATURAL, SENSOR, Table } from "../../../rigs/table.js";
import { bookOf } from "../../../rigs/tagged.js";

const DEALING_ITEMS = ["cut", "burn", "void", "redo", "new"];
const CARD_ITEMS = ["replace", "check", "enrol", "commands"];

const listed = (table, key = "top") => table.view.overlay.items.map((item) => item[key]);

/** Steps through the open menu to the item that has this value, and presses OK. */
function pick(table, key, value) {
  const at = listed(table, key).indexOf(value);
  expect(at, `the place of ${value} in the menu`).toBeGreaterThanOrEqual(0);
  return table.play(`${"[new] ".repeat(at)} [ok]`);
}

const choose = (table, top) => pick(table.play("[long-new]"), "top", top);

function withPages(table) {
  table.send({ type: "pages", url: "http://table.test/" });
  return table;
}

describe("the menu", () => {
  test.each([
    ["a usual table", () => new Table(), [...CARD_ITEMS, "train"]],
    ["a casino shoe", () => new Table({ followsShoe: true }, { setup: { readsTags: false } }), []],
    ["a coup", () => new Table().play("AS"), [...CARD_ITEMS, "train", "insert"]],
    ["a sensor", () => new Table({}, { setup: SENSOR }), [...CARD_ITEMS, "train", "sensor-off"]],
    [
      "an appliance",
      () => withPages(new Table({}, { setup: { appliance: true } })),
      [...CARD_ITEMS, "train", "pages", "shut-down"],
    ],
  ])("lists what can be done with %s", (_, makeTable, more) => {
    expect(listed(makeTable().play("[long-new]"))).toEqual([...DEALING_ITEMS, ...more]);
  });

  test("offers no insertion when the cards have been cleared", () => {
    expect(listed(new Table().play(`${NATURAL} [ok] [long-new]`))).not.toContain("insert");
  });

  test.each([
    ["[new]", 1],
    ["[draw] [draw]", 2],
    ["[draw] [stand]", 0],
    ["[stand]", 4],
    ["[stand] [new]", 0],
  ])("goes round: %s leads to item %i", (presses, index) => {
    const table = new Table({ followsShoe: true }, { setup: { readsTags: false } });
    expect(table.play(`[long-new] ${presses}`).view.overlay.index).toBe(index);
  });

  test.each(["[undo]", "UNDO", "[long-undo]", "[long-new]", "~menu"])("is closed by %s alone", (word) => {
    const table = new Table().play(`9S 5D [long-new] ${word}`);
    expect([table.view.overlay, table.hands]).toEqual([null, "9S | 5D"]);
  });

  test("waits 20 seconds, and a card closes it and is dealt", () => {
    const table = new Table().play("[long-new]");
    expect(timeoutsOf(table.state, table.setup).get("menu").seconds).toBe(20);
    expect([table.play("9S").view.overlay, table.hands]).toEqual([null, "9S |"]);
  });
});

test.each([
  ["cut", { ending: "one-more", cardsLeft: 414 }],
  ["burn", { notice: { repair: "burn", card: "5D" }, cardsLeft: 414 }],
  ["void", { notice: { repair: "void" }, cardsLeft: 414 }],
  ["redo", { notice: { repair: "redo" }, cardsLeft: 416 }],
  ["new", { shoe: 2, cardsLeft: 416 }],
  ["check", { activity: "checking", count: 0, last: null }],
  ["replace", { activity: "finding" }],
  ["commands", { activity: "enrolling", next: { command: "cut" }, done: 0, total: 9 }],
  ["insert", { overlay: { type: "gap", at: 2 } }],
  ["pages", { overlay: { type: "address" }, situation: "address" }],
])("the item %s does what it says", (top, view) => {
  expect(choose(withPages(new Table()).play("9S 5D"), top).view).toMatchObject(view);
});

test("the sensor is switched off and on again", () => {
  const table = choose(new Table({}, { setup: SENSOR }), "sensor-off");
  expect([table.view.notice.code, table.play("9S").hands]).toEqual(["sensor-off", "9S |"]);
  choose(table, "sensor-on");
  expect([table.view.notice.code, table.play("5D").hands]).toEqual(["sensor-on", "9S |"]);
});

test.each([
  ["[ok]", 1, "shutting-down"],
  ["[undo]", 0, undefined],
  ["[stand]", 0, undefined],
  ["[new]", 0, undefined],
])("shutting down asks first: %s", (answer, times, notice) => {
  const table = choose(new Table({}, { setup: { appliance: true } }), "shut-down");
  expect([table.view.situation, table.all("power-off")]).toEqual(["offer", []]);
  const { view } = table.play(answer);
  expect([table.all("power-off").length, view.notice?.code, view.overlay]).toEqual([times, notice, null]);
});

test("enrolment asks for the deck and then the order, with the last order first", () => {
  const table = choose(new Table({}, { book: bookOf(7, 1) }), "enrol");
  expect(listed(table, "deck")).toEqual([2]);
  const orders = listed(table.play("[ok]"), "order");
  expect([orders[0], orders.length]).toEqual(["suits", new Set(orders).size]);
  pick(table, "order", "bicycle");
  expect(table.view).toMatchObject({ activity: "enrolling", next: { deck: 2 }, done: 0, total: 52 });
  expect(table.state.book.order).toBe("bicycle");
});

describe("a card whose tag is dead", () => {
  test("is picked by its deck, suit and rank", () => {
    const table = choose(new Table({}, { book: bookOf(7, 2) }), "replace").play("[ok]");
    expect(listed(table, "deck")).toEqual([1, 2]);
    pick(pick(table, "deck", 2), "suit", "H");
    expect(listed(table, "card").map((card) => card[1])).toEqual(Array(13).fill("H"));
    expect(pick(table, "card", "QH").view).toMatchObject({ next: { deck: 2, card: "QH" }, total: 1 });
  });

  test.each([0, 1])("needs no deck if %i are enrolled", (decks) => {
    const table = choose(new Table({}, { book: bookOf(7, decks) }), "replace").play("[ok]");
    expect(pick(pick(table, "suit", "C"), "card", "2C").view.next).toEqual({ deck: 1, card: "2C" });
  });
});

describe("a lesson from the menu", () => {
  const names = (table) => table.state.classroom.school.trainees.map(({ name }) => name);

  test("gives each new trainee the next free number, and lists the earlier ones first", () => {
    const table = pick(choose(new Table(), "train").play("[ok]"), "level", "guided");
    expect(table.state.activity.lesson).toMatchObject({ trainee: 1, level: "guided", exam: null });
    choose(table.play("[long-new]"), "train");
    expect(listed(table, "trainee")).toEqual([
      { id: 1, name: "#1" },
      { id: 0, name: "" },
    ]);
    pick(table.play("[new] [ok]"), "level", "called");
    expect([names(table), table.state.activity.lesson.trainee]).toEqual([["#1", "#2"], 2]);
  });

  test("can be the exam of a trainee who is enrolled", () => {
    const table = new Table();
    table.send({ type: "school", action: { do: "enrol", name: "One", key: null } });
    pick(choose(table, "train").play("[ok]"), "level", "exam");
    const { plan } = table.state.classroom.school;
    expect(table.state.activity.lesson).toMatchObject({ trainee: 1, level: "called", exam: plan });
    expect(names(table)).toEqual(["One"]);
  });

  test("does not begin in mid-coup, and enrols nobody", () => {
    const table = pick(choose(new Table().play("AS"), "train").play("[ok]"), "level", "guided");
    expect([table.view.activity, table.view.notice.code, names(table)]).toEqual(["dealing", "no-lesson", []]);
  });
});
