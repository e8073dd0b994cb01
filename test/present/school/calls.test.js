import { expect, test } from "vitest";
import { resultOf } from "../../../host/core/dealing/result.ts";
import { choose, dealCard, playCoup } from "../../../host/core/rules/coup.ts";
import { gameOf } from "../../../host/core/rules/game.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { callsAfterCard, callsAfterChoice, callsOfResult } from "../../../host/present/school/calls.ts";

const said = (callsOf, subject, language = "en") => callsOf(subject, PHRASES[language]).join(" ");
const resultIn = (coup) => resultOf(coup, { id: 1, shoe: 1, coup: 1 });

test.each([
  ["2S AD 3H", ""],
  ["2S AD 3H 3C", "Player shows five. Banker has four. Card for Player."],
  ["2S AD 3H 3C 7H", "Player has two. Card for Banker."],
  ["2S AD 3H 3C 8H", "Player has three. Banker stands."],
  ["2S AD 3H 3C 7H 3D", "Banker has seven."],
  ["4S AD 3H 3C", "Player shows seven. Banker has four. Player stands. Card for Banker."],
  ["5S AD 3H 3C", "Player has a natural eight. Banker has four."],
])("after %s the dealer says: %s", (cards, words) => {
  expect(said(callsAfterCard, playCoup(cards.split(" ")))).toBe(words);
});

test.each([
  ["2S AD 3H 3C KH", "Player wins, five over four.", "Spiller vinner, fem mot fire."],
  ["2S 5D 3H 3C", "Banker wins with a natural, eight over five.", "Bank vinner med naturlig, åtte mot fem."],
  ["4S 4D 3H 3C", "Tie at seven.", "Uavgjort på sju."],
])("the result of %s is called in both languages", (cards, english, norwegian) => {
  const result = resultIn(playCoup(cards.split(" ")));
  expect([said(callsOfResult, result), said(callsOfResult, result, "nb")]).toEqual([english, norwegian]);
});

test("banque calls each choice and each side, and names the natural that beats a higher total", () => {
  const game = gameOf({ game: "banque", playerFree: "any", bankerFree: "any" });
  const stood = choose(playCoup("8S 2D KC KH 3D 4C".split(" "), game), "stand");
  expect(said(callsAfterChoice, stood)).toBe("Left stands. Banker: card or stand?");
  expect(said(callsOfResult, resultIn(dealCard(choose(stood, "draw"), "5C")))).toBe(
    "Right wins: a natural eight beats a drawn nine. Left: Banker wins, nine over five.",
  );
});
