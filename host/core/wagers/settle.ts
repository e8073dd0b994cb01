import { finishOfSide, type Result, winnersOf } from "../dealing/result.js";
import type { Winner } from "../rules/coup.js";
import { bankOf, coveredBets, holdersOf, nextBank, sideHolder } from "./bank.js";
import { sumOf } from "./chips.js";
import {
  type Bank,
  type Bet,
  mayRisk,
  type Night,
  type Payment,
  type Round,
  type Settlement,
  seatOf,
  type Terms,
} from "./night.js";
import { type BetKind, netOf } from "./pay.js";

export function settle(night: Night, round: Round, rules: Settlement["rules"], result: Result): Settlement {
  const { payout, tiePays, rounding, cagnotte } = rules;
  // Which stakes played is fixed here, so that a correction settles the same ones wherever the guests then sit.
  const played = { ...round, bets: coveredBets(night, round) };
  const payments = paymentsOf(night.scoring, played, rules, result);
  return {
    result: result.id,
    shoe: result.shoe,
    coup: result.coup,
    round: played,
    rules: { payout, tiePays, rounding, cagnotte },
    payments,
  };
}

export function paymentsOf(
  scoring: Night["scoring"],
  { bets, bank }: Round,
  rules: Settlement["rules"],
  result: Result,
): Payment[] {
  const net = ({ on, stake }: Bet): number => {
    if (scoring === "points") return Number(on === result.winner);
    if (!bank) return netOf(on as BetKind, stake, finishOfSide(result), rules);
    const sides = winnersOf(result).filter(([side]) => side === on || on === "cheval");
    return sumOf(sides, ([, winner]) => (EVEN_MONEY[winner] * stake) / sides.length);
  };
  const payments = bets.map(
    (bet): Payment => ({ seat: bet.seat, on: bet.on, stake: bet.stake, net: net(bet) }),
  );
  if (!bank?.seat || payments.length === 0) return payments;
  const won = 0 - sumOf(payments, (payment) => payment.net);
  const cagnotte = Math.floor((Math.max(0, won) * Math.round(rules.cagnotte * 100)) / 10_000);
  return [...payments, { seat: bank.seat, on: "bank", stake: bank.amount, net: won - cagnotte }];
}

const EVEN_MONEY: Readonly<Record<Winner, number>> = { player: 1, banker: -1, tie: 0 };

/** The next coup's round. `night` has the settlement paid, and `spent` is whether the shoe is over. */
export function roundAfter(
  night: Night,
  terms: Terms,
  settlement: Settlement,
  result: Result,
  spent: boolean,
): Round {
  const bank =
    settlement.round.bank && bankAfter(night, terms, settlement.round.bank, settlement, result, spent);
  const mayRide = ({ seat, on }: Bet): boolean => {
    const guest = seatOf(night, seat);
    const rides = bank ? bank.stage === "held" : terms.house.ride && (on === "player" || on === "banker");
    const staked = sumOf(settlement.round.bets, (bet) =>
      bet.seat === seat && ["player", "banker"].includes(bet.on) ? bet.stake : 0,
    );
    return rides && guest?.left === false && staked <= mayRisk(guest, terms.house);
  };
  const rides = result.winner === "tie" && night.scoring === "chips" && !night.ended;
  return {
    number: night.round.number + 1,
    game: terms.game,
    bets: rides ? settlement.round.bets.filter(mayRide) : [],
    closed: null,
    holders: null,
    bank,
  };
}

function bankAfter(
  night: Night,
  terms: Terms,
  bank: Bank,
  { payments, round }: Settlement,
  result: Result,
  spent: boolean,
): Bank | null {
  const moveOn = nextBank(night, terms, bank.seat);
  const banker = seatOf(night, bank.seat);
  if (!banker || banker.left) return moveOn;
  if (bank.stage !== "held") return bank;
  const own = payments.find((payment) => payment.on === "bank");
  const amount = Math.min(bank.amount + (own?.net ?? 0), Math.max(0, banker.balance));
  const kept = { ...bank, amount, played: true };

  if (terms.game !== "banque") {
    // A coup that nobody staked on was dealt for nothing, and costs the banker no turn.
    if (!own || result.winner === "tie") return kept;
    return result.winner === "player"
      ? moveOn
      : { ...kept, suivi: holdersOf(night, terms.game, round).player ?? null };
  }
  if (spent) return moveOn;
  if (amount < terms.house.minBet) {
    return bank.rebuys < terms.house.rebuys
      ? { ...bankOf("broke", bank.seat), played: true, rebuys: bank.rebuys }
      : moveOn;
  }
  const holder = (side: "right" | "left"): number | null =>
    sideHolder(night, bank, side, result.winners?.[side] === "banker");
  return { ...kept, holders: { right: holder("right"), left: holder("left") } };
}
