import { describe, expect, test } from "vitest";
import { Table } from "../../../rigs/table.js";

const NATURAL = "P1=9S B1=5D P2=KH B2=2C";

/** `P2=KH` is Player's second card. `?` is a withheld value, and `!` marks one that is given late. */
function reportOf(word) {
  const [, hand, place, card, late] = /^([PB])(\d)=(\w+|\?)(!?)$/.exec(word) ?? [];
  if (!hand) return { kind: word };
  return {
    kind: "card",
    hand: hand === "P" ? "player" : "banker",
    index: place - 1,
    card: card === "?" ? null : card,
    late: late === "!",
  };
}

class CasinoTable extends Table {
  constructor(check = "none") {
    super({ followsShoe: true, check });
  }

  report(report) {
    return this.send({ type: "shoe-report", report });
  }

  hear(words) {
    for (const word of words.split(" ")) this.report(reportOf(word));
    return this;
  }

  hearResult(winner, pairs = {}) {
    this.report({ kind: "result", winner, playerPair: false, bankerPair: false, ...pairs });
    return this;
  }

  get winners() {
    return this.state.dealing.shoe.results.map(({ winner }) => winner);
  }

  get notices() {
    return this.all("notice").map(({ notice }) => notice.code);
  }

  get disputes() {
    return this.all("move").flatMap(({ move }) => (move.type === "dispute" ? [move] : []));
  }
}

const heard = (words) => new CasinoTable().hear(words);

describe("the shoe's result", () => {
  test.each([
    [NATURAL, "player", {}],
    ["P1=2S B1=AD P2=2H B2=3C P3=7H B3=4S", "banker", { playerPair: true }],
    ["P1=7S B1=3D P2=KH B2=3C", "player", { bankerPair: true }],
    ["P1=7S B1=AD P2=KH B2=3C B3=3S", "tie", {}],
  ])("of %s agrees with ours, and nothing is said", (cards, winner, pairs) => {
    const table = heard(cards).hearResult(winner, pairs).hear(cards).hearResult(winner, pairs);
    expect([table.winners, table.notices, table.view.cardsLeft]).toEqual([[winner, winner], [], null]);
  });

  test.each([
    ["another winner", NATURAL, "banker", {}],
    ["a Player pair", NATURAL, "player", { playerPair: true }],
    ["a Banker pair", NATURAL, "player", { bankerPair: true }],
    ["a third card for Player", `${NATURAL} P3=KS`, "player", {}],
    ["a third card for Banker", `${NATURAL} B3=KS`, "player", {}],
  ])("with %s is stored as a dispute, and ours stands", (_, cards, winner, pairs) => {
    const table = heard(cards).hearResult(winner, pairs);
    expect(table.disputes).toMatchObject([{ ours: { id: 1, winner: "player" }, shoe: { winner, ...pairs } }]);
    expect([table.winners, table.notices]).toEqual([["player"], ["result-differs"]]);
  });

  test("voids our coup if that is not finished", () => {
    const table = heard("P1=9S B1=5D P2=KH").hearResult("player");
    expect(table.disputes).toMatchObject([{ ours: null, shoe: { hands: { banker: ["5D"] } } }]);
    expect([table.winners, table.hands]).toEqual([[], "|"]);
  });

  test("is disputed if no card was named, and the coup before it stands", () => {
    const table = heard(NATURAL).hearResult("player").hear("P1=? B1=? P2=? B2=?").hearResult("player");
    expect([table.disputes.map(({ ours }) => ours), table.winners]).toEqual([[null], ["player"]]);
  });

  test("is ignored if it is sent twice", () => {
    const table = heard(NATURAL).hearResult("player").hearResult("banker");
    expect([table.winners, table.notices]).toEqual([["player"], []]);
  });

  test("may be missed, and the next coup still counts", () => {
    expect(heard(`${NATURAL} P1=2S B1=9D P2=3H B2=KC`).winners).toEqual(["player", "banker"]);
  });
});

describe("a card that is not known", () => {
  test("stops the prompts, with one notice, until its value is given", () => {
    const table = heard("P1=? B1=? P2=? B2=?");
    expect([table.view.blind, table.lamps, table.notices]).toEqual([true, [], ["values-withheld"]]);
    table.hear("B1=5D! B2=2C! P1=9S!");
    expect([table.view.blind, table.hands, table.winners]).toEqual([true, "|", []]);
    table.hear("P2=KH!");
    expect([table.view.blind, table.hands, table.winners]).toEqual([false, "9S KH | 5D 2C", ["player"]]);
  });

  test("is not taken from the coup on display", () => {
    const table = heard(NATURAL).hearResult("player").hear("P1=?");
    expect([table.hands, table.view.coupNumber, table.view.result]).toEqual(["|", 2, null]);
  });

  test("is an alert if its message was missed", () => {
    const table = heard("P1=9S B1=5D B2=2C");
    expect([table.view.blind, table.notices, table.winners]).toEqual([true, ["card-missed"], []]);
  });

  test("leaves no cards behind for the next coup", () => {
    expect(heard("P1=3S B1=5D P1=4H").hands).toBe("4H |");
  });
});

describe("a forced end", () => {
  test.each(["P1=9S B1=5D", NATURAL])("voids the coup %s", (cards) => {
    const table = heard(`${cards} forced-end`);
    expect([table.winners, table.hands]).toEqual([[], "|"]);
    expect(table.hear(NATURAL).winners).toEqual(["player"]);
  });

  test("leaves a coup alone whose result the shoe has given", () => {
    expect(heard(NATURAL).hearResult("player").hear("forced-end").winners).toEqual(["player"]);
  });
});

test.each([
  ["burn", 2],
  ["power-up", 1],
  ["cut power-up", 2],
  ["cut P1=AS power-up", 1],
  ["cut P1=? power-up", 1],
  ["cut B1=? power-up", 1],
  ["cut P1=AS forced-end power-up", 2],
  [`cut burn ${NATURAL} forced-end power-up`, 2],
])("after a coup and %s, the shoe is number %i", (words, shoe) => {
  expect(heard(NATURAL).hearResult("player").hear(words).view.shoe).toBe(shoe);
});

test.each([
  [2, { code: "overdraw" }],
  [7, { code: "shoe-error", number: 7 }],
])("the shoe's error %i shows until it is cleared", (number, notice) => {
  const table = new CasinoTable();
  table.report({ kind: "error", number });
  expect(table.view.notice).toEqual(notice);
  expect(table.hear("error-cleared error-cleared").view.notice).toBeNull();
});

test("a cleared error leaves any other notice", () => {
  expect(heard("cut error-cleared").view.notice).toEqual({ code: "cut-card" });
});

test("the shoe alone says which cards are possible, and none can be inserted", () => {
  const table = new CasinoTable();
  for (let coup = 0; coup < 155; coup++) table.hear(NATURAL).hearResult("player");
  expect([table.winners.length, table.notices, table.view.ending]).toEqual([155, [], null]);
  expect(table.send({ type: "insert", card: "AS", at: 2 })).toMatchObject([{ refused: "no-such-place" }]);
  // No shoe holds more than twelve decks.
  expect(table.hear(NATURAL).view.ending).toBe("shuffle");
});

describe("at a table that checks", () => {
  const checked = (words) => new CasinoTable("auto").hear(words);

  test("a result is final when the shoe agrees, with no gesture", () => {
    const table = checked(NATURAL);
    expect([table.winners, table.view.isUnchecked]).toEqual([[], true]);
    expect([table.hearResult("player").winners, table.all("check")]).toEqual([["player"], []]);
  });

  test.each([
    ["[ok]", ["player"]],
    ["[new]", []],
  ])("a disputed coup waits for the dealer's %s", (press, winners) => {
    const table = checked(NATURAL).hearResult("banker");
    expect([table.winners, table.notices]).toEqual([[], ["result-differs"]]);
    expect(table.play(press).winners).toEqual(winners);
  });

  test("a coup whose result never came is void, and the table says so", () => {
    const table = checked(`${NATURAL} P1=2S`);
    expect([table.winners, table.view.notice.code, table.hands]).toEqual([[], "not-checked", "2S |"]);
  });

  test.each(["P1=9S B1=5D P2=KH", "P1=? B1=? P2=? B2=?"])("it says so too if it had only %s", (cards) => {
    const table = checked(`${cards} P1=2S`);
    expect([table.view.notice?.code, table.lamps, table.hands]).toEqual(["not-checked", ["alert"], "2S |"]);
  });

  test("while it says so, a missed card still stops the prompts", () => {
    const events = checked(`${NATURAL} P1=2S B1=5D`).report(reportOf("B2=2C"));
    expect(events.map(({ type }) => type)).not.toContain("prompt");
  });
});
