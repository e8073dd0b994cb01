import type { HouseRules } from "../../config/rules.js";
import { type Cents, roundDown } from "../chips.js";
import { mayRisk, seatOf, type Terms } from "../night.js";
import type { Bank, Bet, Holders, Night, Round, Seat } from "../schema.js";

// Who has the bank, which stakes it covers and who holds the cards, in chemin de fer and banque.

type BanqueSide = keyof Bank["holders"];

export function newBank(stage: Bank["stage"], seat: number | null, amount: Cents = 0): Bank {
  return { stage, seat, amount, played: false, rebuys: 0, suivi: null, holders: { right: null, left: null } };
}

/** The house's least bet, rounded up to what the chips can make. */
export function houseMinimum({ smallestChip }: Night, house: HouseRules): Cents {
  return Math.ceil(house.minBet / smallestChip) * smallestChip;
}

/** Every seat in turn, starting to the right of this one and ending with it. */
function seatsAfter({ seats }: Night, id: number | null): Seat[] {
  const from = seats.findIndex((seat) => seat.id === id) + 1;
  return [...seats.slice(from), ...seats.slice(0, from)];
}

/** The bank after a seat gives it up. It goes to auction, or is offered to the next guest who can afford it. */
export function nextBank(night: Night, { game, house }: Terms, after: number | null): Bank | null {
  if (game === "punto-banco" || night.scoring === "points" || night.style === "counted") return null;
  if (game === "banque") return newBank("auction", null);
  const next = seatsAfter(night, after).find(
    (seat) => !seat.left && mayRisk(night, seat, house) >= houseMinimum(night, house),
  );
  return newBank("offered", next?.id ?? null);
}

/**
 * The stakes that play. The bank covers them in seating order from the banker's right, as far as its chips go.
 * A call of banco, which is a bet against the whole bank, replaces all other stakes.
 */
export function coveredBets(night: Night, { bets, bank }: Round): readonly Bet[] {
  if (!bank) return bets;
  const ranked = seatsAfter(night, bank.seat).flatMap((seat) => bets.filter((bet) => bet.seat === seat.id));
  const bancos = ranked.filter((bet) => bet.banco);
  const banco = bancos.find((bet) => bet.seat === bank.suivi) ?? bancos[0];
  let unspent = bank.stage === "held" ? bank.amount : 0;
  return (banco ? [banco] : ranked).flatMap((bet) => {
    const most = Math.min(bet.stake, unspent);
    // À cheval is half on each side, so it must be even.
    const stake = bet.on === "cheval" ? roundDown(most, 2 * night.smallestChip) : most;
    unspent -= stake;
    return stake > 0 ? [{ ...bet, stake }] : [];
  });
}

/** The guests on one side of the banker, nearest first. A lone guest is on both. */
function guestsOnSide(night: Night, banker: number | null, side: BanqueSide): number[] {
  const others = seatsAfter(night, banker)
    .filter((seat) => !seat.left && seat.id !== banker)
    .map((seat) => seat.id);
  const half = Math.ceil(others.length / 2);
  return side === "right" || others.length === 1 ? others.slice(0, half) : others.slice(half).reverse();
}

/** Who holds a side's cards in banque. When the side has lost, they pass to the next guest on it. */
export function holderOfSide(night: Night, bank: Bank, side: BanqueSide, hasLost = false): number | null {
  const seats = guestsOnSide(night, bank.seat, side);
  const now = Math.max(0, seats.indexOf(bank.holders[side] ?? -1));
  return seats[(now + Number(hasLost)) % seats.length] ?? null;
}

/** The seat that holds each hand. Without a bank nobody does, and the dealer enters each choice. */
export function holdersOf(night: Night, game: Terms["game"], round = night.round): Holders {
  const { bank, holders } = round;
  if (holders) return holders;
  if (bank?.stage !== "held" || !seatOf(night, bank.seat)) return {};
  const bets = coveredBets(night, round);
  const [highest] = bets.toSorted((one, other) => other.stake - one.stake);
  const holder = (side: BanqueSide): number | null =>
    bets.find((bet) => bet.banco && (bet.on === side || bet.on === "cheval"))?.seat ??
    holderOfSide(night, bank, side);
  const sides =
    game === "banque" ? { right: holder("right"), left: holder("left") } : { player: highest?.seat };
  return Object.fromEntries(Object.entries({ ...sides, banker: bank.seat }).filter(([, seat]) => seat));
}
