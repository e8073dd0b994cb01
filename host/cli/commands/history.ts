import type { Command } from "commander";
import { handsOf, winnersOf } from "../../core/dealing/result.js";
import type { Winner } from "../../core/rules/coup.js";
import { sayCards } from "../../present/cards/card-lists.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { plural } from "../../present/numbers.js";
import { localDate } from "../../storage/clock.js";
import type { TimedResult } from "../../storage/journal/reader.js";
import { print, printJson } from "../../ui/terminal/stdout.js";
import { localTime } from "../dates.js";
import { withExamples } from "../examples.js";
import { chosenResults, type LogFlags, openLog, type TimedDispute, withListFlags } from "../log.js";
import { action } from "../options.js";

const WINNERS = { player: "Player", banker: "Banker", tie: "Tie" };

type Totals = Record<"coups" | Winner, number>;
const NO_COUPS: Totals = { coups: 0, player: 0, banker: 0, tie: 0 };

export function define(command: Command): void {
  withListFlags(command).option("--summary", "show only one line for each shoe").action(action(history));
  withExamples(
    command,
    ["List every coup that was dealt today.", "sabot history --date today"],
    ["Show one line for each shoe that was dealt at the virtual table.", "sabot history --virtual --summary"],
  );
}

async function history(flags: LogFlags & { readonly summary?: boolean }): Promise<number> {
  let all = NO_COUPS;
  let shoes = 0;
  for await (const { shoe, results, disputes } of chosenResults(openLog(flags), flags)) {
    const { number } = shoe;
    const decks = shoe.entries.find((entry) => entry.type === "shoe")?.settings.decks;
    const totals = addUp(results);
    const day = localDate(results[0]?.at ?? shoe.times[0] ?? 0);
    const heading = `Shoe ${number}, ${day}${decks ? `, ${plural(decks, "deck")}` : ""}`;
    all = addUp(results, all);
    shoes++;

    if (flags.json && flags.summary) printJson({ type: "shoe", shoe: number, date: day, decks, ...totals });
    else if (flags.json) {
      for (const { result, at } of results) printJson({ ...result, time: new Date(at).toISOString() });
      for (const { dispute, at } of disputes) printJson({ ...dispute, time: new Date(at).toISOString() });
    } else if (flags.summary) print(`${heading}: ${formatTotals(totals)}`);
    else {
      const rows = [headerFor(results[0]), ...results.map(formatRow), ...disputes.map(formatDispute)];
      print(`${heading}\n${rows.join("\n")}\n  ${formatTotals(totals)}\n`);
    }
  }

  if (flags.json) printJson({ type: "totals", shoes, ...all });
  else print(shoes === 0 ? "No coups found." : `Total: ${plural(shoes, "shoe")}, ${formatTotals(all)}`);
  return 0;
}

const NAMES = PHRASES.en.hands;

function headerFor(row: TimedResult | undefined): string {
  const names = row ? handsOf(row.result).map(([name]) => NAMES[name]) : [NAMES.player, NAMES.banker];
  return `  Coup  Time      ${names.map((name) => name.padEnd(17)).join("")}Winner`;
}

function formatRow({ result, at }: TimedResult): string {
  const hands = handsOf(result).map(([, { cards, total }]) => `${total}  ${sayCards(cards).padEnd(12)}`);
  const winners = winnersOf(result).map(([side, winner]) =>
    winner === "player" ? NAMES[side] : WINNERS[winner],
  );
  return `${String(result.coup).padStart(6)}  ${localTime(at).slice(11)}  ${hands.join("  ")}  ${winners.join(", ")}`;
}

function formatDispute({ dispute: { ours, shoe }, at }: TimedDispute): string {
  const table = ours ? `the table had ${WINNERS[ours.winner]}` : "the table could not score the coup";
  return `  At ${localTime(at).slice(11)} the shoe disagreed: it had ${WINNERS[shoe.winner]}, and ${table}.`;
}

function addUp(results: readonly TimedResult[], before = NO_COUPS): Totals {
  const totals = { ...before };
  totals.coups += results.length;
  // In banque each side counts.
  for (const { result } of results) for (const [, winner] of winnersOf(result)) totals[winner]++;
  return totals;
}

function formatTotals(totals: Totals): string {
  const decided = totals.player + totals.banker + totals.tie || 1;
  const shares = (["player", "banker", "tie"] as const).map(
    (winner) => `${WINNERS[winner]} ${totals[winner]} (${((100 * totals[winner]) / decided).toFixed(1)}%)`,
  );
  return `${plural(totals.coups, "coup")}. ${shares.join(", ")}`;
}
