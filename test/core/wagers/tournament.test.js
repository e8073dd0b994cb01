import { expect, test } from "vitest";
import { isRunning, standings } from "../../../host/core/wagers/night.ts";
import { nightPart, seatView } from "../../../host/ui/web/night-parts.ts";
import { startNight, tableWithNight } from "../../rigs/night.js";
import { LONG, NATURAL, Table, TIE } from "../../rigs/table.js";

function tournament({ guests, house, ...plan } = {}) {
  return tableWithNight({ style: "tournament", minimum: 100, ...plan }, { guests, house });
}
const places = (table) =>
  standings(table.state.night)
    .map(({ id, place }) => `${place}:${id}`)
    .join(" ");
const stakes = (table) => table.round.bets.map(({ seat, on, stake }) => `${seat} ${on} ${stake / 100}`);
const shown = (table) => nightPart(table.state);

test.each([
  [{ guests: 1 }, "tournament-guests"],
  [{ minimum: 0 }, "tournament-minimum"],
  [{ minimum: 1001 }, "tournament-minimum"],
  [{ riseEvery: -1 }, "bad-rise"],
  [{ smallestChip: 40 }, "not-whole-chips"],
  [{ game: "chemin-de-fer" }, "tournament-game"],
  [{ scoring: "points" }, "chips-only"],
])("a tournament with %j is refused: %s", ({ guests = 2, game = "punto-banco", ...plan }, refusal) => {
  const table = new Table({ game });
  for (let seat = 1; seat <= guests; seat++) table.ask({ do: "join", name: `Guest ${seat}`, key: null });
  const start = { style: "tournament", minimum: 100 };
  expect([startNight(table, { ...start, ...plan }), table.state.night.number]).toEqual([refusal, 0]);
});

test("stacks are equal: no buy-in, side bet, house limit or late entry", () => {
  const table = tournament({ house: { maxBet: 20_000, lossLimit: 5000 } });
  table.ask({ do: "join", name: "In time", key: null });
  table.play(TIE).ask({ do: "join", name: "Late", key: null });
  expect([
    table.ask({ do: "buy", seat: 1, amount: 100 }),
    table.bet(1, "panda-8", 100),
    table.bet(1, "player", 99),
    table.bet(1, "player", 1001),
    table.bet(1, "player", 1000),
    table.bet(5, "player", 100),
  ]).toEqual(["equal-stacks", "no-such-bet", "below-minimum", "stack-too-small", undefined, "not-playing"]);
  expect(table.balances).toEqual([1000, 1000, 1000, 1000, 0]);
  const settings = { ...table.settings, game: "banque" };
  expect(table.send({ type: "set-rules", settings, house: table.state.house, keys: {} })).toMatchObject([
    { refused: "tournament-game" },
  ]);
});

test("a guest who does not bet, or has left, is given the minimum on the hand that they last backed", () => {
  const table = tournament({ riseEvery: 1 });
  table.bet(1, "banker", 150);
  expect(table.play(NATURAL).balances).toEqual([850, 1100, 1100]);
  table.ask({ do: "leave", seat: 3 });
  table.ask({ do: "close" });
  expect(stakes(table)).toEqual(["1 banker 200", "2 player 200", "3 player 200"]);
  table.ask({ do: "reopen" });
  table.bet(2, "banker", 200);
  expect(stakes(table.play("AS")).sort()).toEqual(["1 banker 200", "2 banker 200", "3 player 200"]);
});

test("bets that open again have no forced minimum, so all in is the whole stack", () => {
  const table = tournament();
  table.bet(1, "banker", 150);
  for (const action of ["close", "reopen"]) table.ask({ do: action });
  const { free } = seatView(table.state, table.state.night.seats[1]);
  table.bet(2, "banker", free / 100);
  expect(stakes(table)).toEqual(["1 banker 150", "2 banker 1000"]);
});

test("the minimum doubles, and a guest who cannot make it is out, below those who lasted longer", () => {
  const table = tournament({ riseEvery: 2, guests: 4 });
  expect(shown(table).tournament).toMatchObject({ minimum: 10_000, rise: { minimum: 20_000, inCoups: 2 } });
  table.bet(1, "banker", 950);
  table.play(NATURAL).bet(2, "banker", 950);
  const later = table.play(NATURAL).restarted();
  expect([later.balances, later.bet(2, "player", 150)]).toEqual([[50, 150, 1200, 1200], "not-playing"]);
  later.bet(3, "banker", 1200);
  expect([places(later.play(NATURAL)), isRunning(later.state.night)]).toEqual(["1:4 2:3 3:2 4:1", false]);
  expect(shown(later).standings.map(({ isOut }) => isOut)).toEqual([false, true, true, true]);
});

test("a repair or a correction brings back a guest who was knocked out, and takes the tournament up again", () => {
  const finished = () => {
    const table = tournament({ guests: 2 });
    table.bet(1, "banker", 1000);
    return table.play("2S AD 2H 3C 7H 6S");
  };
  expect(isRunning(finished().state.night)).toBe(false);
  expect(finished().play("UNDO 4S").bet(1, "banker", 100)).toBeUndefined();
  const corrected = finished().play("AS");
  corrected.send({ type: "amend", id: 1, hands: { player: ["2S", "2H", "7H"], banker: ["AD", "3C", "4S"] } });
  // Nobody could bet on the coup that was being dealt, so it does not count.
  corrected.play("9D AH KC");
  expect([corrected.balances, shown(corrected).tournament]).toMatchObject([
    [1950, 900],
    { coup: 2, playersLeft: 2, phase: "playing" },
  ]);
});

test("the last coup's bets are secret until its first card", () => {
  const table = tournament({ coups: 2 });
  table.bet(1, "banker", 300);
  expect(shown(table).spots[1].backers).toMatchObject([{ name: "Guest 1", stake: 30_000 }]);
  const before = shown(table.play(TIE));
  table.bet(1, "banker", 777);
  table.ask({ do: "close" });
  expect(shown(table)).toMatchObject({ secret: true, spots: before.spots, tournament: { phase: "last" } });
  expect(JSON.stringify(shown(table))).not.toContain("777");
  expect(shown(table.play("AS")).spots[1].total).toBe(77_700);
});

test("equal leaders play extra coups alone, and win even if they fall below the third", () => {
  const table = tournament({ coups: 1 });
  table.bet(3, "banker", 100);
  const later = table.play(NATURAL).restarted();
  expect([shown(later).tournament, later.bet(3, "player", 100)]).toMatchObject([
    { phase: "extra", playersLeft: 2 },
    "not-playing",
  ]);
  expect(shown(later.play(TIE))).toMatchObject({ running: true, secret: true });
  later.bet(1, "player", 900);
  later.bet(2, "player", 800);
  expect([later.play(LONG).balances, places(later)]).toEqual([[200, 300, 900], "1:2 2:1 3:3"]);
  expect([shown(later).tournament.phase, later.play(LONG).state.night.coups]).toEqual(["over", 3]);
});

test("leaders who lose everything on the same coup share the win", () => {
  const table = tournament({ guests: 2 });
  for (const seat of [1, 2]) table.bet(seat, "banker", 1000);
  expect([places(table.play(NATURAL)), isRunning(table.state.night)]).toEqual(["1:1 1:2", false]);
});
