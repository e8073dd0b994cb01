import { expect, test } from "vitest";
import { loose, NATURAL, SENSOR, sensed, Table } from "../../rigs/table.js";

const actions = (table) => table.view.coup.hands.map(({ action }) => action);

test.each([
  ["2S AD 2H 3C", "## ## | ## ##"],
  ["2S AD 2H 3C OK 7H", "2S 2H ## | AD 3C"],
  ["2S AD 2H 3C OK 7H OK 4S", "2S 2H 7H | AD 3C ##"],
])("in a squeeze, %s shows %s, and no hand is told to draw", (words, hands) => {
  const table = new Table({ faceDown: true }).play(words);
  expect([table.hands, actions(table)]).toEqual([hands, ["wait", "wait"]]);
});

test("each turning is announced, and OK after the result clears it", () => {
  const table = new Table({ faceDown: true }).play("2S AD 2H 3C OK 7H OK 4S OK OK");
  expect([table.all("turned").length, table.all("result").length, table.hands]).toEqual([3, 1, "|"]);
});

test("in chemin de fer, both third cards are dealt face up", () => {
  const table = new Table({ game: "chemin-de-fer", faceDown: true }).play("2S AD 2H 3C DRAW 7H DRAW 4S");
  expect(table.hands).toBe("## ## 7H | ## ## 4S");
});

test.each([
  [{ faceDown: true }, [null]],
  [{ game: "chemin-de-fer" }, ["9S"]],
])("with %j no guest holds a secret, so an impossible card alerts at once", (settings, cards) => {
  const { mistake } = new Table({ decks: 1, ...settings }).play("9S 9S").view;
  expect(mistake).toEqual(loose("impossible-card", cards));
});

test("an impossible card that the dealer accepted is not judged again at the turning", () => {
  const table = new Table({ decks: 1, faceDown: true }).play("9S 9S OK KH KD OK");
  expect(table.view.result.winner).toBe("tie");
});

test("a card that was drawn before the choice is announced after it, and is used once", () => {
  const table = new Table({ game: "chemin-de-fer" }).play("2S AD 3H 3C 7H");
  const told = table.send({ type: "command", command: "draw" }).map(({ type }) => type);
  expect(told.filter((type) => type === "chosen" || type === "dealt")).toEqual(["chosen", "dealt"]);
  expect([table.hands, table.view.mistake]).toEqual(["2S 3H 7H | AD 3C", null]);
});

test.each([
  ["?", "## |", ["deal", "deal"]],
  ["? 5D KH", "## KH | 5D", ["wait", "deal"]],
  ["2S 7D 2H KC ? 4S", "2S 2H ## | 7D KC", ["wait", "wait"]],
])("with the unread cards %s, the hands are %s", (cards, hands, expected) => {
  const table = new Table({}, { setup: SENSOR }).play(sensed(cards));
  expect([table.hands, actions(table)]).toEqual([hands, expected]);
});

test("a face-down card that waits behind an unread one stays secret", () => {
  const table = new Table({ faceDown: true }, { setup: SENSOR }).play(sensed("? 5D KH"));
  expect(table.hands).toBe("## ## | ##");
});

test("an impossible card that was sensed holds its place in the next coup, as does the unread one after it", () => {
  const table = new Table({ decks: 1 }, { setup: SENSOR }).play(sensed(`${NATURAL} 9S ?`));
  expect([table.hands, actions(table)]).toEqual(["## | ##", ["deal", "deal"]]);
});
