import { type Cents, sumOf } from "../../../wagers/chips.js";
import type { BetKind } from "../../../wagers/payouts/pay.js";
import { type Hands, randomCoup, winnerOfHands } from "../../hands.js";
import { type House, usualStakes } from "../../house.js";
import { anyOf, type Random, seeded } from "../../random.js";
import type { Asked, CoupDrill } from "../drill.js";
import { commissionOf, payTermsOf, rateOf } from "../money.js";
import type { LaidBet } from "../schema.js";
import { formatMoves, marksOwed, rightMoves, SEATS } from "./moves.js";

/** A practice shoe is short, so that a drill reaches the shuffle. */
const COUPS_A_SHOE = 5;
const SIDE_BET_CHANCE = 0.25;
/** Left to the cards, a side bet would hardly ever have to be paid. */
const SIDE_WIN_CHANCE = 0.25;

/** Every seat has one. Of eleven lots, Player has these four, on which a seed's layouts depend. */
function anyMainBet(random: Random): BetKind {
  const lot = 11 * random();
  return lot >= 5 && lot < 9 ? "player" : "banker";
}

/** Tie, or one of the house's side bets. */
function anySideBet({ sideBets }: House, random: Random): BetKind {
  return sideBets.length === 0 || random() < 0.4 ? "tie" : anyOf(sideBets, random);
}

function coupThatPays(on: BetKind, house: House, random: Random): Hands {
  for (;;) {
    const { hands } = randomCoup(random);
    if (rateOf({ ...hands, ...payTermsOf(house) }, on)) return hands;
  }
}

/** A finished coup with bets on it, and at least two things for the dealer to do. */
function randomLayout(house: House, random: Random): Asked {
  const lucky =
    random() < SIDE_WIN_CHANCE ? { seat: anyOf(SEATS, random), on: anySideBet(house, random) } : null;
  const sideBetAt = (seat: number): BetKind | null => {
    if (seat === lucky?.seat) return lucky.on;
    return random() < SIDE_BET_CHANCE ? anySideBet(house, random) : null;
  };
  const order = house.payOrder !== "up" && { payOrder: house.payOrder };
  for (;;) {
    const hands = lucky ? coupThatPays(lucky.on, house, random) : randomCoup(random).hands;
    const bets = SEATS.flatMap((seat) =>
      [anyMainBet(random), sideBetAt(seat)].flatMap((on): LaidBet[] =>
        on ? [{ seat, on, stake: anyOf(usualStakes(house, on), random) }] : [],
      ),
    );
    const question = { ask: "settle", ...hands, bets, ...payTermsOf(house), ...order };
    if (rightMoves(question).length >= 2) return question;
  }
}

/** The marks in each seat's box, after these layouts have been settled. */
function boxesAfter(layouts: readonly Asked[]): Cents[][] {
  const marksIn = (layout: Asked, seat: number): Cents[] =>
    layout.bets?.filter((bet) => bet.seat === seat).map((bet) => commissionOf(layout, bet)) ?? [];
  return SEATS.map((seat) => layouts.flatMap((layout) => marksIn(layout, seat)).filter((mark) => mark > 0));
}

/**
 * The questions of coup `index` of `coups`. Where commission is marked, the boxes fill up from coup to coup, and the
 * last coup of a shoe is followed by collecting each box.
 */
export function layoutRound(house: House, seed: number, index: number, coups: number): Asked[] {
  const layoutAt = (coup: number): Asked => randomLayout(house, seeded(seed, coup));
  const layout = layoutAt(index);
  if (house.commission !== "marked" || house.payout !== "commission") return [layout];

  const before = index % COUPS_A_SHOE;
  const earlier = Array.from({ length: before }, (_, coup) => layoutAt(index - before + coup));
  const settle = { ...layout, boxes: boxesAfter(earlier) };
  const isShuffleDue = (index + 1) % COUPS_A_SHOE === 0 || index + 1 === coups;
  return isShuffleDue ? [settle, ...collections(boxesAfter([...earlier, layout]))] : [settle];
}

/** A question for each seat that owes. A box is empty once it has been collected. */
function collections(boxes: readonly (readonly Cents[])[]): Asked[] {
  return SEATS.filter((seat) => boxes[seat - 1]?.length).map((seat) => ({
    ask: "collect",
    player: [],
    banker: [],
    seat,
    boxes: boxes.map((marks, index) => (index + 1 < seat ? [] : marks)),
  }));
}

export const TAKE_AND_PAY = {
  unit: { rounds: 5, accuracy: 80, seconds: 45 },
  asks: {
    settle: {
      form: "moves",
      answer: (scene) => formatMoves(rightMoves(scene), scene.payOrder),
      caseOf: winnerOfHands,
      slowSeconds: 45,
    },
    /** The commission that a seat owes at the shuffle. */
    collect: {
      form: "amount",
      answer: (scene) => String(sumOf(marksOwed(scene), (mark) => mark)),
      caseOf: () => "box",
      slowSeconds: 20,
    },
  },
  round: layoutRound,
} satisfies CoupDrill;
