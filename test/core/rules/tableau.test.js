import { describe, expect, test } from "vitest";
import { bankerDraws, handOf, playCoup } from "../../../host/index.ts";

const WORTH = ["KS", "AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S"];
const actions = (coup) => coup.hands.map((hand) => hand.action);
const opening = (player, banker) => [WORTH[player], WORTH[banker], "TH", "QH"];

// A row for each of Banker's totals; a column for each third card, 0 to 9, then one for Player standing.
const BANKER = [
  "DDDDDDDDDD D",
  "DDDDDDDDDD D",
  "DDDDDDDDDD D",
  "DDDDDDDD-D D",
  "--DDDDDD-- D",
  "----DDDD-- D",
  "------DD-- -",
  "---------- -",
];
const ruling = (mark) => (mark === "D" ? "draw" : "stand");

describe.each(BANKER.map((row, total) => [total, row]))("Banker with %i", (banker, row) => {
  test.each(WORTH.map((card, worth) => [worth, ruling(row[worth]), card]))(
    "against a %i: %s",
    (_, action, third) => {
      for (const player of [0, 1, 2, 3, 4, 5]) {
        expect(actions(playCoup(opening(player, banker)))).toEqual(["draw", "wait"]);
        expect(actions(playCoup([...opening(player, banker), third]))).toEqual(["stand", action]);
      }
    },
  );

  test.each([6, 7])(`against Player standing on %i: ${ruling(row[11])}`, (player) => {
    expect(actions(playCoup(opening(player, banker)))).toEqual(["stand", ruling(row[11])]);
  });
});

test.each([8, 9])("nobody draws against a natural %i", (natural) => {
  expect([bankerDraws(natural, 6), bankerDraws(natural, null)]).toEqual([false, false]);
  for (let other = 0; other < 10; other++) {
    const action = other >= 8 ? "natural" : "stand";
    expect(actions(playCoup(opening(natural, other)))).toEqual(["natural", action]);
    expect(actions(playCoup(opening(other, natural)))).toEqual([action, "natural"]);
  }
});

test("a hand waits until the other has its two cards, even with a natural", () => {
  const coup = playCoup(["9S", "2S", "KS"]);
  expect([handOf(coup, "player").action, handOf(coup, "banker").action, coup.next]).toEqual([
    "wait",
    "deal",
    "banker",
  ]);
});
