import { finishOfSide } from "../core/dealing/result.js";
import type { Result } from "../core/dealing/schema.js";
import type { Output } from "../core/table/output.js";
import { type Cents, CHIP, isAmount, parseChips } from "../core/wagers/chips.js";
import { BET_KINDS, type BetKind, netOf, type PayRules } from "../core/wagers/payouts/pay.js";
import { formatChips, formatNet } from "../present/numbers.js";
import { printable } from "../present/printable.js";
import { InputError } from "../storage/errors.js";
import { note, print, printJson } from "../ui/terminal/stdout.js";

/** An output that settles the same bets on every coup. Each of `pairs` is KIND=STAKE. */
export function withFlatBets(
  output: Output,
  pairs: readonly string[],
  rules: PayRules,
  json: boolean,
): Output & { sumUp(): void } {
  const bets = pairs.map((pair) => ({ ...parseBet(pair), net: 0, total: 0 }));
  // A correction can take back any result of the open shoe.
  let results: Result[] = [];
  const line = (sum: "net" | "total"): string =>
    bets.map((bet) => `${bet.on} ${formatChips(bet.stake)}: ${formatNet(bet[sum])}`).join(", ");
  return {
    ...output,
    logged: (outcome) => {
      if (outcome.type === "result")
        results = [...results.filter(({ shoe }) => shoe === outcome.shoe), outcome];
      const result = results.findLast(({ id }) => id === outcome.id);
      const sign = outcome.type === "result" ? 1 : -1;
      for (const bet of bets) {
        bet.net = result ? sign * netOf(bet.on, bet.stake, finishOfSide(result), rules) : 0;
        bet.total += bet.net;
      }
      const inChips = bets.map(({ on, stake, net }) => ({ on, stake: stake / CHIP, net: net / CHIP }));
      if (outcome.type === "result" && json) printJson({ ...outcome, bets: inChips });
      else output.logged?.(outcome);
      if (!json) print(`  ${line("net")}`);
    },
    sumUp: () => (json ? note : print)(`In all: ${line("total")}`),
  };
}

function parseBet(pair: string): { on: BetKind; stake: Cents } {
  const [kind = "", amount = "", ...more] = pair.split("=");
  const on = BET_KINDS.find((each) => each === kind.trim().toLowerCase());
  const stake = more.length > 0 ? 0 : (parseChips(amount) ?? 0);
  if (!on)
    throw new InputError(
      `--bet ${printable(pair)}: write KIND=STAKE, where KIND is one of ${BET_KINDS.join(", ")}.`,
    );
  if (!isAmount(stake))
    throw new InputError(
      `--bet ${printable(pair)}: a stake is from 0.01 to 1000000 chips, with at most two decimals, as in ${on}=12.50.`,
    );
  return { on, stake };
}
