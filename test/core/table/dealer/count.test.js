import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveConfig } from "../../../../host/storage/config/resolve.ts";
import { anyCountedEvening, anyGameSettings } from "../../../rigs/evenings.js";
import {
  LONG,
  lessonTable,
  NATURAL,
  nightTable,
  paced,
  READER,
  SENSOR,
  sensed,
  Table,
} from "../../../rigs/table.js";

const CHECKED = { check: "auto", holdSeconds: 3 };
const labelled = (cards) => cards.replace(/\S+/g, "D01$&");

function deal(words, settings = {}, setup = READER) {
  return new Table({ ...CHECKED, ...settings }, { setup }).play(paced(words));
}

const winners = (table) => table.all("result").map(({ winner }) => winner);
const mistakeCodes = (table) => table.all("mistake").map(({ mistake }) => mistake.code);

test("the default is to check", () => {
  expect(resolveConfig({}).settings.check).toBe("auto");
});

describe("with a reader alone", () => {
  test("a finished coup is shown, and time does not make it final", () => {
    const table = deal(`${NATURAL} ~hold ~sweep ~witness ~reminder`);
    expect([table.all("check").length, winners(table), table.view.isUnchecked]).toEqual([1, [], true]);
    expect(table.lamps).toEqual(["player_stand", "banker_stand"]);
  });

  test("the question shows totals and no cards", () => {
    const table = deal(NATURAL);
    expect(table.pages()).toEqual([
      ["PLAYER 9  BANKER 7", "Cards on the felt?", "DRAW:4 STAND:5 OK:6", "NEW:another number"],
    ]);
    expect(table.pages("16x2").flat().join()).not.toMatch(/[♠♥♦♣]/);
  });

  test.each([
    [NATURAL, "COUNT4"],
    [NATURAL, "[draw]"],
    ["2S 7D 2H KC 4H", "[stand]"],
    [LONG, "[ok]"],
    [LONG, "[new] [stand] [ok]"],
    [LONG, "antall6"],
  ])("%s is final after %s", (cards, count) => {
    const table = deal(`${cards} ${count}`);
    expect([winners(table).length, mistakeCodes(table), table.view.situation]).toEqual([1, [], "result"]);
  });

  test("the words OK, DRAW and STAND are no count", () => {
    const table = deal(`${LONG} OK DRAW STAND`);
    expect([winners(table), table.view.situation]).toEqual([[], "count"]);
  });

  test("a count that is given twice logs one result", () => {
    const table = deal(`${NATURAL} COUNT4 COUNT4`);
    expect([winners(table), table.view.notice.code]).toEqual([["player"], "counted-already"]);
  });

  test("in banque, four buttons give 6 to 9", () => {
    const table = deal("9S 9D 8C KH KD KC", { game: "banque" });
    expect(table.view.situation).toBe("count-banque");
    expect(table.play("[draw]").all("result")).toHaveLength(1);
  });

  test("the question names all five buttons in banque", () => {
    const [page] = deal("9S 9D 8C KH KD KC", { game: "banque" }).pages();
    expect(page.slice(2)).toEqual(["DRAW:6 STAND:7 OK:8", "NEW:9 UNDO:other"]);
  });

  test("a restart leaves the coup waiting", () => {
    const table = deal(NATURAL).restarted();
    expect([table.view.situation, table.all("check").length, winners(table)]).toEqual(["count", 1, []]);
    expect(winners(table.play("COUNT4"))).toEqual(["player"]);
  });

  test("NEW does not throw away a coup that waits", () => {
    const table = deal(`${NATURAL} NEW`);
    expect([table.view.notice.code, winners(table.play("COUNT4"))]).toEqual(["count-first", ["player"]]);
  });

  test("with confirm, the count takes the place of OK", () => {
    const table = deal(`${NATURAL} COUNT4 ~hold 2S`, { confirm: true });
    expect([table.hands, mistakeCodes(table)]).toEqual(["2S |", []]);
  });

  test("face down, every turning is a count, so the question gives nothing away", () => {
    const [natural, long] = ["9S 5D KH 2C", "2S AD 2H 3C"].map((cards) => deal(cards, { faceDown: true }));
    expect(natural.pages()).toEqual(long.pages());
    expect(winners(natural.play("[draw]"))).toEqual(["player"]);
    expect([long.play("[draw]").hands, winners(long)]).toEqual(["2S 2H | AD 3C", []]);
  });
});

describe("a count that differs", () => {
  // Player's KH was missed, so the table took 9S 5C against KD 8D, and gave Banker a natural.
  const MISSED = labelled("9S KD 5C 8D");

  test("logs nothing, and asks for each card where it lies", () => {
    const table = deal(`${MISSED} COUNT5`);
    expect([winners(table), mistakeCodes(table)]).toEqual([[], ["count-differs"]]);
    expect(table.pages()[0].slice(2)).toEqual(["Count differs", "Pass PLAYER card 1"]);
    expect(table.lamps).toContain("alert");
  });

  test("is mended by passing the cards again", () => {
    const table = deal(`${labelled("2S 7D KC 4H 3S")} [ok] COUNT4`);
    expect(table.play(paced(`${labelled("9S 7D KC 4H")} COUNT4`)).all("result")).toMatchObject([
      { winner: "player", hands: { player: { cards: ["9S", "KC"] }, banker: { cards: ["7D", "4H"] } } },
    ]);
  });

  test("can be given again after a miscount", () => {
    expect(winners(deal(`${NATURAL} [stand] [ok] [draw]`))).toEqual(["player"]);
  });

  test("can be given in mid-coup, where OK opens the question", () => {
    const table = deal(`${labelled("9S KD 5C")} [ok]`);
    expect(table.view.situation).toBe("count");
    expect(winners(table.play(paced(`[draw] ${labelled("9S KD KH 5C")} [draw]`)))).toEqual(["player"]);
  });

  test("finds a dropped card, though the hands hold the right number", () => {
    const table = deal(`${labelled("8D 9S 5D KH 2C")} COUNT4`);
    expect([winners(table), table.view.mistake.code]).toEqual([[], "count-differs"]);
    expect(winners(table.play(paced(`${labelled(NATURAL)} COUNT4`)))).toEqual(["player"]);
  });

  test("takes a card that was half-pulled before the others, when it is passed again", () => {
    const table = deal("D012S +3000 D012S D01QS D017D D018S D015C COUNT4 D012S");
    expect(table.view.mistake.next).toEqual({ hand: "banker", card: 1 });
  });

  test("calls a misdeal when the felt has a card that the rules do not deal", () => {
    const table = deal(`${MISSED} COUNT5 ${labelled("9S KD KH 5C")}`);
    expect([winners(table), table.view.mistake.code]).toEqual([[], "misdealt"]);
    expect(table.pages()[0].slice(2)).toEqual(["MISDEALT: void it", "NEW:void OK:count"]);
    table.play("COUNT5");
    expect(winners(table.play("[new]"))).toEqual([]);
    expect(winners(table.play(paced(`${labelled("7S 7D QH JC")} COUNT4`)))).toEqual(["tie"]);
  });

  test("calls a misdeal when the rules owe a card that is not there", () => {
    const table = deal(`${labelled("2S 7D KC")} COUNT5 ${labelled("2S 7D 2H KC")} [undo]`);
    expect(table.view.mistake.code).toBe("misdealt");
  });
});

describe("a card before the count", () => {
  test("is kept and alerts, however long the pause", () => {
    const table = deal(`${NATURAL} +60000 ~hold ~sweep 8D`);
    expect([winners(table), table.view.mistake]).toMatchObject([[], { code: "overdraw", cards: ["8D"] }]);
  });

  test.each([
    ["[draw]", "8D | 3C"],
    ["[ok]", "3C |"],
  ])("is counted, and then %s rules on it", (press, hands) => {
    const table = deal(`${NATURAL} 8D COUNT5 ~hold`);
    expect([winners(table), table.view.situation]).toEqual([["player"], "overdraw"]);
    expect(table.play(paced(`${press} 3C`)).hands).toBe(hands);
  });
});

describe("a coup that was swept without its count", () => {
  test.each(["3S 4H 2D 5C", "3S 4H"])("does not get the next coup's %s", (next) => {
    const count = `COUNT${next.split(" ").length}`;
    const table = deal(`9S 2H KD 6C ${next} ${count} 3S 4H 2D 5C COUNT4`);
    expect([winners(table), table.view.mistake]).toEqual([[], { code: "misdealt", hasDealtOn: true }]);
    expect(winners(table.play(paced(`[new] ${NATURAL} COUNT4`)))).toEqual(["player"]);
  });
});

describe("a button that is pressed twice", () => {
  const CHEMIN = { game: "chemin-de-fer", faceDown: true };

  test.each([
    ["gives no count after a choice", "2S 3C KD 4H [draw] 5D", "[stand]", CHEMIN, "count"],
    ["gives no count after it opened the question", "2S AD 2H", "[ok]", {}, "count"],
    ["accepts no fault after the count", "2S 3H 5C KD [draw] 4H [draw] 5D", "[ok]", CHEMIN, "judging"],
    ["burns no card after the count", "2S 7D 2H KC 4H 8D", "[ok]", {}, "overdraw"],
  ])("%s", (_, cards, press, settings, situation) => {
    const table = deal(`${cards} ${press}`, settings).play(`+400 ${press} +400 ${press}`);
    expect(table.view.situation).toBe(situation);
    expect(table.play(`+600 ${press}`).view.situation).not.toBe(situation);
  });
});

test("holding DRAW at the count inserts a card, and gives no count", () => {
  const table = deal(`${NATURAL} [long-draw]`);
  expect([table.view.situation, winners(table)]).toEqual(["inserting", []]);
  expect(deal(`${NATURAL} COUNT5 [long-draw]`).view.situation).toBe("inserting");
});

test("a guest cannot choose again after a count that differed", () => {
  const table = nightTable({ ...CHECKED, setup: READER, game: "chemin-de-fer", faceDown: true, guests: 2 });
  table.ask({ do: "bank", seat: 1, amount: 200 });
  table.bet(2, "player", 100);
  const choose = () =>
    table
      .send({ type: "choose", hand: "player", action: "draw", seat: 2, round: table.round.number })
      .some(({ refused }) => refused);
  table.play(paced("2S 3H 3C KD"));
  expect(choose()).toBe(false);
  table.play(paced("7H STAND COUNT6 2S 3H 3C KD"));
  expect([table.view.situation, choose()]).toEqual(["choosing", true]);
});

describe("no gesture is needed", () => {
  test("when a person names the cards", () => {
    expect(winners(deal(NATURAL, {}, {}))).toEqual(["player"]);
    const table = deal("");
    for (const card of NATURAL.split(" ")) table.send({ type: "entered", reading: { type: "card", card } });
    expect(winners(table)).toEqual(["player"]);
  });

  test("when the sensor saw every card", () => {
    const table = deal(sensed(NATURAL), {}, { ...READER, ...SENSOR });
    expect([winners(table), winners(table.play("~witness")), table.all("check")]).toEqual([
      [],
      ["player"],
      [],
    ]);
  });

  test('but `check = "count"` asks all the same', () => {
    const table = deal(`${sensed(NATURAL)} ~witness`, { check: "count" }, { ...READER, ...SENSOR });
    expect([winners(table), winners(table.play("COUNT4"))]).toEqual([[], ["player"]]);
  });

  test("and so does a table whose sensor is switched off", () => {
    const table = deal("", {}, { ...READER, ...SENSOR });
    table.send({ type: "switch-sensor", on: false });
    expect(table.play(paced(NATURAL)).view.situation).toBe("count");
  });
});

describe("two different cards under 150 ms apart", () => {
  test.each(["text", "tags"])("are in doubt on a reader of %s, until each is passed again", (reader) => {
    const table = deal("D019S", {}, { reader }).play("+700 D01KH +149 D015D");
    expect(table.view.mistake).toMatchObject({ code: "collision", cards: ["KH", "5D"] });
    expect(table.play(paced(labelled("5D KH 2C"))).hands).toBe("9S KH | 5D 2C");
  });

  test.each([
    ["text", 150, "auto", "9S | 5D"],
    ["text", 0, "none", "9S | 5D"],
    ["tags", 0, "none", "## | ##"],
  ])("on %s, %i ms apart, with check %s, give %s", (reader, ms, check, hands) => {
    expect(deal("", { check }, { reader }).play(`D019S +${ms} D015D`).hands).toBe(hands);
  });

  test("take no result with a sensor, if the first of them ends the coup", () => {
    const table = deal(sensed("9S 5D KH 2C"), {}, { ...READER, ...SENSOR }).play("+100 8D ~witness");
    expect([winners(table), table.view.mistake.code]).toEqual([[], "collision"]);
  });
});

test("bets are paid, and the next ones open, only when the coup is final and no card waits", () => {
  const table = nightTable({ ...CHECKED, setup: READER });
  table.bet(1, "player", 100);
  table.play(paced(`${NATURAL} 8D`));
  expect([table.balances[0], table.bet(2, "player", 10)]).toEqual([1000, expect.any(String)]);
  table.play("COUNT5 ~hold");
  expect([table.balances[0], table.bet(2, "player", 10)]).toEqual([1100, expect.any(String)]);
  expect(table.play("[ok]").bet(2, "player", 10)).toBeUndefined();
});

describe("in a lesson", () => {
  const called = () => lessonTable("called", { ...CHECKED, setup: READER }).play(paced(NATURAL));
  const callAll = (table) => {
    for (let calls = 0; calls < 5 && table.view.situation === "learning"; calls++) table.play("+700 [draw]");
    return table;
  };

  test("the count follows the call of the winner, and only then is the coup graded", () => {
    const table = callAll(called());
    const before = table.state.classroom;
    expect(table.view.situation).toBe("count");
    expect(table.play("COUNT4").state.classroom).not.toEqual(before);
  });

  test("a coup whose count differs is not graded", () => {
    const table = called();
    const before = table.state.classroom;
    callAll(table).play("COUNT5");
    expect([table.view.notice.code, table.state.classroom]).toEqual(["not-graded", before]);
  });
});

test("no result of a reader's cards comes without a count, and a restart changes nothing", () => {
  let results = 0;
  const property = fc.property(anyGameSettings, anyCountedEvening, (settings, words) => {
    const table = new Table({ ...settings, check: "auto" }, { setup: READER });
    for (const word of words) {
      const before = table.all("result").length;
      table.play(word);
      if (table.all("result").length === before) continue;
      results++;
      const moves = table.all("move").map(({ move }) => move.command ?? move.type);
      const lastCard = moves.lastIndexOf("card");
      expect(moves.slice(lastCard).join()).toMatch(/count\d/);
    }
    const { layout, results: logged } = table.restarted().state.dealing.shoe;
    expect([layout.counted, logged]).toEqual([
      table.state.dealing.shoe.layout.counted,
      table.state.dealing.shoe.results,
    ]);
  });
  fc.assert(property, { seed: 21, numRuns: 400 });
  expect(results).toBeGreaterThan(40);
});
