import { setTimeout as delay } from "node:timers/promises";

// Bets worked out apart from the product, in hundredths of a chip, to check its ledger against.

const KINDS = ["player", "banker", "tie"];

/** A bet of 1 to 20 chips. */
export const randomBet = (random) => ({
  on: KINDS[Math.floor(random() * KINDS.length)],
  stake: 1 + Math.floor(random() * 20),
});

/** What a bet wins or loses, with commission on Banker and 8 to 1 on a tie. */
export function netOf({ on, stake }, winner) {
  if (on === winner) return stake * { player: 100, banker: 95, tie: 800 }[on];
  return winner === "tie" ? 0 : -100 * stake;
}

/** Each guest's winnings by name, as `sabot night --json` gives them. */
export const netsOf = (standings) =>
  Object.fromEntries(standings.map(({ name, net }) => [name, Math.round(net * 100)]));

/** Await what this gives before each request, to keep to the server's 40 a second in bursts of up to 40. */
export function pacer() {
  let due = 0;
  return async () => {
    due = Math.max(due + 26, performance.now() - 1000);
    if (due > performance.now()) await delay(due - performance.now());
  };
}
