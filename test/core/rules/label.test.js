import { expect, test } from "vitest";
import { DECK } from "../../../host/core/rules/card.ts";
import { formatLabel, parseLabel } from "../../../host/core/rules/label.ts";

test("a label is read back as it was written, and nothing else is taken for one", () => {
  const cards = [1, 8, 99].flatMap((deck) => DECK.map((card) => ({ deck, card })));
  expect(cards.map(formatLabel).map(parseLabel)).toEqual(cards);
  expect(
    ["D00AS", "D011S", "D01AX", "D01ASD", "XD01AS", "D01AS\n"].flatMap((text) => parseLabel(text) ?? []),
  ).toEqual([]);
});
