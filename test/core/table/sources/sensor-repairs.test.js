import { describe, expect, test } from "vitest";
import { MOST_LOOSE } from "../../../../host/core/dealing/evidence.ts";
import { feltOf } from "../../../../host/core/dealing/layout.ts";
import { timeoutsOf } from "../../../../host/core/table/timeouts.ts";
import { loose, NATURAL, SENSOR, sensed, Table } from "../../../rigs/table.js";
import { bookOf, uidOf } from "../../../rigs/tagged.js";

const BOOK = bookOf(7, 1);
const played = (words, settings) => new Table(settings, { setup: SENSOR, book: BOOK }).play(words);
const mistakeOf = (table) => table.view.mistake?.code ?? null;
const stages = (table) => feltOf(table.state.dealing.shoe).waiting.map(({ left }) => left);

describe("strays", () => {
  test.each([
    ["AS 2S 3S UNDO", ["AS", "2S"]],
    ["AS 2S BURN", ["AS"]],
    ["AS DRAW", ["AS"]],
    ["D01AS D012S D01AS", ["AS", "2S"]],
  ])("after %s are %j, and none is dealt", (words, cards) => {
    const table = played(words);
    expect([table.view.mistake, table.hands]).toEqual([loose("stray-card", cards), "|"]);
  });

  test.each([
    ["AS 2S", 0],
    ["AS 2S 3S 4S", 1],
    ["AS 2S UNDO 3S", 0],
    ["AS 2S UNDO 3S 4S", 1],
    [`${sensed("D01KS D01QS D019S D01JS D012S")} AS 2S 3S D01KS`, 1],
  ])("after %s the sensor has been called dead %i times", (words, times) => {
    const notices = played(words).all("notice");
    expect(notices.filter(({ notice }) => notice.code === "sensor-dead")).toHaveLength(times);
  });

  test("are kept up to a limit", () => {
    expect(played("AS ".repeat(MOST_LOOSE + 1)).view.mistake.cards).toHaveLength(MOST_LOOSE);
  });

  test("do not take a place that was opened after the first of them", () => {
    const table = played("AS SENSED ~sensor");
    expect([table.play("OK").hands, mistakeOf(table)]).toEqual(["AS | ##", "unread-card"]);
  });

  test("take the empty place that was open when they came", () => {
    const table = played(`${sensed("D019S D015D D01KH D012C ?")} D019S OK`);
    expect([table.hands, mistakeOf(table)]).toEqual(["9S |", null]);
  });

  test("lose only the card that is inserted", () => {
    const table = played(`${sensed("9S 5D")} AS 2S`);
    table.send({ type: "insert", card: "AS", at: 1 });
    expect(table.view.mistake.cards).toEqual(["2S"]);
  });
});

describe("cards that were taken back", () => {
  test.each([
    [`${sensed("D019S D015D")} UNDO D015D`, "9S | 5D", null],
    [`${sensed("D019S D015D")} UNDO 5D`, "9S | 5D", null],
    [`${sensed("D019S D015D")} UNDO D025D`, "9S |", "stray-card"],
    [`${sensed("9S 5D")} UNDO 9S`, "9S |", "stray-card"],
    [`${sensed("9S 5D")} BURN 5D`, "9S |", "stray-card"],
    [`${sensed("9S ? KH")} VOID KH`, "|", "stray-card"],
    [`${sensed("9S 5D")} UNDO ${sensed("KH")} 5D`, "9S | KH", "stray-card"],
    [`${sensed("9S 5D")} REDO ${sensed("9S")} 5D`, "9S | 5D", null],
    [`${sensed("9S 5D")} REDO ${sensed("9S")} 9S`, "9S |", "stray-card"],
    [`${sensed("9S 5D")} UNDO ${sensed("?")} KH 5D`, "9S 5D | KH", null],
    [`${sensed("9S ? KH")} UNDO UNDO KH`, "9S | KH", null],
  ])("need no sensing, and others do: %s", (words, hands, mistake) => {
    const table = played(words);
    expect([table.hands, mistakeOf(table)]).toEqual([hands, mistake]);
  });

  test("are forgotten at the next card by a table without a sensor", () => {
    expect(new Table().play("9S UNDO 2C").state.dealing.shoe.layout.deal).toMatchObject([{ card: "2C" }]);
  });
});

describe("a coup that is given up", () => {
  test.each(["redo", "void"])(
    "by %s before its first card is read leaves the last result alone",
    (repair) => {
      const table = played(`${sensed(`${NATURAL} ? AS`)} ${repair.toUpperCase()}`);
      expect(table.view).toMatchObject({
        result: { id: 1 },
        mistake: null,
        notice: { code: "repaired", repair, card: null },
      });
    },
  );

  test.each(["REDO", "VOID"])("by %s loses an impossible card, and the places behind it", (word) => {
    for (const before of ["", "AS"]) {
      const table = played(`${sensed(`${NATURAL} ${before} 9S ? 3H`)} ${word}`, { decks: 1 });
      expect([mistakeOf(table), stages(table), table.all("retracted")]).toEqual([null, [], []]);
    }
  });

  test("keeps its cut card", () => {
    expect(played(`${sensed("9S ?")} SENSED CUT REDO`).view.ending).toBe("last");
  });

  test.each([
    ["9S ? KH", "|"],
    [`${NATURAL} ? KH`, "## | KH"],
  ])("by NEW after %s leaves the new shoe with %s", (cards, hands) => {
    const table = played(`${sensed(cards)} NEW`);
    expect([table.view.shoe, table.hands]).toEqual([2, hands]);
  });
});

describe("the cut card", () => {
  test("fills the oldest empty place", () => {
    const table = played(`${sensed("? 5D ?")} CUT`);
    expect([table.hands, table.view.ending]).toEqual(["5D | ##", "last"]);
  });

  test("waits behind an impossible card", () => {
    const table = played(`${sensed("9S 9S 5D")} CUT`, { decks: 1 });
    expect([table.view.ending, table.play("OK").view.ending]).toEqual([null, "one-more"]);
  });

  test("is not counted when a card is inserted", () => {
    const table = played(`${sensed("9S ?")} SENSED CUT ${sensed("?")}`);
    expect(table.send({ type: "insert", card: "KH", at: 3 })).toContainEqual({ type: "placed" });
    expect(table.hands).toBe("9S KH | ##");
  });
});

test("a card that waits behind an unread one is announced, and no other is", () => {
  expect(played(sensed("9S ? KH")).all("placed")).toHaveLength(1);
});

test("each unread card alerts once", () => {
  expect(
    played(sensed("? 5D ?"))
      .all("mistake")
      .map(({ mistake }) => mistake.count),
  ).toEqual([1, 2]);
});

test.each([
  ["STAND", {}, "9S ? KH"],
  ["OK", {}, "9S ? KH"],
  ["DRAW", { burn: 2 }, "? KH"],
])("%s with %j leaves an empty place as it is", (word, settings, cards) => {
  const table = played(sensed(cards), settings);
  const { dealing } = table.state;
  expect(table.play(word).state.dealing).toBe(dealing);
});

test("an impossible card is named before a later unread one", () => {
  expect(mistakeOf(played(sensed("9S 9S ?"), { decks: 1 }))).toBe("impossible-card");
});

test("no gap is opened while a place is empty", () => {
  const { view } = played(`${sensed("9S")} SENSED [long-draw]`);
  expect([view.overlay, view.notice]).toEqual([null, { code: "nothing-to-repair" }]);
});

describe("the sensor's edges", () => {
  /** Each number is how long the sensor was clear, and then covered, and so on. */
  function pulsed(...times) {
    const table = played("");
    for (const [index, ms] of times.entries()) table.send({ type: "sensor", covered: index % 2 === 0, ms });
    return table;
  }

  test.each([
    [[10], ["awaited"]],
    [
      [900, 200, 900, 200, 50],
      ["awaited", "awaited"],
    ],
    [[900, 200, 50, 200], ["awaited"]],
  ])("%j leave the places %j", (times, expected) => {
    expect(stages(pulsed(...times))).toEqual(expected);
  });

  test("do not give a late place a new window", () => {
    const table = pulsed(900, 200).play("~sensor");
    table.send({ type: "sensor", covered: true, ms: 50 });
    table.send({ type: "sensor", covered: false, ms: 50 });
    expect(stages(table)).toEqual(["sensed"]);
  });

  test("open one place if the cover is reported twice", () => {
    const table = pulsed(900);
    table.send({ type: "sensor", covered: true, ms: 900 });
    expect(stages(table)).toEqual(["awaited"]);
  });

  test("call it stuck only while it is covered and switched on", () => {
    const stuckAfter = ({ state, setup }) => timeoutsOf(state, setup).get("stuck")?.seconds;
    const switchedOff = pulsed(900);
    switchedOff.send({ type: "switch-sensor", on: false });
    expect([pulsed(900), pulsed(900, 200), switchedOff].map(stuckAfter)).toEqual([10, undefined, undefined]);
    expect(pulsed(900, 200).play("~stuck").view.troubles).toEqual([]);
  });

  test("mean nothing at a table without a sensor", () => {
    const table = new Table();
    table.send({ type: "sensor", covered: true, ms: 900 });
    expect(timeoutsOf(table.state, table.setup).size).toBe(0);
  });
});

test("with the sensor switched off, the cards that were read move up", () => {
  const table = played(sensed("9S ? KH"));
  expect(table.send({ type: "switch-sensor", on: true })).toEqual([]);
  table.send({ type: "switch-sensor", on: false });
  expect([table.hands, mistakeOf(table)]).toEqual(["9S | KH", null]);
});

describe("a collision", () => {
  function collide(table, ...labels) {
    return table.send({ type: "collision", uids: labels.map((label) => uidOf(label)) });
  }

  test("takes back a card that was just read, with one alert and a place for each card", () => {
    const table = played("");
    table.clock = 5000;
    const events = collide(table.play(sensed("D019S D015D")), "D015D", "D01KH");
    expect(events.flatMap(({ notice, mistake }) => (notice ?? mistake)?.code ?? [])).toEqual(["collision"]);
    expect(table.hands).toBe("9S ## | ##");
  });

  test("leaves a card that was read long ago, although another was just read", () => {
    const table = played(sensed("D019S"));
    table.clock = 5000;
    collide(table.play("D01AS"), "D019S", "D01KH");
    expect([table.hands, table.view.mistake.cards]).toEqual(["9S |", ["AS"]]);
  });
});

describe("an unread card after the result", () => {
  const HOLD = { holdSeconds: 3 };

  test.each([
    ["within the hold is an overdraw, so VOID strikes that coup", "", 1],
    ["after the hold begins a coup, so VOID leaves the result", "~hold", 0],
  ])("%s", (_, pause, retracted) => {
    const words = `${sensed(NATURAL)} ${pause} ${sensed("?")}`;
    expect(played(`${words} VOID`, HOLD).all("retracted")).toHaveLength(retracted);
  });
});
