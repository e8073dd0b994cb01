import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardsInOrder } from "../../../host/core/tags/orders.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { speechOf } from "../../../host/present/sound/speech.ts";
import { inputOf, Table } from "../../rigs/table.js";
import { uidOf } from "../../rigs/tagged.js";

const PILE = cardsInOrder("suits");
const [SPADES, HEARTS] = [PILE.slice(0, 13), PILE.slice(13, 26)];
/** The tags that are really on these cards. */
const tagsOn = (cards, deck = 1) => cards.map((card) => uidOf(`D0${deck}${card}`)).join(" ");
const pass = (faces) => tagsOn(faces.split(" "));
/** The book that is right for these cards. */
const truth = (cards, deck = 1) => new Map(cards.map((card) => [tagsOn([card], deck), { deck, card }]));
const wholeDeck = (deck, yes = "[ok]") =>
  [0, 13, 26, 39].map((first) => `${tagsOn(PILE.slice(first, first + 13), deck)} ${yes}`).join(" ");
/** What a restart would find. */
const saved = (table) => table.all("save-tags").at(-1).book;

function enrolling(book, request = {}) {
  const table = new Table({}, { book });
  table.send({ type: "enrol-deck", order: "suits", confirm: true, ...request });
  return table;
}

describe("enrolment", () => {
  test("asks after each suit, and names the card that was passed last", () => {
    const table = enrolling().play(tagsOn(SPADES));
    expect(table.pages()).toEqual([["Was that card K♠?", "Look at its face", "OK:yes UNDO:no", "NEW:exit"]]);
    expect(table.pages("16x2", "nb")[0]).toEqual(["Var kortet K♠?", "OK:ja ANGRE:nei"]);
    expect(table.play("[ok]").view).toMatchObject({ next: { card: "AH" }, done: 13 });
    expect(saved(table).tags).toEqual(truth(SPADES));
  });

  test("after two cards stuck together, a no forgets that suit and no other", () => {
    const shifted = [...HEARTS.filter((card) => card !== "5H"), "AD"];
    const table = enrolling().play(`${tagsOn(SPADES)} [ok] ${tagsOn(shifted)} [undo]`);
    expect(saved(table).tags).toEqual(truth(SPADES));
    expect(table.pages()).toEqual([
      ["Pass A♥, Deck 1", "###........... 14/52", "Sort the suit again", "Begin with A♥"],
    ]);
    expect(saved(table.play(`${tagsOn(HEARTS)} [ok]`)).tags).toEqual(truth([...SPADES, ...HEARTS]));
  });

  test("a card that is passed twice takes one place", () => {
    const table = enrolling().play(pass("AS 2S 2S 3S 2S"));
    expect(table.view).toMatchObject({ next: { card: "4S" }, notice: { code: "tag-taken" } });
    table.play(`${tagsOn(SPADES.slice(3))} ${pass("KS")}`);
    expect(table.view).toMatchObject({ activity: "suit-question", notice: null });
  });

  test("a tag that comes while the question is open is not taken, and the question stays in sight", () => {
    const table = enrolling().play(`${tagsOn(SPADES)} ${pass("AH")}`);
    expect(table.pages().map((page) => page.slice(2))).toEqual([
      ["Card not taken", "Answer first"],
      ["OK:yes UNDO:no", "NEW:exit"],
    ]);
    expect(table.play("[ok]").view.next.card).toBe("AH");
    expect(saved(table).tags).toEqual(truth(SPADES));
  });

  test("a double tap on no leaves the confirmed suit whole", () => {
    const table = enrolling().play(`${tagsOn(SPADES)} [ok] ${tagsOn(HEARTS)} [undo] [undo] [undo]`);
    expect([table.view.next.card, saved(table).tags]).toEqual(["AH", truth(SPADES)]);
  });

  test("a double tap on yes answers nothing else, not even the offer after the last suit", () => {
    const table = enrolling().play(wholeDeck(1, "[ok] [ok]"));
    expect(table.pages()).toEqual([["Deck 1 is done", "NEW:done DRAW:next", "", ""]]);
    expect([saved(table).tags, table.all("save-config")]).toEqual([truth(PILE), []]);
    expect(table.play("[new]").pages()[0][0]).toBe("Play with 1 deck?");
  });

  test("after a restart in mid-suit, a no also forgets that suit's tags from before", () => {
    const before = enrolling().play(`${tagsOn(SPADES)} [ok] ${pass("AH 3H 4H")}`);
    const table = enrolling(saved(before));
    expect(table.view).toMatchObject({ next: { card: "4H" }, done: 16 });
    table.play(`${tagsOn([...HEARTS.slice(4), "AD"])} [undo]`);
    expect([table.view.next.card, saved(table).tags]).toEqual(["AH", truth(SPADES)]);
  });

  test.each(["", "[new]", "~job"])("a run that stops at the question (%j) asks it again", (stop) => {
    const table = enrolling(saved(enrolling().play(`${tagsOn(SPADES)} ${stop}`)));
    expect(table.play(pass("KS")).view.named).toEqual({ deck: 1, card: "KS" });
    expect(table.play("[ok] [new]").view.notice.count).toBe(1);
  });

  test("with the king skipped it asks about the queen, and a later no forgets only the king", () => {
    const table = enrolling().play(`${tagsOn(SPADES.slice(0, 12))} [stand]`);
    expect(table.view.named.card).toBe("QS");
    table.play(`[ok] ${tagsOn(HEARTS)} [ok] ${"[stand] ".repeat(26)} [new]`);
    const later = enrolling(saved(table)).play(`${"[stand] ".repeat(26)} ${pass("KS")} [undo]`);
    expect(later.state.book.tags).toEqual(truth([...SPADES.slice(0, 12), ...HEARTS]));
  });

  test.each([
    ["asked for at the start", { decks: 2 }, `${wholeDeck(1)} ${wholeDeck(2)} [new]`],
    ["added from the panel", {}, `${wholeDeck(1)} [draw] [draw] ${wholeDeck(2)} [new]`],
    ["with no questions", { decks: 2, confirm: undefined }, `${wholeDeck(1, "")} ${wholeDeck(2, "")}`],
  ])("takes a second deck, %s", (_, request, script) => {
    const table = enrolling(undefined, request).play(script);
    expect(saved(table).tags).toEqual(new Map([...truth(PILE), ...truth(PILE, 2)]));
    expect(table.view.notice).toEqual({ code: "enrolled", count: 104, missing: [], offer: 2 });
  });

  test("a second deck gets an unused number, and its own count", () => {
    const book = { order: "suits", tags: truth(PILE, 2) };
    const table = enrolling(book, { decks: 2 }).play(`${wholeDeck(1)} ${tagsOn(["AS"], 3)}`);
    expect(table.view).toMatchObject({ next: { deck: 3, card: "2S" }, done: 1, total: 52 });
  });
});

/** A check of a deck in which the tag on each of these cards names another. */
function checking(misnamed) {
  const tags = new Map(PILE.map((card) => [pass(card), { deck: 1, card: misnamed[card] ?? card }]));
  const table = new Table({}, { book: { order: "suits", tags } });
  table.send({ type: "check-deck" });
  return table;
}

describe("the deck check", () => {
  const SWAP = { "5H": "6H", "6H": "5H" };

  test("names each card large", () => {
    const table = checking({}).play(pass("AS TH"));
    expect(table.pages()).toEqual([
      ["♥  ♥♥          10♥/1", "♥ ♥  ♥        Card 2", "♥ ♥  ♥       OK:done", "♥  ♥♥    STAND:wrong"],
    ]);
    expect(table.pages("16x2")).toEqual([["TEN OF HEARTS", "2    STAND:wrong"]]);
  });

  test("mends two swapped tags from the panel, and a double tap on yes does not end it", () => {
    const table = checking(SWAP).play(`${tagsOn(PILE.slice(0, 18))} [stand] [stand] [ok] [ok]`);
    expect(table.pages()[0].slice(2)).toEqual(["Corrected: 5♥", "Pass 6♥ too"]);
    expect(table.play(pass("6H")).pages()[0][0]).toBe("Is this card 6♥?");
    table.play(`[ok] [ok] ${tagsOn(PILE.slice(19))} [ok]`);
    expect(saved(table).tags).toEqual(truth(PILE));
    expect(table.view.notice.report).toEqual({ cards: 52, decks: 1, missing: [], doubled: [], foreign: [] });
  });

  test.each([
    ["before the other card is passed", "[stand] 5H [new]"],
    ["before the card is named", "[stand] ~job"],
  ])("if it ends %s, no tag keeps the name that was called wrong, and the report says so", (_, script) => {
    const table = checking(SWAP).play(`${pass("5H")} ${script}`);
    expect([...saved(table).tags.values()].map(({ card }) => card)).not.toContain("6H");
    expect(table.view.notice.report.untagged).toEqual(["D016H"]);
    expect(table.pages().at(-1).slice(2)).toEqual(["To enrol: 1", "6♥/1"]);
  });

  test("a wrong by mistake is taken back, and takes no card meanwhile", () => {
    const table = checking({}).play(`${pass("AS")} [stand] ${pass("2S")}`);
    expect(table.view.notice.code).toBe("answer-first");
    table.play("[draw] [new] [undo] [undo]");
    expect([table.view.count, saved(table).tags]).toEqual([1, truth(PILE)]);
  });

  test.each(["", "D01AS", "AABBCCDD"])("after %j there is no tag to mend", (code) => {
    const table = checking({}).play(`${code} [stand]`);
    expect([table.view.notice.code, table.all("save-tags")]).toEqual(["cannot-mend", []]);
  });

  test("one pass puts any muddle of tags right", () => {
    const muddles = fc.shuffledSubarray(PILE, { minLength: 2 });
    const property = fc.property(muddles, (ring) => {
      const table = checking(Object.fromEntries(ring.map((card, place) => [card, ring.at(place - 1)])));
      for (const card of PILE) {
        if (table.play(pass(card)).view.activity === "checking" && table.view.last.card !== card)
          table.play("[stand]");
        if (table.view.activity === "naming") table.send({ type: "name-card", card });
      }
      expect(table.state.book.tags).toEqual(truth(PILE));
      expect(table.play("[new]").view.notice.report).toMatchObject({ cards: 52, missing: [], doubled: [] });
    });
    fc.assert(property, { seed: 12, numRuns: 25 });
  });
});

test.each([
  ["en", ["queen of hearts", null, "Unknown card", "Something is wrong with the deck. Read the list.", ""]],
  ["nb", ["hjerter dame", null, "Ukjent kort", "Noe er galt med stokken. Les listen.", ""]],
])("in %s the voice names each new card of a check, and no card that is dealt", (language, said) => {
  const table = checking({});
  const hear = (word) => {
    const events = table.send(inputOf(word));
    return speechOf(table.view, events, PHRASES[language]);
  };
  expect([pass("QH"), pass("QH"), "AABBCCDD", "[ok]", pass("AS")].map(hear)).toEqual(said);
});
