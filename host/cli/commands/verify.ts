import type { Command } from "commander";
import { type Outcome, RULES_VERSION } from "../../core/dealing/announcements.js";
import type { Difference } from "../../core/dealing/replay.js";
import { handsOf, winnersOf } from "../../core/dealing/result.js";
import type { Opening } from "../../core/dealing/schema.js";
import { plural } from "../../present/numbers.js";
import { readKeptFiles } from "../../storage/backups/table-files.js";
import { type Check, checkTableJournal } from "../../storage/mending/check.js";
import { progressBar } from "../../ui/terminal/progress.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { findLog, type LogFlags, withLogFlags } from "../log.js";
import { action, dataFolder } from "../options.js";

const EDITED = "The journal has been edited or damaged. Compare it with a copy.";

export function define(command: Command): void {
  withLogFlags(command).action(action(verify));
  withExamples(command, ["Check that nothing in the journal has been changed or damaged.", "sabot verify"]);
}

function verify(flags: LogFlags): number {
  const path = findLog(flags);
  let progress: ((shoe: number) => void) | undefined;
  const onShoe = (shoe: number, last: number): void => {
    progress ??= progressBar(last, true);
    progress(shoe);
  };
  const found: Check = path ? checkTableJournal(path, onShoe) : { shoes: 0, results: 0, losses: [] };
  const { shoes, results, losses, difference, wrong } = found;
  const damage = [
    ...(found.damage ? [found.damage.message] : []),
    ...Object.values(readKeptFiles(dataFolder(flags)).damage),
  ];
  for (const sentence of [...losses, ...damage]) note(sentence);
  const conclude = (status: number, line: object, sentence?: string): number => {
    if (flags.json) printJson({ type: status === 0 ? "verified" : "difference", ...line });
    else if (sentence) print(sentence);
    return status;
  };
  if (difference) {
    const { opening, ...sides } = difference;
    return conclude(1, { shoe: opening.shoe, ...sides }, explain(opening, sides));
  }
  if (wrong) return conclude(1, { message: wrong }, `${wrong} ${EDITED}`);
  if (damage.length > 0) return conclude(1, { message: damage.join(" ") });
  const verified = `Verified ${plural(results, "result")} in ${plural(shoes, "shoe")}: the cards in the journal give the results in the journal.`;
  const line = { shoes, results, ...(losses.length > 0 && { losses }) };
  return conclude(0, line, shoes === 0 ? "There is nothing to verify." : verified);
}

function explain({ shoe, rules }: Opening, { stored, replayed }: Difference): string {
  const result = [stored, replayed].find((outcome) => outcome?.type === "result");
  const cause =
    rules === RULES_VERSION
      ? EDITED
      : `This shoe was dealt under version ${rules} of the rules, and these are version ${RULES_VERSION}.`;
  return [
    `The first difference is in shoe ${shoe}${result ? `, coup ${result.coup}` : ""}.`,
    `  Stored:   ${describe(stored)}`,
    `  Replayed: ${describe(replayed)}`,
    cause,
  ].join("\n");
}

function describe(outcome: Outcome | null): string {
  if (!outcome) return "nothing";
  if (outcome.type === "retracted") return `result ${outcome.id} taken back`;
  const hands = handsOf(outcome).map(([name, { cards, total }]) => `${name} ${cards.join(" ")} (${total})`);
  const winners = winnersOf(outcome).map(([, winner]) => winner);
  return `result ${outcome.id}, coup ${outcome.coup}: ${hands.join(", ")}, winner ${winners.join(" and ")}`;
}
