import type { Command } from "commander";
import { type Outcome, RULES_VERSION } from "../../core/dealing/announcements.js";
import type { Difference } from "../../core/dealing/replay.js";
import { handsOf, winnersOf } from "../../core/dealing/result.js";
import type { Opening } from "../../core/dealing/schema.js";
import { plural } from "../../present/numbers.js";
import { readKeptFiles } from "../../storage/backups/table-files.js";
import type { Check } from "../../storage/mending/check.js";
import { checkTableJournal } from "../../storage/mending/check.js";
import { progressBar } from "../../ui/terminal/progress.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { findLog, type LogFlags, withLogFlags } from "../log.js";
import { action, dataFolder } from "../options.js";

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
  if (difference) {
    const { opening, ...sides } = difference;
    if (flags.json) printJson({ type: "difference", shoe: opening.shoe, ...sides });
    else print(explain(opening, sides));
    return 1;
  }
  if (wrong) {
    if (flags.json) printJson({ type: "difference", message: wrong });
    else print(`${wrong} The journal has been edited or damaged. Compare it with a copy.`);
    return 1;
  }
  if (damage.length > 0) {
    if (flags.json) printJson({ type: "difference", message: damage.join(" ") });
    return 1;
  }
  if (flags.json) printJson({ type: "verified", shoes, results, ...(losses.length > 0 && { losses }) });
  else if (shoes === 0) print("There is nothing to verify.");
  else
    print(
      `Verified ${plural(results, "result")} in ${plural(shoes, "shoe")}: the cards in the journal give the results in the journal.`,
    );
  return 0;
}

function explain({ shoe, rules }: Opening, { stored, replayed }: Difference): string {
  const result = [stored, replayed].find((outcome) => outcome?.type === "result");
  const cause =
    rules === RULES_VERSION
      ? "The journal has been edited or damaged. Compare it with a copy."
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
