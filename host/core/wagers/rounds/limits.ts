import type { HouseRules } from "../../config/rules.js";
import { type Cents, isAmount, sumOf } from "../chips.js";
import { isHandBet, mayRisk, type Terms } from "../night.js";
import { BET_KINDS, MAIN_BETS } from "../payouts/pay.js";
import { type Refusal, refuse } from "../refusal.js";
import type { Bet, Night, Seat, Spot } from "../schema.js";
import { minimumOf } from "../tournament.js";
import { houseMinimum } from "./bank.js";

// Which stakes are allowed.

/** What guests can bet on in this game. */
export function spotsOf({ scoring, style }: Night, game: Terms["game"]): readonly Spot[] {
  if (style === "counted") return [];
  if (scoring === "points" || style === "tournament") return game === "banque" ? [] : MAIN_BETS;
  if (game === "punto-banco") return BET_KINDS;
  return game === "banque" ? ["right", "cheval", "left"] : ["player"];
}

export function checkAmount({ smallestChip }: Night, amount: Cents): Refusal | undefined {
  if (!isAmount(amount)) return refuse("bad-amount");
  return amount % smallestChip === 0 ? undefined : refuse("not-whole-chips", smallestChip);
}

/** A bank that is below the house's least bet can still be played against. */
export function leastBet(night: Night, house: HouseRules): Cents {
  if (night.style === "tournament") return minimumOf(night);
  const { bank } = night.round;
  const least = houseMinimum(night, house);
  return bank?.stage === "held" ? Math.min(least, bank.amount) : least;
}

function mostBet(night: Night, house: HouseRules, on: Spot): Cents {
  if (night.style === "tournament") return Number.POSITIVE_INFINITY;
  if (night.round.bank) return night.round.bank.amount;
  return Math.max(leastBet(night, house), isHandBet(on) ? house.maxBet : house.maxSideBet);
}

/** Why a guest may not have all of these bets, if they may not. */
export function checkBets(night: Night, terms: Terms, seat: Seat, bets: readonly Bet[]): Refusal | undefined {
  const { game, house } = terms;
  const { bank } = night.round;
  if (bets.some(({ on }) => !spotsOf(night, game).includes(on))) return refuse("no-such-bet");
  if (night.scoring === "points" || bets.length === 0) return undefined;
  if (!mayBet(night, seat)) return refuse("not-playing");
  if (bank && bank.stage !== "held") return refuse("no-bank");
  if (bank?.seat === seat.id) return refuse("own-bank");
  const least = leastBet(night, house);
  for (const { on, stake, banco } of bets) {
    const most = mostBet(night, house, on);
    if (stake > most) return refuse("above-maximum", most);
    if (stake < (banco ? most : least)) return refuse("below-minimum", banco ? most : least);
    if (on === "cheval" && stake % (2 * night.smallestChip) !== 0 && !banco) return refuse("odd-cheval");
  }
  const total = sumOf(bets, (bet) => bet.stake);
  return checkMeans(night, seat, house, total);
}

/** False for a guest who is out of a tournament, or came after it began. */
export function mayBet({ style }: Night, seat: Seat): boolean {
  return style !== "tournament" || (seat.plays && seat.outAfter === null);
}

/** Refuses an amount that the guest does not have, or that could take them past their loss limit. */
export function checkMeans(night: Night, seat: Seat, house: HouseRules, amount: Cents): Refusal | undefined {
  const tooFew = night.style === "tournament" ? "stack-too-small" : "too-few-chips";
  if (amount > seat.balance) return refuse(tooFew, Math.max(0, seat.balance));
  const limit = mayRisk(night, seat, house);
  return amount > limit ? refuse("loss-limit", Math.max(0, limit)) : undefined;
}
