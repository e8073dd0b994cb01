import { expect, test } from "vitest";
import { roadsOf } from "../../../host/index.ts";

const roads = (letters) =>
  roadsOf([...letters].map((letter) => ({ winner: { B: "banker", P: "player", T: "tie" }[letter] })));
const marks = (road) => road.map((mark) => (mark === "red" ? "R" : "b")).join("");
const places = (letters) =>
  roads(letters)
    .grids.bigRoad.map(({ column, row }) => `${column}${row}`)
    .join(" ");

test("the derived roads, in which ties count for nothing and two empty cells are red", () => {
  for (const { bigEye, small, cockroach } of [roads("BBPPPBPBB"), roads("TBBTPPPBTTPBB")]) {
    expect([bigEye, small, cockroach].map(marks)).toEqual(["RbbbRb", "bbb", "bR"]);
  }
  expect(marks(roads("BBPPPP").bigEye)).toBe("RbR");
});

test("a streak turns right at the bottom or at a taken cell, and keeps right", () => {
  expect(places("BBBBBBBBPPPPPPPPB")).toBe("00 01 02 03 04 05 15 25 10 11 12 13 14 24 34 44 20");
});

test("ties go on the last cell, or on the first if they come before it", () => {
  expect(roads("TTBTPT").grids.bigRoad).toMatchObject([
    { winner: "banker", ties: 3 },
    { winner: "player", ties: 1 },
  ]);
  expect(roads("TTBTPTB").grids.beadPlate.at(-1)).toEqual({ column: 1, row: 0, winner: "banker" });
});

test("asking the road gives the mark that the result then does", () => {
  expect(roads("BBPPPBPB").ask).toEqual({
    banker: { bigEye: "blue", small: "blue", cockroach: "red" },
    player: { bigEye: "red", small: "red", cockroach: "blue" },
  });
  expect(roads("B").ask.banker.bigEye).toBeNull();
});

test("a streak that meets a taken cell in the top row starts in the next free column", () => {
  // Each streak is one shorter, so each turns right one row higher, and the sixth runs along the top.
  const streaks = [12, 11, 10, 9, 8, 3, 1].map((length, index) => "BP"[index % 2].repeat(length));
  expect(places(streaks.join("")).split(" ").slice(-4)).toEqual(["50", "60", "70", "80"]);
});

test("a derived road is laid out as the big road is, and ties alone fill one cell", () => {
  expect(roads("BBPPPBP").grids.bigEye).toEqual([
    { column: 0, row: 0, mark: "red" },
    { column: 1, row: 0, mark: "blue" },
    { column: 1, row: 1, mark: "blue" },
    { column: 1, row: 2, mark: "blue" },
  ]);
  expect(roads("TT").grids.bigRoad).toEqual([{ column: 0, row: 0, winner: "tie", ties: 2 }]);
  expect(marks(roads("BPBP").bigEye)).toBe("RR");
});
