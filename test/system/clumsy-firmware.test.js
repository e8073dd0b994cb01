import { expect, test } from "vitest";
import { ClumsyDealer, SENSOR_CANNOT_SEE, SLIPS } from "../rigs/clumsy-dealer.js";
import { EmulatedTable } from "../rigs/felt.js";

test("a shoe of one deck goes through the emulated firmware, with every slip that a sensor can see", async () => {
  const slips = SLIPS.filter((slip) => !SENSOR_CANNOT_SEE.includes(slip));
  const dealer = new ClumsyDealer(new EmulatedTable({ decks: 1 }), {
    seed: 1,
    decks: 1,
    slips,
    chance: 1 / 4,
    slowestDrawMs: 300,
  });
  const tally = await dealer.deal(10);
  expect(tally).toMatchObject({ right: 10, wrong: 0, gaveUp: 0 });
  expect(Object.keys(tally.slips).sort()).toEqual(slips.toSorted());
});
