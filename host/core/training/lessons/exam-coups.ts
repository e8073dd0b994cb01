import { type Card, cardValue, DECK, DIGITS, handTotal } from "../../rules/card.js";
import { handsFrom } from "../hands.js";
import { anyOf, type Random, seeded, shuffled } from "../random.js";

export const THIRDS = [...DIGITS, "stand"] as const;
export const BANKER_TOTALS = DIGITS.slice(0, 8);
export const BANKER_CASES = BANKER_TOTALS.flatMap((total) =>
  THIRDS.map((third) => `banker/${total}v${third}`),
);

/** The cards of a legal coup, in shoe order, for one of Banker's cases or a natural. Undefined if `deck` lacks them. */
export function buildCoup(name: string, deck: readonly Card[], random: Random): Card[] | undefined {
  const left = shuffled(deck, random);
  const takeCard = (value?: number): Card[] => {
    const at = left.findIndex((card) => value === undefined || cardValue(card) === value);
    return at < 0 ? [] : left.splice(at, 1);
  };
  const takeHand = (total: number): Card[] => {
    const first = takeCard();
    return [...first, ...takeCard((total + 10 - handTotal(first)) % 10)];
  };
  const [, total, third] = /^banker\/(\d)v(\w+)$/.exec(name) ?? [];
  const drawingTotals = DIGITS.slice(0, 6);
  const naturalTotals = shuffled([anyOf([8, 9], random), anyOf(drawingTotals, random)], random);
  const playerTotals = third === "stand" ? [6, 7] : drawingTotals;
  const [playerHas = 0, bankerHas = 0] = total ? [anyOf(playerTotals, random), Number(total)] : naturalTotals;
  const fifth = takeCard(/\d/.test(third ?? "") ? Number(third) : undefined);
  const [player, banker] = [takeHand(playerHas), takeHand(bankerHas)];
  const cards = [player[0], banker[0], player[1], banker[1], ...fifth, ...takeCard()].filter(
    (card) => card !== undefined,
  );
  if (cards.length < 6) return undefined;
  return cards.slice(0, Object.values(handsFrom(cards)).flat().length);
}

/** The cases that dealers most often get wrong. */
const HARD = "3v8 3v9 3v0 4v1 4v2 4v7 4v8 5v3 5v4 5v7 5v8 5vstand 6v5 6v6 6v7 6v8 6vstand 7v6 2v8"
  .split(" ")
  .map((each) => `banker/${each}`);
const REST = BANKER_CASES.filter((each) => !HARD.includes(each));
const NATURAL = ["natural"];

/** Of every seven coups, two or three are hard, one is a natural, and the rest are any of the other cases. */
const MIX = [HARD, REST, NATURAL, HARD, REST, REST, HARD, REST, REST, NATURAL, HARD, REST, HARD, REST];
const MOST_TRIES = 20;

export const COUPS_A_DECK = 7;

/** An exam's coups. Each run of seven can be stacked from one deck. */
export function examCoups(seed: number, count: number): Card[][] {
  const random = seeded(seed);
  const unasked = new Map<string[], string[]>();
  const drawn = Array.from({ length: count }, (_, index) => {
    const pool = MIX[index % MIX.length] ?? REST;
    if (!unasked.get(pool)?.length) unasked.set(pool, shuffled(pool, random));
    return unasked.get(pool)?.pop() ?? "";
  });
  const names = shuffled(drawn, random);
  const coups: Card[][] = [];
  let tries = 0;
  while (coups.length < count) {
    const deckStart = coups.length - (coups.length % COUPS_A_DECK);
    const used = coups.slice(deckStart).flat();
    const unused = DECK.filter((card) => !used.includes(card));
    const coup = buildCoup(names[coups.length] ?? "", unused, random);
    if (coup) coups.push(coup);
    else {
      // The rest of this deck cannot make the case, so start the deck again. Seven cases may also need five cards of one rank.
      if (++tries % MOST_TRIES === 0) names[coups.length] = anyOf(BANKER_CASES, random);
      coups.length = deckStart;
    }
  }
  return coups;
}
