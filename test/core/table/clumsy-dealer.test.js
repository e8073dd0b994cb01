import { expect, test } from "vitest";
import { ClumsyDealer, cancelsOut, SENSOR_CANNOT_SEE, SLIPS } from "../../rigs/clumsy-dealer.js";
import { SimulatedTable } from "../../rigs/felt.js";

const COUPS = 400;

function play({ knows, decks = 8, slips, ...table }) {
  const dealer = new ClumsyDealer(new SimulatedTable({ decks, ...table }), {
    seed: decks,
    decks,
    knows,
    slips,
    chance: 1 / 12,
  });
  return dealer.deal(COUPS);
}

test.each([
  ["labels", "rules", 1],
  ["labels", "lamps", 8],
  ["tags", "rules", 8],
  ["tags", "lamps", 1],
  ["faces", "rules", 8],
  ["faces", "lamps", 6],
])(
  "with %s and a dealer who knows the %s, only slips that cancel out leave a wrong result",
  async (codes, knows, decks) => {
    const tally = await play({ codes, knows, decks });
    expect(Object.keys(tally.wrongAfter).filter((cause) => !cancelsOut(cause))).toEqual([]);
    expect(tally.right).toBeGreaterThan(0.85 * COUPS);
    // With bare faces, a twin that was counted twice can cost an OK in a later coup.
    const { gestures, coups } = tally.alone["no slip"];
    expect(gestures - coups).toBeLessThanOrEqual(codes === "faces" ? 2 : 0);
    for (const slip of SLIPS) expect(tally.slips[slip], slip).toBeGreaterThan(15);
  },
);

test.each(["rules", "lamps"])(
  "with a sensor, a dealer who knows the %s needs no gesture for a clean coup",
  async (knows) => {
    const slips = SLIPS.filter((slip) => !SENSOR_CANNOT_SEE.includes(slip));
    const tally = await play({ knows, slips, hasSensor: true });
    expect(tally).toMatchObject({ wrong: 0, gaveUp: 0, alone: { "no slip": { gestures: 0 } } });
    expect(tally.right + tally.voided).toBe(COUPS);
  },
);

test("at a table that checks nothing, a missed read alone leaves wrong results", async () => {
  const tally = await play({ knows: "lamps", slips: ["missed read"], check: "none" });
  expect(tally.wrongAfter["missed read"]).toBeGreaterThan(5);
});
