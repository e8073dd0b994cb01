import { describe, expect, test } from "vitest";
import { isWarning } from "../../../host/core/table/notices.ts";
import { timeoutsOf } from "../../../host/core/table/timeouts.ts";
import { cardsInOrder } from "../../../host/core/tags/orders.ts";
import { Table } from "../../rigs/table.js";
import { bookOf, uidOf } from "../../rigs/tagged.js";

const [NEW_TAG, OTHER_TAG] = ["AA11BB22", "CC33DD44"];
const ONE_DECK = bookOf(7, 1);
const ACE = uidOf("D01AS");
const ENROL = { type: "enrol-deck", order: "suits" };

function tableAt(request, book = ONE_DECK, settings = {}) {
  const table = new Table(settings, { book });
  table.send(request);
  return table;
}

function withTags(book, tags) {
  return { ...book, tags: new Map([...book.tags, ...Object.entries(tags)]) };
}

function without(book, ...labels) {
  const missing = labels.map((label) => uidOf(label));
  return { ...book, tags: new Map([...book.tags].filter(([uid]) => !missing.includes(uid))) };
}

const command = (table, name) => table.send({ type: "job-command", command: name });
const lastJobEvent = (table) => table.all("job").at(-1);

describe("a tag that may be noise", () => {
  const unsure = (uid) => ({ type: "tag", uid, unsure: true });

  test.each([unsure(NEW_TAG), { type: "tag-confirmed", uid: NEW_TAG }])("is taken after %j", (second) => {
    const table = tableAt(ENROL);
    expect(table.send(unsure(NEW_TAG))).toEqual([{ type: "job", read: false }]);
    expect(table.view).toMatchObject({ again: true, done: 0 });
    table.send(second);
    expect(table.view).toMatchObject({ again: false, done: 1 });
    expect(table.state.book.tags.get(NEW_TAG)).toEqual({ deck: 2, card: "AS" });
  });

  test.each([unsure(OTHER_TAG), { type: "tag-confirmed", uid: OTHER_TAG }])(
    "is not taken after %j",
    (second) => {
      const table = tableAt(ENROL);
      table.send(unsure(NEW_TAG));
      table.send(second);
      expect(table.view).toMatchObject({ again: true, done: 0 });
    },
  );

  test("is forgotten when another code comes", () => {
    const table = tableAt(ENROL);
    table.send(unsure(NEW_TAG));
    expect(table.play(ACE).view).toMatchObject({ activity: "enrolling", again: false });
  });

  test("counts at once if it is enrolled, and its second read is ignored", () => {
    const table = new Table({}, { book: ONE_DECK });
    table.send(unsure(ACE));
    expect([table.send({ type: "tag-confirmed", uid: ACE }), table.hands]).toEqual([[], "AS |"]);
  });
});

describe("every job", () => {
  const REQUESTS = [ENROL, { type: "find-card" }, { type: "check-deck" }];

  test.each(REQUESTS)("%j begins, and ends at the word NEW or after ten minutes", (request) => {
    const table = tableAt(request);
    expect(table.all("job")).toEqual([{ type: "job", read: false }]);
    expect(timeoutsOf(table.state, table.setup).get("job").seconds).toBe(600);
    expect(table.play("~menu CUT DRAW").view.activity).not.toBe("dealing");
    expect(table.play("NEW").view.activity).toBe("dealing");
  });

  test.each(REQUESTS)("%j takes nothing from a collision, or from another job's command", (request) => {
    const table = tableAt(request);
    const { activity } = table.state;
    table.send({ type: "collision", uids: [NEW_TAG, OTHER_TAG] });
    command(table, "next-deck");
    expect([table.state.activity, table.view.notice]).toEqual([activity, { code: "collision" }]);
  });

  test("is needed for a job's command, and for naming a card", () => {
    const table = new Table().play("9S");
    expect([command(table, "undo"), table.send({ type: "name-card", card: "AS" })]).toEqual([[], []]);
  });
});

describe("enrolment", () => {
  test.each([
    [{ type: "card", card: "AS" }, { code: "not-a-tag" }],
    [{ type: "unknown", code: "hello", detail: "typed" }, { code: "not-a-tag" }],
    [
      { type: "misread", code: "12", cause: "split" },
      { code: "unknown-card", text: "12", cause: "split" },
    ],
    [
      { type: "unknown", code: NEW_TAG, alternatives: { codes: [ACE], cause: "layout" } },
      { code: "unknown-card", text: ACE, cause: "layout" },
    ],
    [
      { type: "unknown", code: NEW_TAG, alternatives: { codes: [ACE], cause: "split" } },
      expect.objectContaining({ code: "tag-taken" }),
    ],
    [
      { type: "unknown", code: ACE, alternatives: { codes: [NEW_TAG], cause: "layout" } },
      expect.objectContaining({ code: "tag-taken" }),
    ],
  ])("does not take %j", (reading, notice) => {
    const table = tableAt(ENROL);
    table.send(reading);
    expect([table.view.done, table.view.notice]).toEqual([0, notice]);
  });

  test.each(["TAG1234", "DEADBEEF"])("takes the typed code %s", (code) => {
    const table = tableAt(ENROL);
    table.send({ type: "unknown", code, detail: "typed" });
    expect([table.view.done, lastJobEvent(table).read]).toEqual([1, true]);
  });

  test("counts a list of cards as a whole, and names those that were left out", () => {
    const wanted = [{ deck: 2, card: "AS" }, { command: "cut" }, { deck: 3, card: "KS" }];
    const table = tableAt({ type: "enrol-these", wanted }).play(NEW_TAG);
    expect(table.view).toMatchObject({ done: 1, total: 3 });
    expect([table.play("STAND").view.done, lastJobEvent(table).read]).toEqual([2, false]);
    const notice = { code: "enrolled", count: 1, missing: wanted.slice(1), offer: null };
    expect(table.play("NEW").view).toMatchObject({ notice, overlay: null });
  });

  test("counts each of several decks by itself", () => {
    expect(tableAt({ ...ENROL, decks: 2 }).play(NEW_TAG).view).toMatchObject({ done: 1, total: 52 });
    expect(tableAt({ ...ENROL, decks: 2 }).play("NEW").view.notice.missing).toHaveLength(104);
    expect(tableAt(ENROL).play("NEW").view.notice.missing).toHaveLength(52);
  });

  test("forgets a deck's tags, and no others, if it is done again", () => {
    const book = withTags(bookOf(7, 2), { [NEW_TAG]: { command: "cut" } });
    const { tags } = tableAt({ ...ENROL, deck: 1, again: true }, book).state.book;
    expect([tags.size, tags.has(ACE), tags.has(NEW_TAG)]).toEqual([53, false, true]);
  });

  test("saves nothing until something has changed", () => {
    expect(tableAt(ENROL).play("NEW").all("save-tags")).toEqual([]);
  });
});

describe("the last card of a deck", () => {
  const LAST = cardsInOrder("suits").at(-1);
  const lacksLast = without(bookOf(7, 2), `D02${LAST}`);
  const withPartOfThird = withTags(lacksLast, { [OTHER_TAG]: { deck: 3, card: "AS" } });
  const withSharedCodes = withTags(lacksLast, { [OTHER_TAG]: { deck: "any", card: "AS" } });
  const SECOND = { ...ENROL, deck: 2 };
  const asked = () => tableAt({ ...SECOND, confirm: true }, lacksLast).play(NEW_TAG);

  test.each([
    ["it completes the deck", SECOND, lacksLast, 8, NEW_TAG, 2],
    ["a third deck is not complete", SECOND, withPartOfThird, 8, NEW_TAG, 2],
    ["the next deck is left", { ...SECOND, decks: 2 }, lacksLast, 8, `${NEW_TAG} NEW`, 2],
    ["the table has that many", SECOND, lacksLast, 2, NEW_TAG, null],
    ["it is skipped", SECOND, lacksLast, 8, "STAND", null],
    ["some codes are in every deck", SECOND, withSharedCodes, 8, NEW_TAG, null],
    [
      "it is a replacement",
      { type: "enrol-these", wanted: [{ deck: 2, card: LAST }] },
      lacksLast,
      8,
      NEW_TAG,
      null,
    ],
  ])("leads to the right offer of decks if %s", (_, request, book, decks, words, offer) => {
    const { view } = tableAt(request, book, { decks }).play(words);
    expect([view.notice.offer, view.overlay]).toEqual([
      offer,
      offer && { type: "decks-question", decks: offer },
    ]);
  });

  test.each([
    ["yes", { activity: "deck-done", deck: 2 }, true],
    ["undo", { activity: "enrolling", done: 51 }, false],
    ["finish", { activity: "dealing", notice: { count: 0 } }, false],
    ["skip", { activity: "suit-question" }, false],
  ])("is saved only after a yes: %s", (answer, view, isSaved) => {
    const table = asked();
    command(table, answer);
    expect(table.view).toMatchObject(view);
    expect(table.state.book.tags.has(NEW_TAG)).toBe(isSaved);
  });

  test.each([
    [`OK ${NEW_TAG}`, { activity: "deck-done", notice: null }],
    [`OK ${OTHER_TAG}`, { activity: "deck-done", notice: { code: "answer-first" } }],
    ["AS", { activity: "suit-question", notice: { code: "answer-first" } }],
    ["OK DRAW", { activity: "enrolling", next: { deck: 3 }, done: 0 }],
    ["OK NEW OK", { activity: "dealing", cardsLeft: 104, notice: { code: "decks-set", decks: 2 } }],
  ])("is followed by %s", (words, view) => {
    expect(asked().play(words).view).toMatchObject(view);
  });

  test("is followed by another deck only if that is asked for", () => {
    expect(command(asked().play("OK"), "yes")).toEqual([]);
  });

  test("is not confirmed by the tag of the command OK", () => {
    const book = withTags(lacksLast, { [OTHER_TAG]: { command: "ok" } });
    const { view } = tableAt({ ...SECOND, confirm: true }, book).play(`${NEW_TAG} ${OTHER_TAG}`);
    expect([view.activity, view.notice.code]).toEqual(["suit-question", "answer-first"]);
  });
});

test.each([
  [ACE, { next: { deck: 1, card: "AS" } }],
  ["D02KH", { next: { deck: 2, card: "KH" } }],
  [OTHER_TAG, { next: { deck: "any", card: "QD" } }],
  [NEW_TAG, { activity: "finding", notice: { code: "unknown-card", text: NEW_TAG } }],
  ["KH", { activity: "finding", notice: { code: "not-a-tag" } }],
])("a card to replace is looked for with %s", (code, view) => {
  const book = withTags(ONE_DECK, { [OTHER_TAG]: { deck: "any", card: "QD" } });
  expect(tableAt({ type: "find-card" }, book).play(code).view).toMatchObject(view);
});

describe("a deck check", () => {
  const checking = (words, book) => tableAt({ type: "check-deck" }, book).play(words);

  test("takes back its last card, and names a code that it does not know", () => {
    const table = checking("D01AS D012S D013S UNDO");
    expect(table.view).toMatchObject({ count: 2, last: { card: "2S" } });
    expect([table.play(NEW_TAG).view.last.code, lastJobEvent(table).read]).toEqual([NEW_TAG, true]);
  });

  test("ends with a warning only if something is wrong", () => {
    const labels = cardsInOrder("suits").map((card) => `D01${card}`);
    const warnsAfter = (cards) => isWarning(checking(`${cards.join(" ")} OK`).view.notice);
    expect([warnsAfter(labels), warnsAfter(labels.slice(1))]).toEqual([false, true]);
  });

  test.each([
    ["[draw]", "2S"],
    ["[stand]", "KS"],
    ["[new]", "AH"],
    ["D01KH", "AS"],
    [uidOf("D01KH"), "AS"],
  ])("shows, for a wrong ace and then %s, the card %s", (word, card) => {
    const { view } = checking(`${ACE} [stand] ${word}`);
    expect(view).toMatchObject({ activity: "naming", shown: { card }, isGuess: false });
  });

  test("says nothing if the tag is given back to its card", () => {
    expect(checking(`${ACE} [stand] [ok]`).view).toMatchObject({ situation: "mended", notice: null });
  });

  test("guesses that a tag which lost its card is on the card that lost its tag, and UNDO declines", () => {
    const king = uidOf("D01KH");
    const table = checking(`${ACE} [stand] KH ${king}`);
    expect(table.view).toMatchObject({ shown: { card: "AS" }, isGuess: true });
    expect([table.play("[undo]").view.situation, table.state.book.tags.has(king)]).toEqual(["mended", false]);
  });
});

describe("while dealing", () => {
  function afterReading(reading, setup) {
    const table = new Table({}, { book: ONE_DECK, setup });
    table.send(reading);
    return [table.hands, table.view.notice];
  }

  test("a bare face is no card if the reader is not to give any", () => {
    const setup = { readsFaces: false };
    expect(afterReading({ type: "card", card: "AS", tag: "D01AS" }, setup)).toEqual(["AS |", null]);
    expect(afterReading({ type: "card", card: "AS" }, setup)).toEqual([
      "|",
      { code: "unknown-card", text: "AS", cause: "faces" },
    ]);
  });

  test("a code that could be either of two cards is neither", () => {
    const reading = {
      type: "unknown",
      code: ACE,
      alternatives: { codes: [uidOf("D01KH")], cause: "layout" },
    };
    expect(afterReading(reading)).toEqual(["|", { code: "unknown-card", text: ACE, cause: "layout" }]);
  });

  test("a stranger's tag does not hold up a card beside it", () => {
    expect(afterReading({ type: "collision", uids: [NEW_TAG, ACE] })).toEqual(["AS |", null]);
    expect(afterReading({ type: "collision", uids: [NEW_TAG, OTHER_TAG] })).toMatchObject([
      "|",
      { code: "unknown-card", text: NEW_TAG },
    ]);
  });
});
