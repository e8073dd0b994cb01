import { expect, test } from "vitest";
import { isEffect, isPublicEvent } from "../../../host/core/table/events.ts";
import { isStored } from "../../../host/core/table/records.ts";
import { inputOf, NATURAL, SENSOR, sensed, Table } from "../../rigs/table.js";

const CHEMIN = { game: "chemin-de-fer" };
const HOLD = { holdSeconds: 3 };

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
  [isPublicEvent, ["result", "retracted", "prompt", "notice"]],
  [isStored, ["result", "retracted", "move", "night", "ledger", "class", "school"]],
  [isEffect, ["save-tags", "save-config", "quit", "power-off"]],
])("each event goes only to those who may have it: %o", (isTheirs, types) => {
  const all =
    "result retracted prompt notice move night ledger class school save-tags save-config quit power-off refused";
  expect(all.split(" ").filter((type) => isTheirs({ type }))).toEqual(types);
});
