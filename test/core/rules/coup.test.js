import { describe, expect, test } from "vitest";
import { choose } from "../../../host/core/rules/coup.ts";
import { cardValue, checkCoup, dealCard, playCoup, startCoup, winnerOf } from "../../../host/index.ts";

const cards = (text) => text.split(" ");

test.each([
  ["2S AD 2H 3C 7H 4S", "banker", 1, 8],
  ["KS JS 6H 5H 9C", "player", 6, 4],
  ["2S 4S 3H AH 6C QD", "banker", 1, 5],
  ["TS AS 2H 2D 8C", "banker", 0, 3],
  ["4S 3S KH 2H 5C 4D", "tie", 9, 9],
  ["4S 3S KH 2H 5C 5D", "player", 9, 0],
])("%s goes to %s, %i against %i", (deal, winner, player, banker) => {
  const coup = playCoup(cards(deal));
  expect([winnerOf(coup), ...coup.hands.map((hand) => hand.total)]).toEqual([winner, player, banker]);
  expect(coup.hands.map((hand) => hand.action)).toEqual(["stand", "stand"]);
  expect(winnerOf(playCoup(cards(deal).slice(0, -1)))).toBeNull();
  expect(() => dealCard(coup, "AS")).toThrow("The coup is over");
});

// Ordered six-card deals. The six- and eight-deck counts are those that the Wizard of Odds publishes.
test.each([
  [1, { banker: 6737232640, player: 6548674432, tie: 1372227328 }, 14658134400],
  [6, { banker: 403095751234560, player: 392220492728832, tie: 83552962932288 }, 878869206895680],
  [8, { banker: 2292252566437888, player: 2230518282592256, tie: 475627426473216 }, 4998398275503360],
])("every possible deal from %i decks is counted exactly", (decks, expected, all) => {
  const faces = cards("KS AS 2S 3S 4S 5S 6S 7S 8S 9S");
  const left = faces.map((card) => (cardValue(card) === 0 ? 16 : 4) * decks);
  const counts = { banker: 0, player: 0, tie: 0 };
  const walk = (coup, dealt, ways) => {
    if (coup.next === null) {
      for (let unused = dealt; unused < 6; unused++) ways *= 52 * decks - unused;
      counts[winnerOf(coup)] += ways;
      return;
    }
    for (const [worth, card] of faces.entries()) {
      const copies = left[worth]--;
      if (copies > 0) walk(dealCard(coup, card), dealt + 1, ways * copies);
      left[worth]++;
    }
  };
  walk(startCoup(), 0, 1);
  expect(counts).toEqual(expected);
  expect(counts.banker + counts.player + counts.tie).toBe(all);
});

describe("a game with two sides and free choices", () => {
  const game = {
    sides: ["right", "left"],
    sideRuling: (total) => (total === 5 ? "choose" : total < 5 ? "draw" : "stand"),
    bankerRuling: () => "choose",
  };
  const actions = (coup) => coup.hands.map((hand) => hand.action).join(" ");

  test("each hand acts in turn, and takes no card while its choice is open", () => {
    let coup = playCoup(cards("5S 2S 3S KH KD KC"), game);
    expect(actions(coup)).toBe("choose wait wait");
    expect(() => dealCard(coup, "AS")).toThrow("must choose");
    coup = choose(coup, "stand");
    expect(actions(coup)).toBe("stand draw wait");
    expect(() => choose(coup, "draw")).toThrow("No hand has a free choice");
    coup = dealCard(choose(dealCard(coup, "5H"), "draw"), "3H");
    expect([winnerOf(coup, "right"), winnerOf(coup, "left")]).toEqual(["banker", "player"]);
  });

  test("the other side plays on beside a natural, which beats a drawn 9", () => {
    const coup = dealCard(choose(playCoup(cards("8S 7S 3S KH KD KC"), game), "draw"), "6H");
    expect([winnerOf(coup, "right"), winnerOf(coup, "left")]).toEqual(["player", "banker"]);
  });
});

test.each([
  ["4S KH 5C", "3S 2H 4D", null],
  ["4S KH 5C", "3S 2H", { code: "underdraw", hand: "banker" }],
  ["4S KH", "3S 2H 4D", { code: "underdraw", hand: "player" }],
  ["TS 2H 8C", "AS 2D 5C", { code: "overdraw", hand: "banker" }],
  ["KS 6H 2C", "JS 5H", { code: "overdraw", hand: "player" }],
  ["2S 2H 5C", "9S KH", { code: "overdraw", hand: "player" }],
  ["2S 2H 7H AS", "AD 3C 4S", { code: "overdraw", hand: "player" }],
  ["9S KH", "2S", { code: "underdraw", hand: "banker" }],
])("%s against %s is judged %j", (player, banker, error) => {
  expect(checkCoup(cards(player), cards(banker)).error).toEqual(error);
});
