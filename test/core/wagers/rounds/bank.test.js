import { expect, test } from "vitest";
import { atRisk } from "../../../../host/core/wagers/night.ts";
import { coveredBets, holdersOf } from "../../../../host/core/wagers/rounds/bank.ts";
import { PHRASES } from "../../../../host/present/i18n/languages.ts";
import { seatPart } from "../../../../host/ui/web/views.ts";
import { NATURAL, nightTable, TIE } from "../../../rigs/table.js";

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
  const held = (table, seat) => seatPart(table.state, table.view, PHRASES.en, `key${seat}`)?.ownHands ?? [];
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

test("the bank is put up by the guest it is offered to, with at least the minimum, before anyone can bet", () => {
  const table = nightTable({ game: "chemin-de-fer", house: { minBet: 500 } });
  const putUp = (seat, amount) => table.ask({ do: "bank", seat, amount });
  expect([table.bet(2, "player", 5), table.ask({ do: "clear", seat: 2 }), holders(table)]).toEqual([
    "no-bank",
    undefined,
    {},
  ]);
  expect([table.ask({ do: "pass", seat: 2 }), table.ask({ do: "award" })]).toEqual([
    "not-your-bank",
    "no-bid",
  ]);
  expect([putUp(2, 50), putUp(1, 0), putUp(1, 4.99), putUp(1, 5)]).toEqual([
    "not-your-bank",
    "bad-amount",
    "below-minimum",
    undefined,
  ]);
  expect([table.bet(2, "player", 5.01), atRisk(table.round, 1), atRisk(table.round, 2)]).toEqual([
    "above-maximum",
    500,
    0,
  ]);
  expect(holders(table)).toStrictEqual({ banker: 1 });
});

test("a bank that nobody could take is offered to the first guest who comes, and ends with the night", () => {
  const table = nightTable({ game: "chemin-de-fer", guests: 0, house: { minBet: 100_000 } });
  expect(table.round.bank).toMatchObject({ stage: "offered", seat: null });
  table.ask({ do: "join", name: "One", key: null });
  expect(table.round.bank).toMatchObject({ stage: "offered", seat: 1 });
  expect(table.play(NATURAL).round.bank).toMatchObject({ stage: "offered", seat: 1, played: false });
  table.ask({ do: "end" });
  expect(table.round.bank).toBeNull();
});

test("an auction needs a bid, and starts again when the highest is withdrawn", () => {
  const table = nightTable({ game: "banque" });
  expect(table.ask({ do: "award" })).toBe("no-bid");
  table.ask({ do: "bank", seat: 1, amount: 50 });
  expect([2, 1].map((seat) => table.ask({ do: "pass", seat }))).toEqual(["not-your-bank", undefined]);
  expect(table.round.bank).toMatchObject({ stage: "auction", seat: null, amount: 0 });
  table.ask({ do: "close" });
  expect(table.ask({ do: "award" })).toBe("bets-closed");
});

test("the seating order cannot change while stakes play against a bank", () => {
  const table = chemin();
  const order = () => table.ask({ do: "order", seats: [4, 3, 2, 1] });
  expect(order()).toBeUndefined();
  table.ask({ do: "close" });
  expect([order(), table.play("AS") && order()]).toEqual(["stakes-held", "mid-coup"]);
});

test("à cheval is staked and covered in even hundredths, and stakes past the bank do not play", () => {
  const table = banque();
  expect([table.bet(3, "cheval", 10.01), table.bet(2, "right", 90.01)]).toEqual(["odd-cheval", undefined]);
  table.bet(3, "cheval", 20);
  expect(covered(table)).toEqual([
    [2, 90.01],
    [3, 9.98],
  ]);
  table.bet(2, "left", 9.99);
  expect(covered(table)).toEqual([
    [2, 90.01],
    [2, 9.99],
  ]);
});

test.each([
  ["right", { right: 3, left: 5 }],
  ["left", { right: 2, left: 3 }],
  ["cheval", { right: 3, left: 3 }],
])("banco on %s gives the caller those cards, though the bank is an odd amount", (on, sides) => {
  const table = nightTable({ game: "banque", guests: 5 });
  table.ask({ do: "bank", seat: 1, amount: 10.01 });
  table.ask({ do: "award" });
  table.ask({ do: "banco", seat: 3, on });
  expect(holders(table)).toEqual({ ...sides, banker: 1 });
});

test("a lone guest holds both sides, and a guest who has left holds none", () => {
  const table = banque();
  for (const seat of [2, 3, 5]) table.ask({ do: "leave", seat });
  expect(holders(table)).toEqual({ right: 4, left: 4, banker: 1 });
});

test("a call of banco must be cleared before a plain bet, and a repeated banco is a plain bet", () => {
  const table = chemin();
  table.ask({ do: "banco", seat: 3, on: "player" });
  expect(table.bet(3, "player", 10)).toBe("banco-called");
  table.ask({ do: "clear", seat: 3 });
  table.bet(3, "player", 10);
  expect(table.round.bets).toEqual([{ seat: 3, on: "player", stake: 1000 }]);
  table.ask({ do: "banco", seat: 3, on: "player" });
  table.play(BANKER_WINS).ask({ do: "repeat", seat: 3 });
  expect(table.round.bets).toEqual([{ seat: 3, on: "player", stake: 10_000 }]);
});

test("a new shoe ends a bank only in banque, and only once it has been played", () => {
  const stageAfter = (table, script) => table.play(script).round.bank.stage;
  const shuffled = banque().play("AS VOID");
  expect(stageAfter(shuffled, "NEW")).toBe("held");
  expect(stageAfter(shuffled, "9S 9D 4C KH KD KC NEW")).toBe("auction");
  expect(stageAfter(chemin(), `${BANKER_WINS} NEW`)).toBe("held");
});

test("a change of game gives the stakes back, and brings that game's bank", () => {
  const table = chemin();
  table.bet(3, "player", 10);
  const roundIn = (game) => table.restarted({ game }).round;
  expect(roundIn("banque")).toMatchObject({ game: "banque", bets: [], bank: { stage: "auction" } });
  expect(roundIn("punto-banco")).toMatchObject({ game: "punto-banco", bets: [], bank: null });
});

const PLAYERS_HANDS = { player: ["9S", "KH"], banker: ["5D", "2C"] };
const BANKERS_HANDS = { player: ["5D", "2C"], banker: ["9S", "KH"] };

test.each([
  [BANKER_WINS, PLAYERS_HANDS, { stage: "offered", seat: 3 }],
  [BANKER_WINS, null, { stage: "held", seat: 2, amount: 10_000 }],
  [NATURAL, BANKERS_HANDS, { stage: "held", seat: 2, amount: 14_000 }],
])("the last coup %s corrected to %j leaves the bank %j", (deal, hands, bank) => {
  const table = chemin();
  table.bet(3, "player", 40);
  table.play(deal).send({ type: "amend", id: 1, hands });
  expect(table.round.bank).toMatchObject(bank);
});

test.each([
  [400, null, { stage: "held", seat: 1, amount: 100_000 }],
  [400, PLAYERS_HANDS, { stage: "held", seat: 1, amount: 60_000 }],
  [999, PLAYERS_HANDS, { stage: "held", seat: 1, amount: 100 }],
  [1000, PLAYERS_HANDS, { stage: "offered", seat: 2 }],
])("an earlier win of %i corrected to %j cuts the bank to the banker's chips: %j", (stake, hands, bank) => {
  const table = nightTable({ game: "chemin-de-fer" });
  table.ask({ do: "bank", seat: 1, amount: 1000 });
  table.bet(2, "player", stake);
  table.play(`${BANKER_WINS} ${NATURAL}`).send({ type: "amend", id: 1, hands });
  expect(table.round.bank).toMatchObject(bank);
});

test("a tie gives nobody the first call on banco", () => {
  const table = chemin();
  table.bet(3, "player", 10);
  expect(table.play(`${TIE} STAND`).round.bank).toMatchObject({ stage: "held", suivi: null });
});

test("a banker who leaves in mid-coup loses the bank with it, and no stake rides", () => {
  const table = chemin();
  table.bet(3, "player", 10);
  table.play("7S").ask({ do: "leave", seat: 2 });
  expect(table.play("7D QH JC STAND").round).toMatchObject({ bank: { stage: "offered", seat: 3 }, bets: [] });
});

test("each side's cards go round that side alone, and a bank that is down to the minimum plays on", () => {
  const table = banque();
  const afterLosing = () => holders(table.play("2S 2D 9C KH KD KC"));
  expect([afterLosing(), afterLosing()]).toEqual([
    { right: 3, left: 4, banker: 1 },
    { right: 2, left: 5, banker: 1 },
  ]);
  table.bet(2, "right", 99);
  expect(table.play("9S 9D 4C KH KD KC").round.bank).toMatchObject({ stage: "held", amount: 100 });
});

test("a broke bank ends with the shoe too", () => {
  const table = banque({ rebuys: 1 });
  table.ask({ do: "banco", seat: 3, on: "cheval" });
  expect(table.play("9S 9D 4C KH KD KC NEW").round.bank.stage).toBe("auction");
});
