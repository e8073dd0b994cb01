import { answerOf } from "../../core/training/drills/questions.js";
import { auditionVerdict, partVerdict } from "../../core/training/school/audition.js";
import { missedMarks, secondsOf } from "../../core/training/school/progress.js";
import type { Audition, Exam, Tally, Trainee } from "../../core/training/school/schema.js";
import { verdictOf } from "../../core/training/school/school.js";
import { type Language, PHRASES } from "../../present/i18n/languages.js";
import type { Line } from "../../present/lines.js";
import { printable } from "../../present/printable.js";
import { type ReportSection, reportOf } from "../../present/school/reports.js";
import { mistakeLines } from "../../present/school/teaching.js";
import { formatClock } from "../../storage/clock.js";
import { Failure } from "../../storage/errors.js";
import { colours } from "../../ui/terminal/colours.js";
import { print, printJson } from "../../ui/terminal/stdout.js";

/** The last exam or audition of these. Gives the exit status: 0 only for a pass. */
export function printReport(
  trainee: Trainee,
  kind: "exam" | "audition",
  language: Language,
  json: boolean,
): number {
  const { name } = trainee;
  const sitting = trainee[`${kind}s`].at(-1);
  if (!sitting)
    throw new Failure(`${name} has sat no ${kind} yet. Start one with sabot train --${kind} --name NAME.`);
  const report = reportOf(name, sitting, formatClock(sitting.began), language);
  if (json) printJson("parts" in sitting ? auditionJson(name, sitting) : examJson(name, sitting));
  else {
    printSection(report, language, report.parts.length === 0 ? report.mistakesHeading : undefined);
    for (const part of report.parts) printSection(part, language);
    if (report.footnote) print(`\n${report.footnote}`);
  }
  return report.verdict === "passed" ? 0 : 1;
}

function printSection(section: ReportSection, language: Language, mistakesHeading?: string): void {
  const { heading, verdict, rows, mistakes } = section;
  print(`\n${colours.bold(verdict ? `${heading}  ${PHRASES[language].school[verdict]}` : heading)}`);
  const width = Math.max(20, ...rows.map(([label]) => label.length + 2));
  for (const [label, value] of rows) {
    const lines = value.split(/\r?\n/).map((line) => printable(line, line.length));
    print(`  ${label.padEnd(width)}${lines.join(`\n  ${"".padEnd(width)}`)}`);
  }
  if (mistakesHeading) print(`\n${mistakesHeading}`);
  for (const mistake of mistakes)
    print([`  ${mistake.heading}`, ...mistakeLines(mistake.decision, language)].join("\n    "));
}

function tallyJson(tally: Tally): object {
  return { decisions: tally.asked, right: tally.right, seconds: secondsOf(tally) };
}

function examJson(name: string, exam: Exam): Line {
  const { plan, coups, ms, tally } = exam;
  const mistakes = exam.mistakes.map(({ coup, question, given }) => ({
    coup,
    ...question,
    given,
    expected: answerOf(question),
  }));
  return {
    type: "report",
    name,
    verdict: verdictOf(exam),
    missed: missedMarks(tally, plan),
    plan,
    coups,
    ...tallyJson(tally),
    minutes: ms / 60_000,
    mistakes,
  };
}

function auditionJson(name: string, audition: Audition): Line {
  const { seed, assessment } = audition;
  const parts = audition.parts.map((result) => ({
    part: result.part,
    verdict: partVerdict(audition, result),
    mark: result.mark,
    missed: missedMarks(result.tally, result.mark),
    ...tallyJson(result.tally),
  }));
  return { type: "audition", name, verdict: auditionVerdict(audition), seed, parts, assessment };
}
