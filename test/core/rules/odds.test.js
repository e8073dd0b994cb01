import { expect, test } from "vitest";
import { advise } from "../../../host/core/rules/advice.ts";
import { finishesOf, pairChancesOf, stockOf } from "../../../host/core/rules/odds.ts";
import { coupFrom, total } from "../../rigs/croupier.js";

// Each figure is checked against dealing a few cards in every order.

const stockWith = (cards) =>
  [..."A23456789TJQK"].map((rank) => cards.filter((card) => card[0] === rank).length);
const orders = (cards, length) =>
  length === 0
    ? [[]]
    : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1), length - 1).map((rest) => [card, ...rest]));
const share = (items, fits) => items.filter(fits).length / items.length;

test("six pictures can end in only one way", () => {
  const drew = { total: 0, drew: true, pair: false };
  expect(finishesOf(stockWith(Array(6).fill("KS")))).toEqual([
    { finish: { player: drew, banker: drew }, ways: 720 },
  ]);
});

test("a stock lacks the cards that were seen, and never has fewer than none", () => {
  expect(stockOf(2, ["AS", "AH", "KD"])).toEqual([6, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 7]);
  expect(stockOf(1, Array(5).fill("AS"))[0]).toBe(0);
  expect(stockOf(1)).toEqual(Array(13).fill(4));
});

test.each(["AS 4S 4H 6S 7S JS KS", "2S 3S 3H 5S 8S 9S TS"])("every finish of %s is counted", (text) => {
  const cards = text.split(" ");
  const expected = {};
  for (const { hands } of orders(cards, 6).map(coupFrom)) {
    const key = [hands.player, hands.banker].map((hand) => [
      total(hand.cards),
      hand.cards.length === 3,
      false,
    ]);
    expected[key] = (expected[key] ?? 0) + 1;
  }
  const counted = finishesOf(stockWith(cards)).map(({ finish, ways }) => [
    [finish.player, finish.banker].map(({ total, drew, pair }) => [total, drew, pair]),
    ways,
  ]);
  expect(Object.fromEntries(counted)).toEqual(expected);
});

test("the chances of one pair and of two", () => {
  const cards = "4S 4H 4D 4C JS JH KS".split(" ");
  const deals = orders(cards, 4).map((deal) => deal.map(([rank]) => rank));
  expect(pairChancesOf(stockWith(cards))).toEqual({
    one: share(deals, ([one, two]) => one === two),
    both: share(deals, ([one, two, three, four]) => one === two && three === four),
  });
});

const UNSEEN = "AS 2S 3S 3H 4S 5S KS".split(" ");
const adviceOn = (isBanker, own, other) => advise({ isBanker, own, other, unseen: stockWith(UNSEEN) });
/** Each ending is the chooser's cards and the other hand's. */
const chancesIn = (endings) => ({
  win: expect.closeTo(
    share(endings, ([own, other]) => total(own) > total(other)),
    12,
  ),
  tie: expect.closeTo(
    share(endings, ([own, other]) => total(own) === total(other)),
    12,
  ),
});

test.each([[[null, null]], [["KD", "4D"]]])("Player's chances on 5 against %j", (other) => {
  const own = ["2D", "3D"];
  const deals = orders(UNSEEN, 4)
    .map(([one, two, ...rest]) => [other[0] ?? one, other[1] ?? two, ...rest])
    .filter((deal) => total(deal.slice(0, 2)) < 8);
  const drawn = deals.map(([one, two, ...rest]) => coupFrom([own[0], one, own[1], two, ...rest]).hands);
  expect(adviceOn(false, own, other)).toEqual({
    draw: chancesIn(drawn.map(({ player, banker }) => [player.cards, banker.cards])),
    stand: chancesIn(deals.map((deal) => [own, deal.slice(0, total(deal.slice(0, 2)) < 6 ? 3 : 2)])),
  });
});

test.each([[[]], [["9D"]]])("Banker's chances on 6 against a face-down hand that drew %j", (third) => {
  const own = ["2D", "4D"];
  const possible = third.length > 0 ? [0, 1, 2, 3, 4, 5] : [6, 7];
  const deals = orders(UNSEEN, 3).filter(([one, two]) => possible.includes(total([one, two])));
  expect(adviceOn(true, own, [null, null, ...third])).toEqual({
    draw: chancesIn(
      deals.map(([one, two, next]) => [
        [...own, next],
        [one, two, ...third],
      ]),
    ),
    stand: chancesIn(deals.map(([one, two]) => [own, [one, two, ...third]])),
  });
});
