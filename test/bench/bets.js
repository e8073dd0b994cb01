import { isStored } from "../../dist/core/table/records.js";
import { USUAL_SETUP } from "../../dist/core/table/setup.js";
import { start } from "../../dist/core/table/start.js";
import { step } from "../../dist/core/table/step.js";
import { MOST_SEATS } from "../../dist/core/wagers/night.js";
import { BET_KINDS } from "../../dist/core/wagers/payouts/pay.js";
import { resolveTable } from "../../dist/storage/config/table.js";
import { formatEntry } from "../../dist/storage/journal/format.js";

const bytesOf = (entry) => Buffer.byteLength(formatEntry(entry).body);

/** The bytes of the records that one round's bets make, and of storing the whole round with each instead. */
function measureRound(bets) {
  let { state } = start({ settings: resolveTable({}, "none").settings });
  const ask = (action, id) => {
    const done = step(state, { type: "night", action, id }, { ...USUAL_SETUP, now: { date: 0, steady: 0 } });
    state = done.state;
    return done.events.filter(isStored);
  };
  ask({ do: "start", scoring: "chips", chips: 100_000, coups: 10 });
  for (let seat = 1; seat <= MOST_SEATS; seat++) ask({ do: "join", name: `Guest ${seat}`, key: null });

  const bytes = { stored: 0, whole: 0 };
  for (let bet = 0; bet < bets; bet++) {
    const [seat, on] = [1 + (bet % MOST_SEATS), BET_KINDS[Math.floor(bet / MOST_SEATS)]];
    // An id as long as a phone's.
    const id = `${seat}/${String(bet).padStart(11, "0")}`;
    const [staked, request] = ask({ do: "bet", round: state.night.round.number, seat, on, stake: 500 }, id);
    bytes.stored += bytesOf(staked) + bytesOf(request);
    bytes.whole += bytesOf({ fact: { kind: "round", round: state.night.round } }) + bytesOf(request);
  }
  return bytes;
}

export function reportBets() {
  console.log("\nJournal records for the bets of one round, with 24 guests");
  for (const bets of [24, 120, 240]) {
    const { stored, whole } = measureRound(bets);
    const [total, baseline] = [stored, whole].map((bytes) => (bytes / 1000).toFixed(1));
    console.log(
      `  ${bets} bets: ${total} KB, ${Math.round(stored / bets)} bytes each. Baseline: the whole round with each bet, ${baseline} KB.`,
    );
  }
}
