import fc from "fast-check";
import { expect, test } from "vitest";
import { nextWord } from "../../../host/core/table/autopilot.ts";
import { spotsOf } from "../../../host/core/wagers/rounds/limits.ts";
import { DECK } from "../../../host/index.ts";
import { nightTable } from "../../rigs/table.js";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const seat = fc.integer({ min: 1, max: 4 });
const chips = fc.integer({ min: 100, max: 60_000 }).map((cents) => cents / 100);
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const anyStep = weighted(
  [
    10,
    fc.record({
      cards: fc.array(fc.constantFrom(...DECK), { minLength: 9, maxLength: 9 }),
      most: fc.constantFrom(2, 20, 20, 20),
    }),
  ],
  [
    14,
    fc.record({
      do: fc.constantFrom("bet", "bet", "bet", "banco", "repeat"),
      seat,
      spot: fc.nat(9),
      stake: chips,
    }),
  ],
  [6, fc.record({ do: fc.constant("bank"), seat, amount: chips })],
  [
    2,
    fc.record({
      do: fc.constantFrom("pass", "clear", "close", "reopen", "leave", "buy"),
      seat,
      amount: chips,
    }),
  ],
  [
    4,
    fc.record({
      word: fc.constantFrom("UNDO", "UNDO", "REDO", "VOID", "BURN", "NEW", "DRAW", "STAND", "CUT"),
    }),
  ],
  [2, fc.record({ amend: fc.nat(), like: fc.option(fc.nat(), { freq: 2 }) })],
  [1, fc.constant({ restart: true })],
);

function take(table, step) {
  const { night, dealing } = table.state;
  const { results } = dealing.shoe;
  if (step.restart) return table.restarted();
  if (step.word) table.play(step.word);
  if (step.cards) {
    const [cards, before] = [[...step.cards], table.all("result").length];
    for (let left = step.most; left > 0 && table.all("result").length === before; left--)
      table.play(nextWord(table.state) ?? cards.pop() ?? "");
  }
  if ("amend" in step && results.length > 0) {
    const like =
      step.like !== null &&
      Object.entries(results[step.like % results.length].hands).map(([name, { cards }]) => [name, cards]);
    table.send({
      type: "amend",
      id: results[step.amend % results.length].id,
      hands: like ? Object.fromEntries(like) : null,
    });
  }
  if (step.do === "close" || step.do === "reopen") table.ask({ do: step.do });
  else if (step.do) {
    const spots = spotsOf(night, table.settings.game);
    const own =
      step.do === "bank" && night.round.bank?.stage !== "auction" ? night.round.bank?.seat : undefined;
    table.ask({ ...step, seat: own ?? step.seat, on: spots[step.spot % spots.length] });
    if (step.do === "bank") table.ask({ do: "award" });
  }
  return table;
}

test.each(["punto-banco", "chemin-de-fer", "banque"])(
  "%s: chips are conserved under any mix of bets, repairs and restarts",
  (game) => {
    let moved = 0;
    const anyHouse = fc.record({ cagnotte: fc.constantFrom(0, 5), rebuys: fc.nat(1), ride: fc.boolean() });
    const property = fc.property(
      anyHouse,
      fc.boolean(),
      fc.array(anyStep, { maxLength: 70, size: "max" }),
      (house, faceDown, steps) => {
        let table = nightTable({ game, guests: 4, faceDown, house });
        /** Worked out apart from the ledger: each result that stands has its settlement paid once. */
        const paid = new Map();
        for (const step of steps) {
          const [before, seen] = [table.state.night, step.restart ? 0 : table.events.length];
          table = take(table, step);
          const { night } = table.state;
          if (step.restart) expect(night).toEqual(before);
          for (const { type, id, fact } of table.events.slice(seen)) {
            if (type === "retracted") paid.delete(id);
            if (fact?.kind !== "settled") continue;
            const { payments, round, result } = fact.settlement;
            const bank = payments.find(({ on }) => on === "bank");
            paid.set(result, payments);
            moved += Number(payments.some(({ net }) => net !== 0));
            if (!bank) continue;
            expect(sum(round.bets.map(({ stake }) => stake))).toBeLessThanOrEqual(round.bank.amount);
            expect(-bank.net).toBeLessThanOrEqual(round.bank.amount);
            if (house.cagnotte === 0) expect(sum(payments.map(({ net }) => net))).toBe(0);
          }
          const all = [...paid.values()].flat();
          const wrong = night.seats.find(
            ({ id, balance, bought }) =>
              !Number.isInteger(balance) ||
              balance !== bought + sum(all.map((each) => (each.seat === id ? each.net : 0))),
          );
          if (wrong || sum(night.seats.map(({ balance, bought }) => balance - bought)) + night.house !== 0)
            expect.fail(JSON.stringify(night.seats));
          if (!steps.some((each) => "amend" in each))
            expect(Math.min(...table.balances)).toBeGreaterThanOrEqual(0);
        }
      },
    );
    fc.assert(property, { seed: 5, numRuns: 150 });
    expect(moved).toBeGreaterThan(100);
  },
);
