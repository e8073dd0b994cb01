import { type Cents, parseChips } from "../../../wagers/chips.js";
import type { PayOrder } from "../../choices.js";
import { isMainBet } from "../../house.js";
import { commissionOf, winOf } from "../money.js";
import type { LaidBet, Scene } from "../schema.js";

export const SEATS = [1, 2, 3, 4, 5] as const;
/** More than a full layout needs. */
const MOST_MOVES = 30;

/** One thing that the dealer does with the chips. `mark` puts commission in the seat's box. */
export interface ChipMove {
  readonly act: "take" | "pay" | "mark";
  /** The seat's number, with an `s` after it for the seat's side bet. */
  readonly spot: string;
  /** 0 for `take`. */
  readonly amount: Cents;
}

export function spotOf({ seat, on }: LaidBet): string {
  return isMainBet(on) ? String(seat) : `${seat}s`;
}

export function seatOfSpot(spot: string): number {
  return Number.parseInt(spot, 10);
}

/** What the dealer must do about one bet. A push needs nothing. */
export function movesForBet(scene: Scene, bet: LaidBet): ChipMove[] {
  const [spot, win] = [spotOf(bet), winOf(scene, bet)];
  if (win < 0) return [{ act: "take", spot, amount: 0 }];
  const marked = scene.boxes ? commissionOf(scene, bet) : 0;
  const moves: ChipMove[] = [
    { act: "pay", spot, amount: win + marked },
    { act: "mark", spot, amount: marked },
  ];
  return moves.filter(({ amount }) => amount > 0);
}

/** The losers are taken first, and then the winners are paid in the house's order. */
export function rightMoves(scene: Scene): ChipMove[] {
  const moves = scene.bets?.flatMap((bet) => movesForBet(scene, bet)) ?? [];
  return inHouseOrder(moves, scene.payOrder);
}

/** Where the paying begins. A house that allows either order is asked for the usual one. */
export function firstSeatPaid({ payOrder }: Scene): number {
  return payOrder === "down" ? SEATS.length : 1;
}

export function isInOrder(moves: readonly ChipMove[], order: PayOrder = "up"): boolean {
  if (order === "either") return isInOrder(moves, "up") || isInOrder(moves, "down");
  const turnOf = (spot: string): number =>
    order === "up" ? seatOfSpot(spot) : SEATS.length + 1 - seatOfSpot(spot);
  const turns = moves
    .filter(({ act }) => act !== "mark")
    .map(({ act, spot }) => (act === "take" ? 0 : turnOf(spot)));
  return turns.every((turn, index) => turn >= (turns[index - 1] ?? 0));
}

function inHouseOrder(moves: readonly ChipMove[], order: PayOrder = "up"): ChipMove[] {
  const bySeat = (one: ChipMove, other: ChipMove): number =>
    (order === "down" ? -1 : 1) * (seatOfSpot(one.spot) - seatOfSpot(other.spot));
  const sorted = moves.toSorted((one, other) => bySeat(one, other) || one.spot.length - other.spot.length);
  return ["take", "pay", "mark"].flatMap((act) => sorted.filter((move) => move.act === act));
}

/**
 * The moves as an answer, with amounts in hundredths. All right orders give the same text: the losers may be
 * taken in any order, a seat's two wins paid in either, and commission marked at any time.
 */
export function formatMoves(moves: readonly ChipMove[], order?: PayOrder): string {
  return (isInOrder(moves, order) ? inHouseOrder(moves, order) : moves)
    .map(({ act, spot, amount }) => (act === "take" ? `take ${spot}` : `${act} ${spot} ${amount}`))
    .join(", ");
}

/** Reads back what `formatMoves` wrote. */
export function parseMoves(answer: string): ChipMove[] {
  return answer.split(", ").map((move) => {
    const [act, spot = "", amount = 0] = move.split(" ");
    return { act: act as ChipMove["act"], spot, amount: Number(amount) };
  });
}

/** Reads `take 2 3s, pay 1 47.50`, with amounts in chips. Undefined if a word or a spot is unknown. */
export function readTypedMoves(text: string, bets: readonly LaidBet[]): ChipMove[] | undefined {
  const words = text.split(/[,;]?\s+|[,;](?=[a-z])/).filter((word) => word !== "");
  const spots = bets.map(spotOf);
  const moves: ChipMove[] = [];
  let act: ChipMove["act"] | undefined;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "take" || word === "pay" || word === "mark") {
      act = word;
      continue;
    }
    const amount = act === "take" ? 0 : parseChips(words.shift() ?? "");
    if (!act || !spots.includes(word) || amount === undefined) return undefined;
    moves.push({ act, spot: word, amount });
  }
  return moves.length > 0 && moves.length <= MOST_MOVES ? moves : undefined;
}

/** The marks that a `collect` question asks the trainee to add up. */
export function marksOwed({ boxes, seat = 1 }: Scene): readonly Cents[] {
  return boxes?.[seat - 1] ?? [];
}
