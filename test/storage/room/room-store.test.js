import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { NOT_READ } from "../../../host/core/room/position.ts";
import { shortHash } from "../../../host/storage/room/journal-tail.ts";
import { RoomStore } from "../../../host/storage/room/room-store.ts";
import { test } from "../../rigs/room.js";

const hand = { cards: ["9S", "KH"], total: 9 };
const result = (id) => ({
  key: shortHash(`result ${id}`),
  source: "real",
  outcome: { type: "result", id, shoe: 1, coup: id, hands: { player: hand, banker: hand }, winner: "tie" },
});
const question = { ask: "player", player: ["2S", "KH"], banker: ["3S", "KD"] };
const decision = { question, given: "draw", right: true, ms: 900, hinted: false };
const answer = (at) => ({
  key: shortHash(`answer ${at}`),
  source: "training",
  trainee: "Ann",
  fact: { kind: "graded", id: 4, at, decision, inExam: false },
});
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("the totals are the same after a restart, across a checkpoint, and repeats stay dropped", ({ room }) => {
  const store = RoomStore.open(room.folder);
  store.add("one", [...many(600, result), ...many(500, answer)], NOT_READ);
  store.add("one", many(610, result), { ...NOT_READ, count: 9, chain: "c", missed: true });
  const again = RoomStore.open(room.folder);
  expect(again.tableNamed("one")).toEqual(store.tableNamed("one"));
  again.add("one", many(501, answer), NOT_READ);
  expect(again.tableNamed("one").totals).toMatchObject({
    real: { coups: 610 },
    school: { trainees: [{ name: "Ann", progress: { total: { asked: 501 } } }] },
  });
});

test("training counts once when its journal moves to a table with another name", ({ room }) => {
  const store = RoomStore.open(room.folder);
  store.add("old", many(3, answer), NOT_READ);
  store.add("new", many(4, answer), NOT_READ);
  expect(store.tableNamed("new").totals.school.trainees[0].progress.total.asked).toBe(1);
});

test("a record that is wrong or too large is not counted, and harms no other", ({ room }) => {
  const store = RoomStore.open(room.folder);
  const wrong = [
    { ...result(1), outcome: { type: "move", move: { type: "swept" } } },
    { ...result(2), outcome: { ...result(2).outcome, winner: undefined } },
    { ...result(3), padding: "x".repeat(5000) },
    { ...result(4), source: "elsewhere" },
    { ...answer(1), fact: { kind: "unheard-of", id: 1 } },
    answer(9e15),
  ];
  store.add("one", [...wrong, result(5)], NOT_READ);
  expect(store.tableNamed("one").totals).toMatchObject({ real: { coups: 1 }, uncounted: wrong.length });
});

test("a damaged file is set aside", ({ room }) => {
  writeFileSync(join(room.folder, "room.db"), "not a database ".repeat(100));
  expect(RoomStore.open(room.folder).tables.size).toBe(0);
  expect(existsSync(join(room.folder, "room.damaged-1.db"))).toBe(true);
});
