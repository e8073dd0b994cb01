import { type Card, cardValue, DECK, handTotal } from "../rules/card.js";
import { dealCard, handOf, startCoup } from "../rules/coup.js";
import { type Cents, CHIP } from "../wagers/chips.js";
import { type BetKind, PAYOUTS } from "../wagers/pay.js";
import { type Ask, answerOf, CHOICES, caseOf, hasNatural, type Question } from "./questions.js";
import { anyOf, type Random, seeded, shuffled } from "./random.js";

export const DRILLS = ["third-card", "totals", "winner", "spot-error", "commission", "payouts"] as const;
export type Drill = (typeof DRILLS)[number];

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const THIRDS = [...DIGITS, "stand"] as const;
export const BANKER_TOTALS = DIGITS.slice(0, 8);

export const CASES: Readonly<Record<Drill, readonly string[]>> = {
  "third-card": BANKER_TOTALS.flatMap((total) => THIRDS.map((third) => `banker/${total}v${third}`)),
  totals: DIGITS.flatMap((total) => [`total/${total}-of-2`, `total/${total}-of-3`]),
  winner: ["player", "banker", "tie", "player-by-1", "banker-by-1"].map((kind) => `winner/${kind}`),
  "spot-error": CHOICES.error.map((kind) => `error/${kind}`),
  commission: [100, 25, 5, 1].map((kind) => `commission/${kind}`),
  payouts: [
    "super-6:0.5",
    "super-6:1",
    "ez:0",
    "ez:1",
    "tie:8",
    "player-pair:11",
    "banker-pair:11",
    "dragon-7:40",
    "panda-8:25",
    "lucky-6:12",
    "lucky-6:20",
    ...[0, 1, 2, 4, 6, 10, 30].map(
      (odds, index) => `dragon-bonus-${index % 2 ? "banker" : "player"}:${odds}`,
    ),
  ].map((kind) => `payout/${kind}`),
};

type Hands = Pick<Question, "player" | "banker">;

/** Deals a legal coup from the top of these cards. */
function handsFrom(cards: readonly Card[]): Hands {
  let coup = startCoup();
  for (const card of cards) if (coup.next) coup = dealCard(coup, card);
  return { player: handOf(coup, "player").cards, banker: handOf(coup, "banker").cards };
}

/** The cards, in shoe order, of a legal coup with this case in it; or undefined if `deck` lacks them. */
function coupFor(name: string, deck: readonly Card[], random: Random): Card[] | undefined {
  const left = shuffled(deck, random);
  const take = (value?: number): Card[] => {
    const at = left.findIndex((card) => cardValue(card) === (value ?? cardValue(card)));
    return at < 0 ? [] : left.splice(at, 1);
  };
  const hand = (total: number): Card[] => {
    const first = take();
    return [...first, ...take((total + 10 - handTotal(first)) % 10)];
  };
  const [, total, third] = /^banker\/(\d)v(\w+)$/.exec(name) ?? [];
  const natural = shuffled([anyOf([8, 9], random), anyOf(DIGITS.slice(0, 6), random)], random);
  const [playerHas = 0, bankerHas = 0] = total
    ? [anyOf(third === "stand" ? [6, 7] : DIGITS.slice(0, 6), random), Number(total)]
    : natural;
  const fifth = take(/\d/.test(third ?? "") ? Number(third) : undefined);
  const [player, banker] = [hand(playerHas), hand(bankerHas)];
  const cards = [player[0], banker[0], player[1], banker[1], ...fifth, ...take()].filter(
    (card) => card !== undefined,
  );
  if (cards.length < 6) return undefined;
  return cards.slice(0, Object.values(handsFrom(cards)).flat().length);
}

/** A question of this case. A shoe brings the rare ones up too seldom, so they are built. */
export function questionFor(name: string, random: Random): Question {
  const [ask, kind = ""] = name.split("/") as [Ask, string];
  for (;;) {
    const question = ask === "banker" ? bankerQuestion(name, random) : anyQuestion(ask, kind, random);
    if (question && caseOf(question) === name) return question;
  }
}

function bankerQuestion(name: string, random: Random): Question | undefined {
  const cards = coupFor(name, DECK, random);
  const hands = cards && handsFrom(cards);
  return hands && { ask: "banker", player: hands.player, banker: hands.banker.slice(0, 2) };
}

function anyQuestion(ask: Ask, kind: string, random: Random): Question | undefined {
  const cards = [...new Set(Array.from({ length: 8 }, () => anyOf(DECK, random)))];
  if (cards.length < 7) return undefined;
  const hands = handsFrom(cards.slice(0, 6));
  const chips = (step: number, most: number): Cents =>
    CHIP * step * (1 + Math.floor((random() * most) / step));
  if (ask === "total") return { ask, ...hands, on: anyOf(["player", "banker"], random) };
  if (ask === "error") {
    const hand = kind.startsWith("player") ? "player" : "banker";
    const wrong = kind.endsWith("overdraw")
      ? [...hands[hand], ...cards.slice(6, 7)]
      : hands[hand].slice(0, 2);
    if (kind === "correct") return { ask, ...hands };
    const laid = { ...hands, [hand]: wrong };
    // Player's error can make Banker's play wrong too, and then two answers would be true.
    const bankerIsRight = (answerOf({ ask: "banker", ...laid }) === "draw") === (laid.banker.length === 3);
    const hasOneError = hand === "banker" || hasNatural(laid) || bankerIsRight;
    return wrong.length <= 3 && hasOneError ? { ask, ...laid } : undefined;
  }
  const bankerWins = handTotal(hands.banker) > handTotal(hands.player);
  if (ask === "commission")
    return bankerWins
      ? { ask, ...hands, on: "banker", stake: chips(Number(kind), kind === "1" ? 200 : 1000) }
      : undefined;
  if (ask !== "payout") return { ask, ...hands };
  const [bet] = kind.split(":");
  const payout = PAYOUTS.find((each) => each === bet);
  if (payout) return bankerWins ? { ask, ...hands, on: "banker", payout, stake: chips(5, 500) } : undefined;
  return { ask, ...hands, on: bet as BetKind, stake: chips(5, 100) };
}

/** The cases that dealers get wrong, hardest first, so that a short exam has those. */
const HARD = [
  "3v8",
  "6v6",
  "natural",
  "6v7",
  "4v1",
  "5v4",
  "6vstand",
  "3v9",
  "4v8",
  "5vstand",
  "5v3",
  "natural",
  "4v2",
  "6v5",
  "5v8",
  "7v6",
  "3v0",
  "2v8",
];
export const COUPS_A_DECK = 7;

/** An exam's coups. Each run of seven can be stacked from one deck. */
export function examCoups(seed: number, count: number): Card[][] {
  const random = seeded(seed);
  const names = shuffled(
    Array.from({ length: count }, (_, index) =>
      HARD[index] ? `banker/${HARD[index]}` : anyOf(CASES["third-card"], random),
    ),
    random,
  );
  const coups: Card[][] = [];
  while (coups.length < count) {
    const first = coups.length - (coups.length % COUPS_A_DECK);
    const used = coups.slice(first).flat();
    const coup = coupFor(
      names[coups.length] ?? "",
      DECK.filter((card) => !used.includes(card)),
      random,
    );
    if (coup) coups.push(coup);
    else coups.length = first;
  }
  return coups;
}
