import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_WAITING } from "../../host/core/dealing/evidence.ts";
import { CONTROLS, hintsFor } from "../../host/core/table/dealer/controls.ts";
import { MISREADS } from "../../host/present/i18n/en/dealing/misreads.ts";
import { PHRASES } from "../../host/present/i18n/languages.ts";
import { lcdCode } from "../../host/present/lcd/glyphs.ts";
import { pagesOf } from "../../host/present/lcd/pages.ts";
import { LCD_SIZES } from "../../host/present/lcd/sizes.ts";
import { soundOf } from "../../host/present/sound/sounds.ts";
import { anyCountedEvening, anyGameEvening, anyGameSettings, anySensedEvening } from "../rigs/evenings.js";
import { inputOf, LONG, lessonTable, NATURAL, READER, SENSOR, Table, TIE } from "../rigs/table.js";
import { bookOf } from "../rigs/tagged.js";

test.each([
  ["", "20x4", "en", ["P>             1st", "B", "Deal 1 of 4: Player", "Shoe 1  Coup 1"]],
  [
    "2S AD 2H 3C 7H",
    "20x4",
    "en",
    ["P 2♠ 2♥ 7♥   1 STAND", "B>A♦ 3♣      4 DRAW", "Card to BANKER", "Shoe 1  Coup 1"],
  ],
  [
    LONG,
    "20x4",
    "en",
    ["P 2♠ 2♥ 7♥   1 STAND", "B A♦ 3♣ 4♠   8 STAND", "BANKER WINS 8 over 1", "Shoe 1  Coup 1"],
  ],
  [
    "TS TD TH TC TS",
    "20x4",
    "nb",
    ["S 10♠10♥10♠  0 STÅ", "B>10♦ 10♣    0 TREKK", "Kort til BANK", "Sko 1  Runde 1"],
  ],
  ["TS AD 2H 3C", "16x2", "en", ["P>T♠2♥   2 DRAW", "B A♦3♣   4"]],
  [LONG, "16x2", "en", ["P 2♠2♥7♥ 1 STAND", "B A♦3♣4♠ 8 WINS"]],
  [TIE, "16x2", "nb", ["S 7♠Q♥   7 LIKT", "B 7♦J♣   7 LIKT"]],
])("after %j a %s LCD in %s shows one page", (script, size, language, page) => {
  expect(new Table().play(script).pages(size, language)).toEqual([page]);
});

test.each([
  [`${NATURAL} 8D`, ["Overdraw: 8♦", "OK:burn DRAW:reuse"], ["Overdraw: 8♦", "OK:burn DRAW:use"]],
  ["9S OK", ["BANKER needs a card", "Deal it, or UNDO"], ["BANKER is short", "Deal it, or UNDO"]],
  ["9S X9", ["Unknown card X9", "Pass the card again"], ["Unknown card X9", "Pass it again"]],
])("after %s the LCD says what happened and what mends it", (script, wide, narrow) => {
  const table = new Table({ decks: 1, holdSeconds: 3 }).play(script);
  expect(table.pages("20x4").map((page) => page.slice(2))).toEqual([wide]);
  expect(table.pages("16x2")).toEqual([narrow, [expect.stringMatching(/^P/), expect.stringMatching(/^B/)]]);
});

test("in a doubt the LCD shows each answer in turn", () => {
  const table = new Table({ decks: 1 }).play("TS TS");
  expect(table.pages("20x4").map((page) => page.slice(2))).toEqual([
    ["10♠ already dealt", "OK:use NEW:shuffled"],
    ["10♠ already dealt", "UNDO:no card"],
  ]);
  expect(table.pages("16x2").slice(0, 2)).toEqual([
    ["10♠ seen before", "OK:use NEW:shoe"],
    ["10♠ seen before", "UNDO:none"],
  ]);
});

test("every page fits its LCD in characters that it has, and every mistake names a button", () => {
  const seen = new Set();
  const check = (view) => {
    seen.add(view.situation);
    for (const phrases of Object.values(PHRASES)) {
      for (const size of Object.values(LCD_SIZES)) {
        const pages = pagesOf(view, phrases, size);
        const text = pages.flat().join("");
        const misfit = pages.find(
          (page) => page.length !== size.rows || page.some((row) => row.length !== size.columns),
        );
        const strange = [...text].filter(
          (character) => String.fromCharCode(lcdCode(character)) === "?" && character !== "?",
        );
        const helpless = view.mistake && !Object.values(phrases.buttons).some((name) => text.includes(name));
        if (misfit || strange.length > 0 || helpless)
          expect.fail(`Unfit to show:\n${pages.flat().join("|\n")}|`);
      }
    }
  };
  const property = fc.property(anyGameSettings, anyGameEvening, (settings, words) => {
    const table = new Table(settings, { setup: { remindSeconds: 1 } });
    for (const word of words) check(table.play(word).view);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
  const sensing = fc.property(anyGameSettings, anySensedEvening, (settings, words) => {
    const table = new Table(settings, { setup: SENSOR });
    for (const word of words) check(table.play(word).view);
  });
  fc.assert(sensing, { seed: 7, numRuns: 40 });
  const counting = fc.property(anyGameSettings, anyCountedEvening, (settings, words) => {
    const table = new Table({ ...settings, check: "auto" }, { setup: READER });
    for (const word of words) check(table.play(word).view);
  });
  fc.assert(counting, { seed: 7, numRuns: 60 });
  check(new Table({}, { setup: SENSOR }).play("AS 2S 3S").view);
  check(new Table().play("AS").restarted().view);

  const lessons = fc.property(
    fc.constantFrom("guided", "called", "silent"),
    anyGameSettings,
    anyGameEvening,
    (level, settings, words) => {
      const table = lessonTable(level, settings);
      for (const word of words) check(table.play(word === "UNDO" ? "[new]" : word).view);
    },
  );
  fc.assert(lessons, { seed: 8, numRuns: 60 });

  // Every item of every menu, and the first page of what each leads to.
  const walk = (script) => {
    const table = new Table({}, { book: bookOf(7, 2) }).play(script);
    check(table.view);
    const { overlay } = table.view;
    if (overlay?.type !== "menu" && table.view.situation !== "finding") return;
    for (const index of overlay?.items.keys() ?? [0]) {
      const there = `${script}${" [new]".repeat(index)}`;
      check(new Table({}, { book: bookOf(7, 2) }).play(there).view);
      if (index === 0 || script === "[long-new]") walk(`${there} [ok]`);
    }
  };
  walk("[long-new]");
  const { view } = new Table().play("AS X9");
  check({ ...view, situation: "offer", overlay: { type: "decks-question", decks: 12 } });
  for (const url of ["http://192.168.100.100:8089/", "http://10.0.0.2:80/"])
    check({ ...view, situation: "address", overlay: { type: "address" }, pagesUrl: url });
  check({
    ...new Table({ game: "chemin-de-fer" }).play("2S KD 3H 3C").view,
    chooser: "Zoë Ærø 🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲",
  });
  // Every card of an enrolment, with its questions, and then of a check in which each is called wrong.
  const tagged = new Table({}, { book: { order: "suits", tags: new Map() } });
  const passAll = (presses) => {
    for (const uid of bookOf(7, 1).tags.keys())
      for (const word of [uid, ...presses]) check(tagged.play(word).view);
  };
  tagged.send({ type: "enrol-deck", deck: 99, confirm: true });
  passAll(["[ok]"]);
  tagged.play("[new]").send({ type: "check-deck" });
  passAll(["[stand]", "AABBCCDD", "[draw]", "[ok]"]);
  expect([...seen].sort()).toEqual(Object.keys(CONTROLS).sort());

  const items = ["D99TH", "TH", "A-VERY-LONG-FOREIGN-CODE-0123456789"];
  const details = {
    text: items[2],
    cards: ["TH", "TD"],
    repair: "undo",
    card: "TH",
    meaning: { deck: 99, card: "TH" },
    from: { deck: 99, card: "TH" },
    untagged: { deck: 99, card: "TH" },
    count: 52,
    missing: [{ command: "stand" }],
    decks: 12,
    enrolled: 11,
    number: 63,
    url: "http://192.168.100.100:8089/",
    right: 1000,
    asked: 1000,
    verdict: "unfinished",
    report: { cards: 1000, decks: 12, missing: items, doubled: items, foreign: items.toReversed() },
    dispute: { ours: null, shoe: { winner: "tie" } },
  };
  for (const code of Object.keys(PHRASES.en.notices)) check({ ...view, notice: { code, ...details } });
  const cards = Array(MOST_WAITING).fill("TH");
  check({ ...view, notice: { code: "extras-burned", cards } });
  for (const code of ["unread-card", "collision", "stray-card", "impossible-card", "overdraw"]) {
    const mistake = { code, count: cards.length, cards, hand: "banker", waiting: 0 };
    check({ ...view, mistake, hints: hintsFor("doubt", mistake) });
  }
  for (const cause of Object.keys(MISREADS))
    check({ ...view, notice: { code: "unknown-card", ...details, cause } });
  check({ ...view, notice: { code: "garbled-read", wrongBaud: true } });
  check({
    ...view,
    troubles: Object.keys(PHRASES.en.lcd.troubles),
    shoe: 99_999,
    coupNumber: 120,
    notice: null,
    blind: true,
  });
});

test("the burn is counted down, and the end of the shoe is called", () => {
  const table = new Table({ burn: "first-card" });
  expect(table.pages("16x2")).toEqual([["BURN: turn one", "STAND:skip burn"]]);
  expect(table.play("2S").pages()).toEqual([
    ["BURN 2 more", "Burned 2♠", "STAND:skip burn", "Shoe 1  Coup 1"],
  ]);
  expect(table.play("3S 4S CUT").pages()[0][3]).toBe("LAST COUP");
  expect(table.play(NATURAL).pages()[0].slice(2)).toEqual(["PLAYER WINS 9 over 7", "Shoe over: SHUFFLE"]);
});

test("each accepted card clicks, a repeat read does not, and a mistake alerts", () => {
  const table = new Table({ holdSeconds: 3 });
  const sounds = ["D019S", "D019S", "5D", "KH", "2C", "8D"].map((word) => soundOf(table.send(inputOf(word))));
  expect(sounds).toEqual(["click", null, "click", "click", "result", "alert"]);
});
