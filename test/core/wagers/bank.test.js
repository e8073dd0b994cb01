import { expect, test } from "vitest";
import { coveredBets, holdersOf } from "../../../host/core/wagers/bank.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { seatPart } from "../../../host/ui/web/views.ts";
import { NATURAL, nightTable, TIE } from "../../rigs/table.js";

const BANKER_WINS = "5D 9S 2C KH";
const covered = ({ state: { night } }) =>
  coveredBets(night, night.round).map(({ seat, stake }) => [seat, stake / 100]);
const holders = ({ state, settings }) => holdersOf(state.night, settings.game);

function chemin(house) {
  const table = nightTable({ game: "chemin-de-fer", guests: 4, house });
  table.ask({ do: "pass", seat: 1 });
  table.ask({ do: "bank", seat: 2, amount: 100 });
  return table;
}

function banque(house) {
  const table = nightTable({ game: "banque", guests: 5, decks: 3, house });
  table.ask({ do: "bank", seat: 2, amount: 80 });
  table.ask({ do: "bank", seat: 1, amount: 100 });
  table.ask({ do: "award" });
  return table;
}

test("stakes are covered from the banker's right, and the highest holds the cards", () => {
  const table = chemin();
  for (const [seat, stake] of [
    [1, 90],
    [4, 50],
    [3, 30],
  ])
    table.bet(seat, "player", stake);
  expect([covered(table), holders(table)]).toEqual([
    [
      [3, 30],
      [4, 50],
      [1, 20],
    ],
    { player: 4, banker: 2 },
  ]);
  expect([
    table.bet(2, "player", 5),
    table.bet(3, "banker", 5),
    table.ask({ do: "bank", seat: 3, amount: 500 }),
  ]).toEqual(["own-bank", "no-such-bet", "bank-taken"]);
});

test("a win joins the bank less the cagnotte, banco suivi goes first, and a loss moves the bank on", () => {
  const table = chemin({ cagnotte: 5 });
  table.bet(3, "player", 40);
  table.ask({ do: "banco", seat: 1, on: "player" });
  expect([table.play(BANKER_WINS).balances, table.round.bank.amount, table.state.night.house]).toEqual([
    [900, 1095, 1000, 1000],
    19_500,
    500,
  ]);
  for (const seat of [3, 1]) table.ask({ do: "banco", seat, on: "player" });
  expect(covered(table.play(`${TIE} STAND`))).toEqual([[1, 195]]);
  expect([table.play(NATURAL).balances, table.round.bank]).toMatchObject([
    [1095, 900, 1000, 1000],
    { stage: "offered", seat: 3 },
  ]);
  expect(table.play("UNDO").round.bank).toMatchObject({ stage: "held", seat: 2, amount: 19_500 });
});

test("a coup with no stakes costs the banker nothing, and the bank skips a guest who has left or has no chips", () => {
  const table = chemin();
  expect(table.play(NATURAL).round.bank).toMatchObject({ stage: "held", seat: 2 });
  table.ask({ do: "limit", seat: 3, amount: 100 });
  table.bet(3, "player", 100);
  table.play(BANKER_WINS).ask({ do: "leave", seat: 2 });
  expect([table.balances[1], table.round.bank]).toMatchObject([1100, { stage: "offered", seat: 4 }]);
});

test("in banque each side is settled alone, à cheval by halves, and a side's cards move on when it loses", () => {
  const table = banque({ cagnotte: 10 });
  expect(holders(table)).toEqual({ right: 2, left: 5, banker: 1 });
  for (const [seat, on, stake] of [
    [2, "right", 10],
    [3, "cheval", 20],
    [5, "left", 50],
  ])
    table.bet(seat, on, stake);
  // Right's natural 8 beats the banker's drawn 9, which beats Left's 7.
  table.play("8S 7D 4C KH KD KC DRAW 5C");
  expect(table.all("result")).toMatchObject([{ winners: { right: "player", left: "banker" } }]);
  expect([table.balances, holders(table)]).toEqual([
    [1036, 1010, 1000, 1000, 950],
    { right: 2, left: 4, banker: 1 },
  ]);
});

test("a broke banker buys in again as often as agreed, and then the bank is at auction", () => {
  const table = banque({ rebuys: 1 });
  const breakBank = () => {
    table.ask({ do: "banco", seat: 3, on: "cheval" });
    return table.play("9S 9D 4C KH KD KC").round.bank.stage;
  };
  expect([
    breakBank(),
    table.ask({ do: "bank", seat: 2, amount: 500 }),
    table.ask({ do: "bank", seat: 1, amount: 50 }),
  ]).toEqual(["broke", "not-your-bank", undefined]);
  expect([breakBank(), table.balances.slice(0, 3)]).toEqual(["auction", [850, 1000, 1150]]);
});

test("the bank in banque ends with the shoe, and a bid must be higher than the last", () => {
  const table = banque();
  expect(table.play("CUT 9S 9D 4C KH KD KC").round.bank.stage).toBe("auction");
  expect([60, 60, 2000].map((amount, index) => table.ask({ do: "bank", seat: index + 1, amount }))).toEqual([
    undefined,
    "low-bid",
    "too-few-chips",
  ]);
  table.ask({ do: "award" });
  expect(table.play("AS").round.bank).toMatchObject({ stage: "held", seat: 1 });
});

test("only the holder can choose from a phone, and only in turn", () => {
  const table = chemin();
  table.bet(3, "player", 10);
  table.play("2S 4D 3H 3C");
  const choose = (seat, hand) =>
    table.send({ type: "choose", seat, hand, action: "stand", round: table.round.number })[0].refused;
  expect([
    choose(4, "player"),
    choose(2, "banker"),
    choose(3, "player"),
    choose(3, "player"),
    choose(2, "banker"),
  ]).toEqual(["not-your-turn", "not-your-turn", undefined, "not-your-turn", undefined]);
});

test("nobody gets a face-down hand by coming or going, or sees one while bets are open", () => {
  const held = (table, seat) => seatPart(table.state, table.view, PHRASES.en, `key${seat}`)?.held ?? [];
  const table = banque().play("2S 3S 4S 2H 3H AH");
  table.ask({ do: "join", name: "Late", key: "key6" });
  table.ask({ do: "leave", seat: 2 });
  expect([3, 5, 6].map((seat) => held(table, seat))).toEqual([[], ["left"], []]);

  const carried = nightTable({ game: "chemin-de-fer", faceDown: true, confirm: true });
  carried.ask({ do: "bank", seat: 1, amount: 100 });
  carried.play(`${BANKER_WINS} OK 9D KC KD DRAW`);
  expect([carried.bet(2, "player", 1), held(carried, 1), held(carried, 2)]).toEqual([undefined, [], []]);
});

test("a banker who has left loses the bank as soon as the bets open", () => {
  const table = chemin().play("2S");
  table.ask({ do: "leave", seat: 2 });
  expect([table.round.bank.stage, table.play("VOID").round.bank]).toMatchObject([
    "held",
    { stage: "offered", seat: 3 },
  ]);
});

test("the holder alone is told of a forced draw, and cannot choose again once the cards are turned", () => {
  const table = nightTable({ game: "chemin-de-fer", faceDown: true });
  table.ask({ do: "bank", seat: 1, amount: 100 });
  table.bet(2, "player", 10);
  table.play("3S 3D 3H 4D");
  expect([1, 2].map((seat) => seatPart(table.state, table.view, PHRASES.en, `key${seat}`).ruling)).toEqual([
    null,
    "stand",
  ]);
  table.play("STAND STAND OK UNDO");
  expect(
    table.send({ type: "choose", seat: 1, hand: "banker", action: "draw", round: table.round.number }),
  ).toMatchObject([{ refused: "not-your-turn" }]);
});
