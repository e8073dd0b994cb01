import { expect, test } from "vitest";
import { DECK, formatCard } from "../../../host/core/rules/card.ts";
import { finishOf } from "../../../host/core/rules/finish.ts";
import { deckOfLabel, formatLabel } from "../../../host/core/rules/label.ts";
import { plainText } from "../../../host/core/rules/plain-text.ts";

test("a deck has 52 different cards, and each is written as its corner shows it", () => {
  expect(new Set(DECK).size).toBe(52);
  expect(DECK.slice(0, 13).map(formatCard).join(" ")).toBe("A♠ 2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠");
  expect([DECK[13], DECK[26], DECK[39]].map(formatCard)).toEqual(["A♥", "A♦", "A♣"]);
});

test("a label holds its deck in two digits", () => {
  expect([3, 42].map((deck) => formatLabel({ deck, card: "2S" }))).toEqual(["D032S", "D422S"]);
  expect(["D032S", "D422S"].map(deckOfLabel)).toEqual([3, 42]);
});

test("typed text is made uniform", () => {
  expect(plainText(" Ｔen \t OF ❤\ufe0f A\u030a ")).toBe("ten of ❤ å");
});

test("a pair is the first two cards of one rank, not of one value", () => {
  expect(finishOf(["2S", "2H", "7H"], ["KD", "QD"])).toEqual({
    player: { total: 1, drew: true, pair: true },
    banker: { total: 0, drew: false, pair: false },
  });
});
