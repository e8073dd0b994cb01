import { expect, test } from "vitest";
import { cardsInOrder } from "../../../host/core/tags/orders.ts";
import { shoeOf } from "../../rigs/croupier.js";
import { Table } from "../../rigs/table.js";
import { bookOf, uidOf } from "../../rigs/tagged.js";

const uid = (number) => `AA${String(number).padStart(6, "0")}`;
const tags = (table) =>
  Object.fromEntries([...table.state.book.tags].map(([key, { card, command }]) => [key, card ?? command]));
const MENU = { replace: 5, check: 6, enrol: 7, commands: 8 };
const menu = (item) => `[long-new]${" [new]".repeat(MENU[item])} [ok]`;

test.each([
  ["bicycle", "AH KH AC KC KD AD KS AS"],
  ["bicycle-face", "AS KS AD KD KC AC KH AH"],
  ["suits", "AS KS AH KH AD KD AC KC"],
  ["c-dhs", "KC AC AD KD AH KH AS KS"],
])("the order %s runs %s", (order, ends) => {
  expect(
    cardsInOrder(order)
      .filter((card) => "AK".includes(card[0]))
      .join(" "),
  ).toBe(ends);
});

test("a deck is enrolled from the panel in 52 passes and four answers, and the table offers to match its deck count", () => {
  const table = new Table().play(`${menu("enrol")} [ok] [ok]`);
  expect(table.pages()).toEqual([
    ["Pass A♥, Deck 1", "............... 1/52", "STAND:skip NEW:exit", "UNDO:back"],
  ]);
  for (let card = 0; card < 52; card++)
    table.play(`${uid(card)} ${uid(card)} ${card % 13 === 12 ? "[ok]" : ""}`);
  table.play("[new]");
  expect(Object.values(tags(table))).toEqual(cardsInOrder("bicycle"));
  expect(table.pages()[0][0]).toBe("Play with 1 deck?");
  table.play(`[ok] ${uid(0)} ${uid(51)}`);
  expect([table.view.cardsLeft, table.hands]).toEqual([50, "AH | AS"]);
});

test("skip, undo and a taken tag, then going on where the stack stopped", () => {
  const table = new Table();
  table.send({ type: "enrol-deck", order: "suits" });
  table.play(`${uid(1)} [stand] ${uid(3)} ${uid(9)} [undo] ${uid(1)}`);
  expect(table.view.notice).toEqual({ code: "tag-taken", meaning: { deck: 1, card: "AS" } });
  table.play(`${uid(4)} [new]`);
  expect(tags(table)).toEqual({ [uid(1)]: "AS", [uid(3)]: "3S", [uid(4)]: "4S" });
  table.send({ type: "enrol-deck" });
  expect(table.view).toMatchObject({ next: { deck: 1, card: "5S" }, done: 3 });
  expect(table.state.activity.enrolment.wanted.at(-1).card).toBe("2S");
});

test.each([
  ["by its old tag", uidOf("D012H")],
  ["picked from a list", "[ok] [new] [ok] [new] [ok]"],
])("a torn card is replaced in mid-coup, %s", (_, naming) => {
  const table = new Table({}, { book: bookOf(7, 1) }).play(`2S AD ${menu("replace")}`);
  expect(table.lamps).toEqual([]);
  table.play(`${naming} ${uid(1)}`);
  expect(table.hands).toBe("2S | AD");
  expect(table.play(uidOf("D012H")).view.notice.code).toBe("unknown-card");
  expect(table.play(uid(1)).hands).toBe("2S 2H | AD");
});

test("command tags are enrolled, and then obeyed", () => {
  const table = new Table().play(`${menu("commands")} ${uid(1)} [stand] [stand] ${uid(2)} [new]`);
  expect(tags(table)).toEqual({ [uid(1)]: "cut", [uid(2)]: "undo" });
  expect(table.play(`AS KD ${uid(2)} ${uid(1)}`).hands).toBe("AS |");
  expect(table.view.ending).toBe("one-more");
});

test("a deck check names what is missing, doubled and foreign, and deals nothing", () => {
  const deck = shoeOf(1, 0).filter((label) => label !== "D01QH");
  const table = new Table().play(`${menu("check")} ${deck.join(" ")} ${deck[0]} JOKER D02AS [ok]`);
  expect(table.view.notice.report).toEqual({
    cards: 53,
    decks: 1,
    missing: ["D01QH"],
    doubled: expect.arrayContaining([deck[0]]),
    foreign: ["D02AS", "JOKER"],
  });
  expect([table.all("dealt"), table.pages()[0].slice(2)]).toEqual([[], ["Missing: 1", "Q♥/1"]]);
});

test("a job that is walked away from gives the table back", () => {
  expect(new Table().play(`AS ${menu("check")} KD ~job 2D`).hands).toBe("AS | 2D");
});
