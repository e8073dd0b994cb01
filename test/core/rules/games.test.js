import { expect, test } from "vitest";
import { breachesOf, checkHands } from "../../../host/core/rules/check.ts";
import { handOf, mustChoose, playCoup, startCoup } from "../../../host/core/rules/coup.ts";
import { GAME_NAMES, gameOf, gameWithFreeDraws, mostCardsInCoup } from "../../../host/core/rules/game.ts";
import { reasonsFor } from "../../../host/core/rules/reasons.ts";

const cards = (text) => text.split(" ");
const [PUNTO_BANCO, CHEMIN, BANQUE] = GAME_NAMES;
const game = (name, playerFree = "five", bankerFree = "any") =>
  gameOf({ game: name, playerFree, bankerFree });

test.each([
  [PUNTO_BANCO, "any", "draw draw stand", 6],
  [CHEMIN, "five", "draw choose stand", 6],
  [CHEMIN, "any", "choose choose choose", 6],
  [BANQUE, "five", "draw choose stand", 9],
])("in %s, free on %s, a side with 4, 5 and 6 must: %s", (name, free, rulings, mostCards) => {
  expect([4, 5, 6].map(game(name, free).sideRuling).join(" ")).toBe(rulings);
  expect(mostCardsInCoup(game(name))).toBe(mostCards);
});

test("a list of cases frees Banker in those alone, and only in chemin de fer", () => {
  const rulings = (name, free) =>
    [
      [3, "9S"],
      [3, "8S"],
      [3, "7S"],
      [6, undefined],
    ].map(([total, third]) => game(name, "five", free).bankerRuling(total, [third]));
  expect(rulings(CHEMIN, ["3v9", "6vstand"])).toEqual(["choose", "stand", "draw", "choose"]);
  expect(new Set([...rulings(CHEMIN, "any"), ...rulings(BANQUE, [])])).toEqual(new Set(["choose"]));
});

test("a hand that the game lacks is an error", () => {
  expect(() => handOf(startCoup(game(BANQUE)), "player")).toThrow("This game has no player hand.");
});

test.each([
  [CHEMIN, { player: "2S 3S", banker: "KD 5D 2C" }, []],
  [CHEMIN, { player: "2S 2H", banker: "KD 5D 2C" }, [{ hand: "player", total: 4, drew: false }]],
  [CHEMIN, { player: "2S 4H 5C", banker: "KD 5D 2C" }, [{ hand: "player", total: 6, drew: true }]],
  [CHEMIN, { player: "2S 2H 8C", banker: "KD 3D 2C" }, [{ hand: "banker", total: 3, drew: true }]],
  [CHEMIN, { player: "2S 2H", banker: "KD 8D" }, []],
  [CHEMIN, { player: "9S KH", banker: "KD 2D" }, []],
  [BANQUE, { right: "9S KH", left: "AS KS", banker: "KD 2D" }, [{ hand: "left", total: 1, drew: false }]],
])("%s dealt as %j breaks the house's rules by %j", (name, hands, breaches) => {
  const laid = Object.fromEntries(Object.entries(hands).map(([hand, text]) => [hand, cards(text)]));
  const { coup, error } = checkHands(gameWithFreeDraws(name), laid);
  expect([error, breachesOf(game(name, "five", []), coup)]).toEqual([null, breaches]);
});

test("a hand that is missing, or a natural with a third card, is judged", () => {
  const errorOf = (hands) => checkHands(game(CHEMIN), hands).error;
  expect(errorOf({ player: ["9S", "KS"] })).toEqual({ code: "underdraw", hand: "banker" });
  expect(errorOf({ player: cards("9S KS 2C"), banker: cards("2D 2H") })).toEqual({
    code: "overdraw",
    hand: "player",
  });
});

test.each([
  ["2S AD 2H", []],
  ["9S 5D KH 2C", [{ rule: "natural", hand: "player", total: 9 }]],
  ["2S AD 2H 3C", [{ rule: "player", total: 4, draws: true }]],
  [
    "6S AD KH 3C",
    [
      { rule: "player", total: 6, draws: false },
      { rule: "banker", total: 4, third: null, draws: true },
    ],
  ],
  [
    "2S AD 2H 3C 8H",
    [
      { rule: "player", total: 4, draws: true },
      { rule: "banker", total: 4, third: 8, draws: false },
    ],
  ],
])("the reasons for %s are %j", (deal, reasons) => {
  expect(reasonsFor(playCoup(cards(deal)))).toEqual(reasons);
});

test.each([
  ["2S", "deal deal deal", false],
  ["5S 2S 3S KH KD KC", "choose wait wait", true],
  ["5S 2S 8S KH KD KC", "stand stand natural", false],
  ["9S 8S 2S KH KD KC", "natural natural stand", false],
])("in banque after %s the hands must: %s", (deal, actions, isChoiceOpen) => {
  const coup = playCoup(cards(deal), game(BANQUE));
  expect([coup.hands.map(({ action }) => action).join(" "), mustChoose(coup)]).toEqual([
    actions,
    isChoiceOpen,
  ]);
});

test("Banker's ruling is given each side's third card", () => {
  const given = [];
  const watched = { ...game(BANQUE), bankerRuling: (_, thirds) => given.push(thirds) && "stand" };
  const coup = playCoup(cards("7S 2S 3S KH KD KC 4D"), watched);
  breachesOf(watched, coup);
  expect(given).toStrictEqual([
    [undefined, "4D"],
    [undefined, "4D"],
  ]);
});

test("a free hand with two cards has stood", () => {
  const { coup } = checkHands(game(CHEMIN), { player: cards("2S 3S"), banker: cards("2D 2H") });
  expect(coup.hands.map(({ action }) => action)).toEqual(["stand", "stand"]);
});
