import { finishOfSide } from "../core/dealing/result.js";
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
  const bets = pairs.map(parseBet);
  const totals = bets.map(() => 0);
  /** A repair can take back only the last result. */
  let last: Cents[] = [];
  const line = (nets: readonly Cents[]): string =>
    bets
      .map(({ on, stake }, index) => `${on} ${formatChips(stake)}: ${formatNet(nets[index] ?? 0)}`)
      .join(", ");
  return {
    ...output,
    logged: (outcome) => {
      const nets =
        outcome.type === "result"
          ? bets.map(({ on, stake }) => netOf(on, stake, finishOfSide(outcome), rules))
          : last.map((net) => -net);
      for (const [index, net] of nets.entries()) totals[index] = (totals[index] ?? 0) + net;
      last = nets;
      if (outcome.type === "result" && json) {
        printJson({
          ...outcome,
          bets: bets.map(({ on, stake }, index) => ({
            on,
            stake: stake / CHIP,
            net: (nets[index] ?? 0) / CHIP,
          })),
        });
        return;
      }
      output.logged?.(outcome);
      if (!json) print(`  ${line(nets)}`);
    },
    sumUp: () => (json ? note : print)(`In all: ${line(totals)}`),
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
