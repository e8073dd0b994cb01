import { expect, test } from "vitest";
import { addToSeason, leagueTable, NO_SEASON } from "../../../../host/core/wagers/guests/season.ts";
import { NATURAL, Table } from "../../../rigs/table.js";

const league = (table) =>
  leagueTable(table.events.flatMap(({ fact }) => fact ?? []).reduce(addToSeason, NO_SEASON)).map(
    ({ place, name, nights, wins, net }) => `${place} ${name} ${nights} ${wins} ${net / 100}`,
  );
const seatNamed = (table, name) => table.state.night.seats.find((seat) => seat.name === name).id;
const rename = (table, old, name, more) =>
  table.ask({ do: "rename", seat: seatNamed(table, old), name, ...more });

/** Seats these guests alone, and plays one coup. Each wins or loses the amount given. */
function playNight(table, nets, scoring = "chips") {
  for (const { id } of table.state.night.seats) table.ask({ do: "leave", seat: id });
  table.ask({ do: "start", scoring, chips: 1000, coups: 5 });
  for (const [name, net] of Object.entries(nets)) {
    table.ask({ do: "join", name, key: null });
    table.bet(seatNamed(table, name), net > 0 ? "player" : "banker", Math.abs(net));
  }
  table.play(NATURAL).ask({ do: "end" });
  return table;
}

test("a guest who returns under the same name is the same guest, and a points game adds a win but no chips", () => {
  const table = playNight(new Table(), { Ada: 100, Bo: -50 });
  playNight(table, { Bo: 150, Cy: 20 });
  playNight(table, { ADA: 1, Cy: -1 }, "points");
  expect(league(table)).toEqual(["1 ADA 2 2 100", "2 Bo 2 1 100", "3 Cy 2 0 20"]);
});

test("a night that is running, or was ended before its first coup, does not count", () => {
  const table = playNight(new Table(), { Ada: 100 });
  for (const action of ["start", "end", "start"])
    table.ask({ do: action, scoring: "chips", chips: 1000, coups: 5 });
  table.bet(1, "player", 5);
  expect(league(table.play(NATURAL))).toEqual(["1 Ada 1 1 100"]);
});

test("a new name reaches a guest's earlier nights, unless they were someone else's", () => {
  const twoNights = () => playNight(playNight(new Table(), { Ada: 100, Bo: 30 }), { Ada: 5, Cy: 1 });
  const renamed = (...change) => {
    const table = twoNights();
    return rename(table, ...change) ?? league(table);
  };
  expect(renamed("Ada", "Ada L")).toEqual(["1 Ada L 2 2 105", "2 Bo 1 0 30", "3 Cy 1 0 1"]);
  expect(renamed("Ada", "Ada L", { isSomeoneElse: true })).toEqual([
    "1 Ada 1 1 100",
    "2 Bo 1 0 30",
    "3 Ada L 1 1 5",
    "4 Cy 1 0 1",
  ]);
  expect(renamed("Cy", "Bo")).toEqual(["1 Ada 2 2 105", "2 Bo 2 0 31"]);
  expect([renamed("Cy", "ada"), renamed("Cy", " ")]).toEqual(["name-taken", "bad-name"]);

  const mistaken = twoNights();
  rename(mistaken, "Ada", "Bo");
  rename(mistaken, "Bo", "Ada");
  expect(league(mistaken)).toEqual(league(twoNights()));
});
