import type { HandName } from "../rules/game.js";
import type { Cents } from "./chips.js";
import {
  type Bank,
  type Bet,
  mayRisk,
  type Night,
  type Round,
  type Seat,
  seatOf,
  type Terms,
} from "./night.js";

// Who has the bank, which stakes it covers and who holds the cards, in chemin de fer and banque.

export function bankOf(stage: Bank["stage"], seat: number | null, amount: Cents = 0): Bank {
  return { stage, seat, amount, played: false, rebuys: 0, suivi: null, holders: { right: null, left: null } };
}

/** The seats from this one's right, all the way round to itself. */
function seatsAfter({ seats }: Night, id: number | null): Seat[] {
  const from = seats.findIndex((seat) => seat.id === id) + 1;
  return [...seats.slice(from), ...seats.slice(0, from)];
}

/** The bank once this seat has given it up: at auction, or offered to the next guest who can afford it. */
export function nextBank(night: Night, { game, house }: Terms, after: number | null): Bank | null {
  if (game === "punto-banco" || night.scoring === "points") return null;
  if (game === "banque") return bankOf("auction", null);
  const next = seatsAfter(night, after).find((seat) => !seat.left && mayRisk(seat, house) >= house.minBet);
  return bankOf("offered", next?.id ?? null);
}

/** The stakes that play. A banco displaces the rest; otherwise the bank covers them in seat priority. */
export function coveredBets(night: Night, { bets, bank }: Round): readonly Bet[] {
  if (!bank) return bets;
  const ranked = seatsAfter(night, bank.seat).flatMap((seat) => bets.filter((bet) => bet.seat === seat.id));
  const bancos = ranked.filter((bet) => bet.banco);
  const banco = bancos.find((bet) => bet.seat === bank.suivi) ?? bancos[0];
  let left = bank.stage === "held" ? bank.amount : 0;
  return (banco ? [banco] : ranked).flatMap((bet) => {
    const most = Math.min(bet.stake, left);
    const stake = bet.on === "cheval" ? most - (most % 2) : most;
    left -= stake;
    return stake > 0 ? [{ ...bet, stake }] : [];
  });
}

/** The guests on one side of the banker, nearest first. A lone guest is on both. */
function sideOf(night: Night, banker: number | null, side: "right" | "left"): number[] {
  const others = seatsAfter(night, banker)
    .filter((seat) => !seat.left && seat.id !== banker)
    .map((seat) => seat.id);
  const half = Math.ceil(others.length / 2);
  return side === "right" || others.length === 1 ? others.slice(0, half) : others.slice(half).reverse();
}

/** Who holds a side's cards in banque, or with `after` who does once that side has lost. */
export function sideHolder(night: Night, bank: Bank, side: "right" | "left", after = false): number | null {
  const seats = sideOf(night, bank.seat, side);
  const now = Math.max(0, seats.indexOf(bank.holders[side] ?? -1));
  return seats[(now + Number(after)) % seats.length] ?? null;
}

/** The seat that holds each hand. Without a bank nobody does, and the dealer gives the choices. */
export function holdersOf(
  night: Night,
  game: Terms["game"],
  round = night.round,
): { [hand in HandName]?: number } {
  const { bank, holders } = round;
  if (holders) return holders;
  if (bank?.stage !== "held" || !seatOf(night, bank.seat)) return {};
  const bets = coveredBets(night, round);
  const banker = bank.seat ?? undefined;
  if (game !== "banque")
    return named({ player: bets.toSorted((one, other) => other.stake - one.stake)[0]?.seat, banker });
  const holder = (side: "right" | "left"): number | undefined =>
    bets.find((bet) => bet.banco && (bet.on === side || bet.on === "cheval"))?.seat ??
    sideHolder(night, bank, side) ??
    undefined;
  return named({ right: holder("right"), left: holder("left"), banker });
}

function named(holders: NonNullable<Round["holders"]>): NonNullable<Round["holders"]> {
  return Object.fromEntries(Object.entries(holders).filter(([, seat]) => seat !== undefined));
}
