import { describe, expect, test } from "vitest";
import { RULES_VERSION } from "../../../host/core/dealing/announcements.ts";
import { changeSettings } from "../../../host/core/dealing/dealing.ts";
import { replayShoe, resume } from "../../../host/core/dealing/replay.ts";
import { seenCards } from "../../../host/core/dealing/shoe.ts";
import { loose, NATURAL, SETTINGS, Table, TIE } from "../../rigs/table.js";

const closings = (events) => events.filter(({ type }) => type === "closed").map(({ reason }) => reason);
const moves = (table) => table.all("move").map(({ move }) => move);

describe("a shoe is closed", () => {
  test.each([
    [`${NATURAL} NEW`, ["dealer"]],
    [`CUT ${NATURAL} NEW`, ["finished"]],
    [`CUT ${NATURAL} AS`, ["finished"]],
    [`CUT ${NATURAL} OK`, []],
    ["NEW", []],
  ])("after %s with the reasons %j", (words, reasons) => {
    expect(closings(new Table().play(words).events)).toEqual(reasons);
  });

  test("and the next one has no burn if its first cards lie in the hands", () => {
    const table = new Table({ decks: 1, burn: 1 }).play(`4H ${NATURAL} AS 9S NEW`);
    expect([table.hands, table.log.opening.settings.burn]).toEqual(["AS | 9S", "none"]);
  });
});

describe("new settings", () => {
  const changed = (words, changes) =>
    changeSettings(new Table().play(words).state.dealing, { ...SETTINGS, ...changes });

  test("leave no record in an untouched shoe", () => {
    const { dealing, announced } = changed("", { decks: 1 });
    expect([dealing.shoe.number, dealing.shoe.settings.decks, announced]).toEqual([1, 1, []]);
  });

  test("close a shoe that has other decks", () => {
    const { dealing, announced } = changed(NATURAL, { decks: 1 });
    expect([dealing.shoe.number, closings(announced)]).toEqual([2, ["settings-changed"]]);
  });

  test("reach the open shoe at once, but for the burn", () => {
    const { dealing, announced } = changed(NATURAL, { confirm: true, burn: 3 });
    expect(dealing).toMatchObject({
      settings: { burn: 3 },
      shoe: { number: 1, settings: { confirm: true, burn: "none" } },
    });
    expect(announced).toMatchObject([{ move: { type: "restart" } }]);
  });

  test("do not turn the cards of a coup that has begun", () => {
    const table = new Table({ faceDown: true }).play("9S 5D").restarted({ faceDown: false });
    expect(table.play("KH 2C").hands).toBe("## ## | ## ##");
    expect(table.play("AS").view.mistake).toEqual({ code: "overdraw", cards: [null], canReuse: false });
  });

  test("decide when the next coup's cards are judged, and not the open coup's", () => {
    const secret = { game: "chemin-de-fer", faceDown: true, decks: 1 };
    const mistakeAfter = (before, after) =>
      new Table(secret).play(before).restarted({ faceDown: false }).play(after).view.mistake?.code;
    expect(mistakeAfter("9S", "9S")).toBeUndefined();
    expect(mistakeAfter(`${NATURAL} OK`, "9S")).toBe("impossible-card");
  });
});

test.each([
  ["OK at an empty table", {}, "", "OK"],
  ["a second OK", {}, `${NATURAL} OK`, "OK"],
  ["a second CUT", {}, "9S CUT", "CUT"],
  ["DRAW in punto banco", {}, "9S", "DRAW"],
  ["STAND in punto banco", {}, "9S", "STAND"],
  ["DRAW after the result", {}, NATURAL, "DRAW"],
  ["DRAW while an impossible card waits", { decks: 1, holdSeconds: 3 }, `${NATURAL} AS 9S`, "DRAW"],
  ["STAND while an impossible card waits in the burn", { decks: 1, burn: 3 }, "9S 9S", "STAND"],
  ["the sweep in mid-coup", {}, "9S", "~sweep"],
])("%s does nothing, and is not stored", (_, settings, before, word) => {
  const table = new Table(settings).play(before);
  const [events, { dealing }] = [[...table.events], table.state];
  table.play(word);
  expect([table.events, table.state.dealing]).toEqual([events, dealing]);
});

test("a restart with the same settings is not stored", () => {
  expect(moves(new Table().play(NATURAL).restarted())).toEqual([]);
});

test("the cut card names the last coup", () => {
  expect(new Table().play("9S CUT").all("cut")).toEqual([{ type: "cut", lastCoup: 2 }]);
});

test("a burn that is skipped before its first card takes no card from the shoe", () => {
  expect(new Table({ burn: "first-card" }).play("STAND").view).toMatchObject({ burn: null, cardsLeft: 416 });
});

test("a deck without suits has four of each rank", () => {
  const mistakeAfter = (cards) => new Table({ decks: 1, suits: false }).play(cards).view.mistake;
  expect(mistakeAfter("7S 7S 7S 7S")).toBeNull();
  expect(mistakeAfter("7S 7S 7S 7S 7S")).toEqual(loose("impossible-card", ["7"]));
});

test.each([
  [{}, `AS BURN ${NATURAL} 7S`, "AS 9S 5D KH 2C"],
  [{}, NATURAL, NATURAL],
  [{ faceDown: true }, `AS BURN ${NATURAL} OK 7S`, "9S KH 5D 2C"],
  [{ reshuffle: "any-time" }, NATURAL, ""],
])("with %j and %s, the room knows that these cards are out: %s", (settings, words, seen) => {
  expect(seenCards(new Table(settings).play(words).state.dealing.shoe).join(" ")).toBe(seen);
});

describe("a replay", () => {
  const { log } = new Table().play(`${NATURAL} UNDO 2C ${TIE}`);
  const withEntries = (entries) => ({ ...log, entries });
  const lastResult = log.entries.at(-1);
  const endingWith = (...last) => withEntries([...log.entries.slice(0, -1), ...last]);

  test("agrees with what was stored", () => {
    expect(replayShoe(log).difference).toBeNull();
  });

  test("finds a result too few, and one too many", () => {
    expect(replayShoe(endingWith()).difference).toEqual({ stored: null, replayed: lastResult });
    expect(replayShoe(endingWith(lastResult, lastResult)).difference).toEqual({
      stored: lastResult,
      replayed: null,
    });
  });

  test.each([
    { id: 9 },
    { shoe: 9 },
    { coup: 9 },
    { winner: "banker" },
    { hands: { ...lastResult.hands, player: { cards: ["7H", "QH"], total: 7 } } },
  ])("finds a result that was stored with %j", (changes) => {
    const stored = { ...lastResult, ...changes };
    expect(replayShoe(endingWith(stored)).difference).toEqual({ stored, replayed: lastResult });
  });

  test("finds that another result was retracted", () => {
    const entries = log.entries.map((entry) => (entry.type === "retracted" ? { ...entry, id: 9 } : entry));
    expect(replayShoe(withEntries(entries)).difference.stored).toEqual({ type: "retracted", id: 9 });
  });

  test.each([
    ["cannot be read", { shoe: 1, nextResultId: 4 }, ["records-lost"]],
    ["gives other results", endingWith({ ...lastResult, winner: "banker" }), ["replays-differently"]],
    [
      "has other rules",
      { ...log, opening: { ...log.opening, rules: RULES_VERSION + 1 } },
      ["replays-differently"],
    ],
    ["was closed", endingWith(lastResult, { type: "closed", reason: "dealer" }), []],
  ])("does not go on with a shoe that %s", (_, stored, reasons) => {
    const { dealing, announced } = resume(stored, SETTINGS);
    expect(dealing.shoe).toMatchObject({ number: 2, nextResultId: 4, discards: [] });
    expect(announced).toEqual(reasons.map((reason) => ({ type: "closed", reason })));
  });
});

test("the burn counts down, and a card that is read twice is burned once", () => {
  const table = new Table({ burn: 3 }).play("D01AS D012S D01AS D013S D013S");
  expect(table.all("burned").map(({ card, left }) => `${card} ${left}`)).toEqual(["AS 2", "2S 1", "3S 0"]);
  expect([table.all("mistake"), table.hands]).toEqual([[], "|"]);
  expect(table.play("D012S").view.mistake).toEqual(loose("impossible-card", ["2S"]));
});

test("a shoe that may be reshuffled knows the held coup's cards, and ends at its cut card", () => {
  const table = new Table({ reshuffle: "any-time", decks: 1, holdSeconds: 3 }).play(`CUT ${NATURAL} 9S`);
  expect([table.view.mistake.code, table.view.ending]).toEqual(["impossible-card", "shuffle"]);
});
