import { describe, expect, test } from "vitest";
import { USUAL_HOUSE } from "../../../../host/core/config/rules.ts";
import { nextWord } from "../../../../host/core/table/autopilot.ts";
import { refusalIn } from "../../../../host/core/table/events.ts";
import { timeoutsOf } from "../../../../host/core/table/timeouts.ts";
import { adviceFor } from "../../../../host/core/table/view/advice.ts";
import { PHRASES } from "../../../../host/present/i18n/languages.ts";
import { seatPart } from "../../../../host/ui/web/views.ts";
import { lessonTable, NATURAL, nightTable, SENSOR, sensed, Table } from "../../../rigs/table.js";
import { bookOf, uidOf } from "../../../rigs/tagged.js";

const PLAYER_HAS_FIVE = "2S AD 3H 3C";
const refusalOf = (table, input) => refusalIn(table.send(input))?.refused;

/** Guest 1 holds the bank, and guest 2 has staked against it. */
function bankedTable(settings) {
  const table = nightTable({ game: "chemin-de-fer", ...settings });
  table.ask({ do: "bank", seat: 1, amount: 100 });
  table.bet(2, "player", 50);
  return table;
}

describe("a guest's choice", () => {
  const choose = (table, changes) =>
    refusalOf(table, {
      type: "choose",
      hand: "player",
      action: "stand",
      seat: 2,
      round: table.round.number,
      ...changes,
    });

  test("counts if the guest holds the hand that must choose", () => {
    const table = bankedTable().play("2S AD 3H");
    expect([table.view.chooser, table.play("3C").view.chooser]).toEqual([null, "Guest 2"]);
    expect([choose(table), table.view.chooser]).toEqual([undefined, "Guest 1"]);
  });

  test.each([
    ["from another guest", PLAYER_HAS_FIVE, { seat: 3 }],
    ["for the other hand", PLAYER_HAS_FIVE, { hand: "banker", seat: 1 }],
    ["for another coup", PLAYER_HAS_FIVE, { round: 9 }],
    ["before the cards are dealt", "2S AD", {}],
  ])("is refused %s", (_, cards, changes) => {
    expect(choose(bankedTable().play(cards), changes)).toBe("not-your-turn");
  });

  test("is refused during a job", () => {
    const table = bankedTable().play(PLAYER_HAS_FIVE);
    table.send({ type: "check-deck" });
    expect(choose(table)).toBe("not-your-turn");
  });

  test("does not close the dealer's menu, whose next press would then choose for the banker", () => {
    const table = bankedTable().play(`${PLAYER_HAS_FIVE} [long-new]`);
    expect(choose(table)).toBe("not-your-turn");
    expect([table.play("[draw] [undo]").view.chooser, choose(table)]).toEqual(["Guest 2", undefined]);
  });

  test("is not offered on the phone while the dealer's menu is open", () => {
    const table = bankedTable().play(PLAYER_HAS_FIVE);
    const offered = () =>
      seatPart(table.state, table.view, PHRASES.en, table.state.night.seats[1].key).chooses;
    expect([offered(), table.play("[long-new]") && offered()]).toEqual(["player", null]);
  });

  test("is refused once the cards have been seen", () => {
    const table = bankedTable({ faceDown: true }).play("2S AD 3H 5C STAND STAND OK UNDO");
    expect(choose(table, { hand: "banker", seat: 1 })).toBe("not-your-turn");
  });
});

test("a result is not amended while stakes play against the bank", () => {
  const refusalAfter = (words) => {
    const table = bankedTable().play("5D 9S 2C KH");
    table.bet(2, "player", 50);
    return refusalOf(table.play(words), { type: "amend", id: 1, hands: null });
  };
  expect([refusalAfter(""), refusalAfter("AS")]).toEqual([undefined, "mid-coup"]);
});

test("the game is changed only to one that the night can play", () => {
  const table = nightTable({ scoring: "points" });
  const change = (game) =>
    refusalOf(table, {
      type: "set-rules",
      settings: { ...table.settings, game },
      house: USUAL_HOUSE,
      keys: { game },
    });
  expect([change("banque"), table.view.game]).toEqual(["no-points-game", "punto-banco"]);
  expect([change("chemin-de-fer"), table.view.notice]).toEqual([undefined, { code: "rules-set" }]);
});

test("a key that is changed to null leaves the config", () => {
  const table = new Table({}, { given: { decks: 8, burn: "none" } });
  table.send({
    type: "set-rules",
    settings: table.settings,
    house: USUAL_HOUSE,
    keys: { burn: null, confirm: true },
  });
  expect(table.state.given).toStrictEqual({ decks: 8, confirm: true });
});

test("a night sets the number of decks when it starts, and at no other time", () => {
  const table = new Table();
  table.ask({ do: "join", name: "One", key: "key1", decks: 2 });
  const start = { do: "start", scoring: "chips", chips: 1000, coups: 10 };
  table.ask({ ...start, decks: 1 }, "first");
  table.ask({ ...start, decks: 3 }, "first");
  expect(table.all("save-config")).toEqual([{ type: "save-config", keys: { decks: 1 } }]);
  expect([table.all("night").length > 0, table.all("ledger").length > 0]).toEqual([true, true]);
});

test("the dealer may open the bets although a loose card shows", () => {
  const table = nightTable({ decks: 1 }).play(NATURAL);
  table.ask({ do: "close" });
  table.play("9S").ask({ do: "reopen" });
  expect(table.view.betting.open).toBe(true);
});

test("the view counts who has bet and who may, and names the banker", () => {
  expect(new Table().view.betting).toBeNull();
  const table = bankedTable();
  table.bet(3, "player", 10);
  expect(table.view.betting).toMatchObject({ open: true, bettors: 2, guests: 2, bank: { name: "Guest 1" } });
  expect(nightTable().play("AS").view.betting).toEqual({ open: false, bettors: 0, guests: 3, bank: null });
});

test("the countdown begins at the first bet, and closes the bets", () => {
  const table = new Table();
  table.ask({ do: "join", name: "One", key: "key1" });
  table.ask({ do: "start", scoring: "chips", chips: 1000, coups: 10, countdown: 20 });
  table.bet(1, "player", 10);
  const { seconds, input } = timeoutsOf(table.state, table.setup).get("countdown");
  table.send(input);
  expect([seconds, table.view.betting.open]).toEqual([20, false]);
});

test("a side bet has a lower limit than a bet on a hand", () => {
  const table = nightTable({ house: { maxBet: 50_000, maxSideBet: 10_000 } });
  expect([table.bet(1, "player", 101), table.bet(2, "tie", 100)]).toEqual([undefined, undefined]);
  expect(table.bet(3, "tie", 101)).toBe("above-maximum");
});

describe("advice", () => {
  const advised = (words, settings, advice = true) =>
    new Table({ game: "chemin-de-fer", decks: 1, ...settings }, { house: { ...USUAL_HOUSE, advice } }).play(
      words,
    );
  const against = (table, held = []) => adviceFor(table.state, held).map((each) => each.against);

  test("is given only if the house wants it, and a hand must choose", () => {
    expect(advised(PLAYER_HAS_FIVE).view.advice).toMatchObject([{ against: "banker" }]);
    expect(
      [advised(PLAYER_HAS_FIVE, {}, false), advised("2S AD"), advised("")].map(({ view }) => view.advice),
    ).toEqual([[], [], []]);
  });

  test("on secret cards is only for the guest who holds them", () => {
    const table = advised(PLAYER_HAS_FIVE, { faceDown: true });
    expect([against(table), against(table, ["player"])]).toEqual([[], ["banker"]]);
  });

  test("in banque is against the bank, or against each side that has no natural", () => {
    expect(against(advised("2S 3S AD 3H 4H 3C", { game: "banque" }))).toEqual(["banker"]);
    expect(against(advised("9S 3S AD KH 4H 3C", { game: "banque" }))).toEqual(["left"]);
  });

  test("counts the cards that are still in the shoe", () => {
    // Banker has 4 against 5. Of the 44 cards left, two twos, two threes, four fours and three fives win.
    const [{ draw, stand }] = advised(`${NATURAL} ${PLAYER_HAS_FIVE} STAND`).view.advice;
    expect(draw.win).toBeCloseTo(11 / 44);
    expect(stand.win).toBe(0);
  });
});

test.each([
  [{}, "2S AD", undefined],
  [{ faceDown: true }, NATURAL, "OK"],
  [{ game: "chemin-de-fer" }, PLAYER_HAS_FIVE, "DRAW"],
  [{ game: "chemin-de-fer", faceDown: true }, "2S AD 4H 3C", "STAND"],
  [{ game: "chemin-de-fer" }, `${PLAYER_HAS_FIVE} STAND`, "DRAW"],
  [{ game: "chemin-de-fer" }, `${PLAYER_HAS_FIVE} DRAW 8H`, "STAND"],
])("a table with %j that deals by itself follows %s with %s", (settings, words, word) => {
  expect(nextWord(new Table(settings).play(words).state)).toBe(word);
});

describe("a lesson", () => {
  const EXAM = { coups: 2, minutes: 3, accuracy: 95, seconds: 4, seed: 1 };
  const FOUR_CARDS = "2S AD 2H 3C";
  const asked = (table) => table.state.activity.lesson.tally.asked;
  const type = (table, code) => table.send({ type: "unknown", code, detail: "typed" });
  const call = (table, text, changes) =>
    refusalOf(table, { type: "school", action: { do: "answer", trainee: 1, turn: 0, text, ...changes } });

  test("asks for Banker's call again when UNDO takes back Player's third card", () => {
    const table = lessonTable("called").play(`${FOUR_CARDS} STAND DRAW 7H DRAW`);
    expect(table.state.activity.lesson.called).toContain("banker");
    expect(table.play("UNDO 8H").state.activity.lesson.called).not.toContain("banker");
  });

  test("takes a call from a page only when one is due, and only from its trainee", () => {
    const table = lessonTable("called");
    expect(call(table, "no")).toBe("no-question");
    table.play(FOUR_CARDS);
    expect([call(table, "banana"), call(table, "no", { turn: 1 })]).toEqual(["bad-answer", undefined]);
    expect([call(table, "no", { trainee: 2 }), asked(table)]).toEqual([expect.any(String), 0]);
    expect(call(new Table(), "no")).toEqual(expect.any(String));
  });

  test.each(["banana", "no hint", "hints"])("takes the typed text %j for no call", (text) => {
    for (const table of [lessonTable("called"), lessonTable("called").play(FOUR_CARDS)]) {
      type(table, text);
      expect([table.view.notice, asked(table)]).toEqual([{ code: "unknown-card", text }, 0]);
    }
  });

  test("takes no call while a card is unread, and takes a card from the page with no sensing", () => {
    const table = lessonTable("called", { setup: SENSOR }).play(`${sensed(`${FOUR_CARDS} ?`)} DRAW`);
    type(table, "no");
    expect(asked(table)).toBe(0);
    const other = lessonTable("called", { setup: SENSOR });
    other.send({ type: "entered", reading: { type: "card", card: "AS" } });
    expect(other.hands).toBe("AS |");
  });

  test("ignores a repeat read, although the sensor saw nothing", () => {
    const table = lessonTable("called", { setup: SENSOR }).play(`${sensed("D012S D01AD")} D012S`);
    expect(table.send({ type: "tag-confirmed", uid: "AA11BB22" })).toEqual([]);
    expect([table.hands, table.view.mistake]).toEqual(["2S | AD", null]);
  });

  test("gives up its cards and its empty places at REDO", () => {
    const table = lessonTable("called", { setup: SENSOR }).play(`${sensed("2S ? 2H")} REDO`);
    expect([table.hands, table.view.mistake, table.play("2S").hands]).toEqual(["|", null, "2S |"]);
  });

  test("takes neither of two tags that come together", () => {
    const table = lessonTable("called");
    table.state = { ...table.state, book: bookOf(7, 1) };
    table.play(uidOf("D01AS")).send({ type: "collision", uids: [uidOf("D01AS"), uidOf("D01KH")] });
    expect([table.hands, table.view.mistake.code]).toEqual(["|", "collision"]);
  });

  test.each([
    [null, "lesson", 600, null],
    [EXAM, "exam", 180, expect.anything()],
  ])("with the exam %j ends by the timer %s, after %i seconds", (exam, timer, seconds, verdict) => {
    const table = lessonTable("called", { exam }).play("~menu");
    const timeout = timeoutsOf(table.state, table.setup).get(timer);
    expect(timeout.seconds).toBe(seconds);
    expect(table.send(timeout.input).map((event) => event.type)).toContain("prompt");
    expect(table.view).toMatchObject({ activity: "dealing", notice: { code: "lesson-over", verdict } });
  });

  test.each([
    [null, "[long-new]", "dealing"],
    [EXAM, "[long-new]", "lesson"],
    [EXAM, "[long-new] OK", "dealing"],
    [EXAM, "[long-new] UNDO", "lesson"],
    [EXAM, "OK", "lesson"],
  ])("with the exam %j and a sensor's alert, %s leads to %s", (exam, words, activity) => {
    expect(lessonTable("called", { exam, setup: SENSOR }).play(`AS ${words}`).view.activity).toBe(activity);
  });

  test("at a desk has a timer that ends its exam", () => {
    const table = new Table();
    table.send({ type: "school", action: { do: "enrol", name: "One", key: null } });
    table.send({ type: "school", action: { do: "exam", trainee: 1, plan: EXAM } });
    const { seconds, input } = timeoutsOf(table.state, table.setup).get("desk 1");
    table.send(input);
    expect([seconds, timeoutsOf(table.state, table.setup).size]).toEqual([180, 0]);
  });
});

test.each([
  ["BURN", "2S |"],
  ["VOID", "|"],
])("in a lesson, %s takes cards back too", (word, hands) => {
  expect(lessonTable("called").play(`2S AD ${word}`).hands).toBe(hands);
});

test("a night does not start while cards wait behind an unread one", () => {
  const table = new Table({}, { setup: SENSOR }).play(sensed("? 5D KH 2C"));
  table.ask({ do: "join", name: "One", key: "key1" });
  const refusal = table.ask({ do: "start", scoring: "chips", chips: 1000, coups: 10, decks: 2 });
  expect([refusal, table.state.night.number]).toEqual(["mid-coup", 0]);
});

test("the bets are not returned and opened while the cards wait to be passed again", () => {
  const table = nightTable({ check: "count" });
  table.bet(1, "banker", 50);
  table.play(`${NATURAL} COUNT5 REDO`);
  expect([table.ask({ do: "reopen" }), table.round.bets.length]).toEqual(["cards-out", 1]);
});

test.each([
  [{ decks: 6 }, "settings-changed"],
  [{ confirm: true }, "rules-set"],
])("the rule %j in mid-shoe gives the notice %s", (changes, code) => {
  const table = new Table().play(NATURAL);
  const settings = { ...table.settings, ...changes };
  table.send({ type: "set-rules", settings, house: USUAL_HOUSE, keys: changes });
  expect(table.view.notice).toEqual({ code });
});
