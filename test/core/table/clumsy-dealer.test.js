import { expect, test } from "vitest";
import { ClumsyDealer, SLIPS } from "../../rigs/clumsy-dealer.js";
import { SimulatedTable } from "../../rigs/felt.js";

function play(decks, hasSensor, coups) {
  const table = new SimulatedTable({ decks, hasSensor });
  return new ClumsyDealer(table, { seed: decks, decks, chance: 1 / 10 }).deal(coups);
}

test.each([1, 8])("with a sensor and %i decks, a very clumsy dealer gets every result right", (decks) => {
  const tally = play(decks, true, 600);
  expect(tally).toMatchObject({ right: 600, wrong: 0, gaveUp: 0 });
  for (const slip of SLIPS) expect(tally.slips[slip], slip).toBeGreaterThan(30);
});

test("without a sensor the same dealer does not", () => {
  expect(play(8, false, 200).wrong).toBeGreaterThan(10);
});
