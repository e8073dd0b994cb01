import { type Opening, type Outcome, RULES_VERSION } from "../dealing/announcements.js";
import { type Difference, replayShoe } from "../dealing/replay.js";
import { handsOf, winnersOf } from "../dealing/result.js";
import { Failure } from "../files/errors.js";
import { auditNights } from "../journal/nights.js";
import { logOf } from "../journal/reader.js";
import { auditSchool } from "../journal/schools.js";
import { note, print, printJson } from "../terminal/stdout.js";
import { describeUnreadable, type LogFlags, openLog } from "./log.js";
import { plural } from "./plural.js";

export function verify(flags: LogFlags): number {
  const journal = openLog(flags);
  journal?.checkFile();
  let shoes = 0;
  let results = 0;
  for (const shoe of journal?.shoes() ?? []) {
    const log = logOf(shoe);
    if (!log) throw new Failure(`${describeUnreadable(shoe)} Put a copy of it back.`);
    const lost = log.entries.reduce((sum, entry) => sum + (entry.type === "lost" ? entry.results : 0), 0);
    if (lost > 0)
      note(`After shoe ${shoe.number}, ${plural(lost, "result")} could not be logged while the disk failed.`);
    const { difference } = replayShoe(log);
    if (difference) {
      if (flags.json) printJson({ type: "difference", shoe: log.opening.shoe, ...difference });
      else print(explain(log.opening, difference));
      return 1;
    }
    shoes++;
    results += log.entries.filter((entry) => entry.type === "result").length;
  }

  const wrong = journal && (auditNights(journal) ?? auditSchool(journal));
  if (wrong) {
    if (flags.json) printJson({ type: "difference", message: wrong });
    else print(`${wrong} The journal has been edited or damaged. Compare it with a copy.`);
    return 1;
  }
  if (flags.json) printJson({ type: "verified", shoes, results });
  else if (shoes === 0) print("There is nothing to verify.");
  else
    print(
      `Verified ${plural(results, "result")} in ${plural(shoes, "shoe")}: the stored inputs give the stored results.`,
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
  return `result ${outcome.id}, coup ${outcome.coup}: ${hands.join(", ")}, winner ${winnersOf(outcome)
    .map(([, winner]) => winner)
    .join(" and ")}`;
}
