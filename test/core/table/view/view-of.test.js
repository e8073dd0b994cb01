import { expect, test } from "vitest";
import { takesRanks } from "../../../../host/core/table/state.ts";
import { NATURAL, Table } from "../../../rigs/table.js";

const HOLD = { holdSeconds: 3 };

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

test("a rank alone is a card only while a table without suits is dealing", () => {
  const checking = new Table({ suits: false });
  checking.send({ type: "check-deck" });
  const tables = [new Table({ suits: false }), new Table(), checking];
  expect(tables.map(({ state }) => takesRanks(state))).toEqual([true, false, false]);
});
