import { type Card, cardValue, DECK, DIGITS, handTotal } from "../rules/card.js";
import { dealCard, handOf, startCoup } from "../rules/coup.js";
import { type Cents, CHIP } from "../wagers/chips.js";
import { type BetKind, familyOf, PAYOUTS, ratesOf, SIDE_BETS } from "../wagers/pay.js";
import { type Ask, answerOf, CHOICES, caseOf, hasNatural, type Question } from "./questions.js";
import { anyOf, type Random, seeded, shuffled } from "./random.js";

export const DRILLS = ["third-card", "totals", "winner", "spot-error", "commission", "payouts"] as const;
export type Drill = (typeof DRILLS)[number];

export const THIRDS = [...DIGITS, "stand"] as const;
export const BANKER_TOTALS = DIGITS.slice(0, 8);

/** What each drill asks about. `caseOf` gives a question its name in this list. */
export const CASES: Readonly<Record<Drill, readonly string[]>> = {
  "third-card": BANKER_TOTALS.flatMap((total) => THIRDS.map((third) => `banker/${total}v${third}`)),
  totals: DIGITS.flatMap((total) => [`total/${total}-of-2`, `total/${total}-of-3`]),
  winner: ["player", "banker", "tie", "player-by-1", "banker-by-1"].map((kind) => `winner/${kind}`),
  "spot-error": CHOICES.error.map((kind) => `error/${kind}`),
  commission: [100, 25, 5, 1].map((kind) => `commission/${kind}`),
  payouts: ["super-6:0.5", "super-6:1", "ez:0", "ez:1", ...sideBetCases()].map((kind) => `payout/${kind}`),
};

/** A case for each rate that Tie and the side bets pay. The bets of a family take turns at their rates. */
function sideBetCases(): string[] {
  const bets: BetKind[] = ["tie", ...SIDE_BETS];
  return [...new Set(bets.map(familyOf))].flatMap((family) => {
    const members = bets.filter((on) => familyOf(on) === family);
    const rates = [...new Set(members.flatMap((on) => ratesOf(on)))];
    const length = Math.max(members.length, rates.length);
    return Array.from(
      { length },
      (_, turn) => `${members[turn % members.length]}:${rates[turn % rates.length]}`,
    );
  });
}

type Hands = Pick<Question, "player" | "banker">;

/** Deals a legal coup from the top of these cards. */
function handsFrom(cards: readonly Card[]): Hands {
  let coup = startCoup();
  for (const card of cards) if (coup.next) coup = dealCard(coup, card);
  return { player: handOf(coup, "player").cards, banker: handOf(coup, "banker").cards };
}

/** The cards of a legal coup, in shoe order, for one of Banker's cases or a natural. Undefined if `deck` lacks them. */
function buildCoup(name: string, deck: readonly Card[], random: Random): Card[] | undefined {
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
  // Drawn even when it is not used: to skip it would change the exam that each seed gives.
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

/** A question of this case. It makes random questions until one fits, so the case must be possible. */
export function questionFor(name: string, random: Random): Question {
  const [ask, kind = ""] = name.split("/") as [Ask, string];
  for (;;) {
    const question = ask === "banker" ? bankerQuestion(name, random) : randomQuestion(ask, kind, random);
    if (question && caseOf(question) === name) return question;
  }
}

function bankerQuestion(name: string, random: Random): Question | undefined {
  const cards = buildCoup(name, DECK, random);
  const hands = cards && handsFrom(cards);
  return hands && { ask: "banker", player: hands.player, banker: hands.banker.slice(0, 2) };
}

function randomQuestion(ask: Ask, kind: string, random: Random): Question | undefined {
  const cards = [...new Set(Array.from({ length: 8 }, () => anyOf(DECK, random)))];
  if (cards.length < 7) return undefined;
  const hands = handsFrom(cards.slice(0, 6));
  if (ask === "total") return { ask, ...hands, on: anyOf(["player", "banker"], random) };
  if (ask === "error") return errorQuestion(kind, hands, cards.slice(6, 7));
  if (ask !== "commission" && ask !== "payout") return { ask, ...hands };

  const randomStake = (step: number, most: number): Cents =>
    CHIP * step * (1 + Math.floor((random() * most) / step));
  const [bet] = kind.split(":");
  const payout = PAYOUTS.find((each) => each === bet);
  if (ask === "payout" && !payout) return { ask, ...hands, on: bet as BetKind, stake: randomStake(5, 100) };
  // The rest are about a winning bet on Banker.
  if (handTotal(hands.banker) <= handTotal(hands.player)) return undefined;
  if (payout) return { ask, ...hands, on: "banker", payout, stake: randomStake(5, 500) };
  return { ask, ...hands, on: "banker", stake: randomStake(Number(kind), kind === "1" ? 200 : 1000) };
}

/** Spoils a legal coup: one hand gets the spare card, or loses its third. */
function errorQuestion(kind: string, hands: Hands, spare: readonly Card[]): Question | undefined {
  if (kind === "correct") return { ask: "error", ...hands };
  const hand = kind.startsWith("player") ? "player" : "banker";
  const wrong = kind.endsWith("overdraw") ? [...hands[hand], ...spare] : hands[hand].slice(0, 2);
  const laid = { ...hands, [hand]: wrong };
  // Player's error can make Banker's play wrong too, and then two answers would be true.
  const bankerIsRight = (answerOf({ ask: "banker", ...laid }) === "draw") === (laid.banker.length === 3);
  const hasOneError = hand === "banker" || hasNatural(laid) || bankerIsRight;
  return wrong.length <= 3 && hasOneError ? { ask: "error", ...laid } : undefined;
}

/** The cases that dealers get wrong, hardest first, so that a short exam has those. */
const HARD_CASES = [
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
      HARD_CASES[index] ? `banker/${HARD_CASES[index]}` : anyOf(CASES["third-card"], random),
    ),
    random,
  );
  const coups: Card[][] = [];
  while (coups.length < count) {
    const deckStart = coups.length - (coups.length % COUPS_A_DECK);
    const used = coups.slice(deckStart).flat();
    const unused = DECK.filter((card) => !used.includes(card));
    const coup = buildCoup(names[coups.length] ?? "", unused, random);
    if (coup) coups.push(coup);
    // The rest of this deck cannot make the case, so start the deck again.
    else coups.length = deckStart;
  }
  return coups;
}
