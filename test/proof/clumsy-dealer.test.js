import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { ClumsyDealer, SLIPS } from "../rigs/clumsy-dealer.js";
import { EmulatedTable } from "../rigs/felt.js";
import { test } from "../rigs/room.js";

/** Coups are dealt in evenings of 1,000, so give a whole number of those. */
const COUPS = Number(process.env.CLUMSY_COUPS ?? 1_000_000);
const EVENINGS = fileURLToPath(new URL("../rigs/clumsy-evenings.js", import.meta.url));

async function play(room, ...flags) {
  const { lines } = await room.spawn(process.execPath, EVENINGS, String(COUPS), "--json", ...flags).ended;
  const [tally] = lines;
  console.log(`${flags.join(" ") || "--no-sensor"}: ${JSON.stringify(tally)}`);
  for (const slip of SLIPS) expect(tally.slips[slip], slip).toBeGreaterThan(COUPS / 55);
  return tally;
}

test(`over ${COUPS} coups of a clumsy dealer, no wrong result stands with the sensor`, async ({ room }) => {
  const [sensed, unsensed] = await Promise.all([play(room, "--sensor"), play(room)]);
  expect(sensed).toMatchObject({ coups: COUPS, right: COUPS, wrong: 0 });
  expect(unsensed.wrong).toBeGreaterThan(COUPS / 100);
});

test("a whole shoe of eight decks goes through the emulated firmware", () => {
  const dealer = new ClumsyDealer(new EmulatedTable({ decks: 8 }), { seed: 1, decks: 8, chance: 1 / 20 });
  expect(dealer.deal(85)).toMatchObject({ right: 85, wrong: 0, gaveUp: 0 });
});
