import { finishOfSide, winnersOf } from "../../dealing/result.js";
import type { Result } from "../../dealing/schema.js";
import { isSpent, type Shoe } from "../../dealing/shoe.js";
import type { Winner } from "../../rules/coup.js";
import { roundDown, roundToChip, sumOf } from "../chips.js";
import { isHandBet, seatOf, type Terms } from "../night.js";
import { type BetKind, netOf } from "../payouts/pay.js";
import type { Bank, Bet, Night, Payment, Round, Settlement } from "../schema.js";
import { coveredBets, holderOfSide, holdersOf, newBank, nextBank } from "./bank.js";

type PayTerms = Omit<Settlement["rules"], "smallestChip">;

export function settle(night: Night, round: Round, house: PayTerms, result: Result): Settlement {
  const { payout, tiePays, rounding, cagnotte } = house;
  const rules = { payout, tiePays, rounding, cagnotte, smallestChip: night.smallestChip };
  // Store only the covered stakes. A correction must settle the same ones, even if guests have changed seats.
  const played = round.bank
    ? { ...round, bets: coveredBets(night, round), placed: round.placed ?? round.bets }
    : round;
  const payments = paymentsOf(night.scoring, played, rules, result);
  return { result: result.id, shoe: result.shoe, coup: result.coup, round: played, rules, payments };
}

export function paymentsOf(
  scoring: Night["scoring"],
  { bets, bank }: Round,
  rules: Settlement["rules"],
  result: Result,
): Payment[] {
  const net = ({ on, stake }: Bet): number => {
    if (scoring === "points") return Number(on === result.winner);
    if (!bank)
      return roundToChip(netOf(on as BetKind, stake, finishOfSide(result), rules), rules.smallestChip);
    const sides = winnersOf(result).filter(([side]) => side === on || on === "cheval");
    return sumOf(sides, ([, winner]) => (EVEN_MONEY[winner] * stake) / sides.length);
  };
  const payments = bets.map((bet) => ({ seat: bet.seat, on: bet.on, stake: bet.stake, net: net(bet) }));
  if (!bank?.seat || payments.length === 0) return payments;
  const won = 0 - sumOf(payments, (payment) => payment.net);
  const share = (Math.max(0, won) * Math.round(rules.cagnotte * 100)) / 10_000;
  const cagnotte = roundDown(share, rules.smallestChip);
  return [...payments, { seat: bank.seat, on: "bank", stake: bank.amount, net: won - cagnotte }];
}

const EVEN_MONEY: Readonly<Record<Winner, number>> = { player: 1, banker: -1, tie: 0 };

/** A coup that has been paid, and the shoe after it. */
interface Paid {
  readonly settlement: Settlement;
  readonly result: Result;
  readonly shoe: Shoe;
}

/** The round for the next coup. The settlement must already be paid in `night`. */
export function roundAfter(night: Night, terms: Terms, paid: Paid): Round {
  const bank = bankAfter(night, terms, paid);
  const stakesRide =
    paid.result.winner === "tie" && night.scoring === "chips" && (!bank || bank.stage === "held");
  const bets = stakesRide ? ridingBets(night, terms, paid.settlement) : [];
  return { number: night.round.number + 1, game: terms.game, bets, closed: null, holders: null, bank };
}

/** The stakes that stay on after a tie. Against a bank all do, also those that it did not cover. */
export function ridingBets({ style }: Night, { house }: Terms, { round }: Settlement): readonly Bet[] {
  if (round.bank) return round.placed ?? round.bets;
  return house.ride && style !== "tournament" ? round.bets.filter(({ on }) => isHandBet(on)) : [];
}

function bankAfter(night: Night, terms: Terms, { settlement, result, shoe }: Paid): Bank | null {
  const { payments, round } = settlement;
  const { bank } = round;
  if (!bank) return null;
  const passedOn = nextBank(night, terms, bank.seat);
  const banker = seatOf(night, bank.seat);
  if (!banker || banker.left) return passedOn;
  if (bank.stage !== "held") return bank;
  const bankPayment = payments.find((payment) => payment.on === "bank");
  const amount = Math.min(bank.amount + (bankPayment?.net ?? 0), Math.max(0, banker.balance));
  const kept = { ...bank, amount, played: true };

  if (terms.game !== "banque") {
    // The banker cannot lose the bank on a coup that nobody staked on.
    if (!bankPayment || result.winner === "tie") return kept;
    if (result.winner === "player") return passedOn;
    return { ...kept, suivi: holdersOf(night, terms.game, round).player ?? null };
  }
  if (isSpent(shoe)) return passedOn;
  if (amount < night.smallestChip) {
    if (bank.rebuys >= terms.house.rebuys) return passedOn;
    return { ...newBank("broke", bank.seat), played: true, rebuys: bank.rebuys };
  }
  const holder = (side: "right" | "left"): number | null =>
    holderOfSide(night, bank, side, result.winners?.[side] === "banker");
  return { ...kept, holders: { right: holder("right"), left: holder("left") } };
}
