import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { ClumsyDealer, cancelsOut, keyOf, SENSOR_CANNOT_SEE, SLIPS } from "../rigs/clumsy-dealer.js";
import { EmulatedTable, WiredTable } from "../rigs/felt.js";
import { test } from "../rigs/room.js";

/** Coups are dealt in evenings of 1,000, so give a whole number of those. */
const COUPS = Number(process.env.CLUMSY_COUPS ?? 1_000_000);
const EVENINGS = fileURLToPath(new URL("../rigs/clumsy-evenings.js", import.meta.url));

/** The tallies of the dealer who knows the rules, and of the one who follows the lamps. */
function playBoth(room, codes, ...flags) {
  return Promise.all(
    ["rules", "lamps"].map(async (knows) => {
      const run = room.spawn(process.execPath, EVENINGS, String(COUPS), codes, knows, "--json", ...flags);
      const [tally] = (await run.ended).lines;
      console.log(`${codes} ${knows} ${flags.join(" ")}: ${JSON.stringify(tally)}`);
      for (const slip of SLIPS) expect(tally.slips[slip], slip).toBeGreaterThan(COUPS / 55);
      return tally;
    }),
  );
}

/** How many wrong results have a cause that is not explained so. */
function wrongDespite(wrongAfter, isExplained) {
  return Object.entries(wrongAfter).reduce(
    (sum, [cause, count]) => sum + (isExplained(cause) ? 0 : count),
    0,
  );
}

test.for(["labels", "tags", "faces"])(
  `over ${COUPS} coups with %s and a reader alone, no dropped or doubled card leaves a wrong result by itself`,
  async (codes, { room }) => {
    for (const { wrongAfter, alone } of await playBoth(room, codes)) {
      expect(Object.keys(wrongAfter).filter((cause) => /^(dropped|two)[^+]*$/.test(cause))).toEqual([]);
      // A bare face cannot be told from its twin, so there a stray read can also hide a real card.
      expect(wrongDespite(wrongAfter, cancelsOut)).toBeLessThanOrEqual(
        COUPS * (codes === "faces" ? 25e-6 : 1e-6),
      );
      expect(alone["no slip"].gestures / alone["no slip"].coups).toBeCloseTo(1, 2);
    }
  },
);

test(`over ${COUPS} coups with a sensor, a clean coup costs no gesture`, async ({ room }) => {
  const isUnseen = (cause) => cancelsOut(cause) || SENSOR_CANNOT_SEE.some((slip) => cause.includes(slip));
  for (const { wrongAfter, alone } of await playBoth(room, "tags", "--sensor")) {
    // The rest come from several slips in one coup, after which the dealer answers a question wrongly.
    expect(wrongDespite(wrongAfter, isUnseen)).toBeLessThanOrEqual(COUPS * 35e-6);
    expect(alone["no slip"].gestures).toBe(0);
  }
});

test("a whole shoe of eight decks goes through the emulated firmware", async () => {
  const slips = SLIPS.filter((slip) => !SENSOR_CANNOT_SEE.includes(slip));
  const dealer = new ClumsyDealer(new EmulatedTable({ decks: 8 }), {
    seed: 1,
    decks: 8,
    slips,
    chance: 1 / 20,
  });
  expect(await dealer.deal(85)).toMatchObject({ right: 85, wrong: 0, gaveUp: 0 });
});

test.for(["rules", "lamps"])(
  "with no settings, a dealer who knows the %s deals a whole shoe, and its history is the felt",
  async (knows, { room }) => {
    const wired = new WiredTable(room);
    await wired.table.online("reader", "panel");
    const slips = SLIPS.filter((slip) => slip !== "reshuffle" && slip !== "finger");
    const dealer = new ClumsyDealer(wired, {
      seed: 21,
      decks: 8,
      knows,
      slips,
      chance: 1 / 25,
      mostSlips: 1,
    });
    await dealer.dealShoe();
    await wired.table.stop();

    const { lines } = await room.sabot(["history", "--json"]);
    const history = lines.filter(({ type }) => type === "result");
    console.log(knows, history.length, JSON.stringify(dealer.tally));
    expect(history.map(({ hands }) => keyOf(hands))).toEqual(dealer.dealt);
    expect(Object.keys(dealer.tally.slips).sort()).toEqual(slips.toSorted());
    expect((await room.sabot(["verify"])).status).toBe(0);
  },
);
