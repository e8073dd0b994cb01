import { existsSync } from "node:fs";
import { BANKER_TOTALS, THIRDS } from "../core/training/cases.js";
import { accuracyOf, type CaseRecord, DAY_MS, secondsOf, weakest } from "../core/training/progress.js";
import { answerOf } from "../core/training/questions.js";
import { NO_SCHOOL, type School, type Trainee, verdictOf } from "../core/training/school.js";
import { isSameName, LONGEST_NAME, tidyName } from "../core/wagers/seating.js";
import { classCsv, csvDelimiter } from "../present/csv.js";
import { type Language, PHRASES } from "../present/i18n/languages.js";
import { overviewOf, reportRows, sayCase, sayScore } from "../present/reports.js";
import { mistakeLines, sayHands } from "../present/teaching.js";
import { formatClock } from "../storage/clock.js";
import { Failure, InputError } from "../storage/errors.js";
import { journalPath } from "../storage/journal/files.js";
import { JournalReader } from "../storage/journal/reader.js";
import { readClassroom } from "../storage/journal/schools.js";
import { colours } from "../ui/terminal/colours.js";
import { barOf } from "../ui/terminal/progress.js";
import { print, printJson, write } from "../ui/terminal/stdout.js";
import { type CommonFlags, dataFolder } from "./options.js";

export interface RecordFlags extends CommonFlags {
  readonly name?: string;
  readonly csv?: boolean;
  readonly report?: boolean;
}

export function readSchool(flags: CommonFlags): School {
  const path = journalPath(dataFolder(flags), false);
  return existsSync(path) ? readClassroom(new JournalReader(path)).school : NO_SCHOOL;
}

export function showRecords(flags: RecordFlags, language: Language): number {
  const school = readSchool(flags);
  const trainee = school.trainees.find(({ name }) => isSameName(name, tidyName(flags.name ?? "") ?? ""));
  if (!trainee && (flags.name !== undefined || flags.report)) {
    throw new InputError(
      `Give a trainee with --name. ${school.trainees.length > 0 ? `There are: ${school.trainees.map(({ name }) => name).join(", ")}.` : "There are none yet."}`,
    );
  }
  if (trainee && flags.report) {
    printReport(trainee, language, flags.json ?? false);
    return 0;
  }
  if (flags.json)
    for (const each of trainee ? [trainee] : school.trainees)
      printJson({ type: "trainee", ...overviewOf(each), cases: each.progress.cases });
  else if (flags.csv) write(classCsv(school, csvDelimiter(language)));
  else if (trainee) printProgress(trainee, language);
  else if (school.trainees.length === 0) print(PHRASES[language].school["nothing-yet"]);
  else {
    for (const { name, progress, exams } of school.trainees) {
      const verdicts = exams.slice(-1).map((exam) => PHRASES[language].school[verdictOf(exam)]);
      print([name.padEnd(LONGEST_NAME), sayScore(progress.total, language), ...verdicts].join("  "));
    }
  }
  return 0;
}

/** Gives the exit status: 0 only for a pass. */
export function printReport({ name, exams }: Trainee, language: Language, json: boolean): number {
  const exam = exams.at(-1);
  if (!exam) throw new Failure(`${name} has sat no exam yet. Start one with sabot train --exam --name.`);
  const [words, verdict] = [PHRASES[language].school, verdictOf(exam)];
  if (json) {
    const mistakes = exam.mistakes.map(({ coup, question, given }) => ({
      coup,
      ...question,
      given,
      expected: answerOf(question),
    }));
    const { plan, coups, ms, tally: score } = exam;
    printJson({
      type: "report",
      name,
      verdict,
      plan,
      coups,
      decisions: score.asked,
      right: score.right,
      seconds: secondsOf(score),
      minutes: ms / 60_000,
      mistakes,
    });
  } else {
    print(`\n${colours.bold(`${words.report(name)}  ${words[verdict]}`)}`);
    for (const [label, value] of reportRows(exam, formatClock(exam.began), language))
      print(`  ${label.padEnd(20)}${value}`);
    print(`\n${words[exam.mistakes.length > 0 ? "mistakes" : "no-mistakes"]}`);
    for (const mistake of exam.mistakes) {
      print(
        [
          `  ${words["in-coup"](mistake.coup, sayHands(mistake.question, language))}`,
          ...mistakeLines(mistake, language),
        ].join("\n    "),
      );
    }
    print(`\n${words["not-observed"]}`);
  }
  return verdict === "passed" ? 0 : 1;
}

export function printProgress({ name, progress }: Trainee, language: Language): void {
  const words = PHRASES[language].school;
  const cell = (record: CaseRecord | undefined): string => {
    if (!record) return colours.dim("      .");
    const paint =
      accuracyOf(record) < 0.7
        ? colours.red
        : accuracyOf(record) < 0.95 || record.last === "slow"
          ? colours.yellow
          : colours.green;
    return paint(
      `${Math.round(100 * accuracyOf(record))}/${Math.min(99, Math.round(secondsOf(record)))}`.padStart(7),
    );
  };
  print(`${colours.bold(name)}: ${sayScore(progress.total, language)}\n\n${words.heat} (%/s)`);
  print(` ${THIRDS.map((third) => String(third === "stand" ? "-" : third).padStart(7)).join("")}`);
  for (const total of BANKER_TOTALS)
    print(total + THIRDS.map((third) => cell(progress.cases[`banker/${total}v${third}`])).join(""));
  const worst = weakest(progress, 5);
  if (worst.length > 0) print(`\n${words.weakest}`);
  for (const [each, record] of worst) print(`  ${sayCase(each, language)}: ${sayScore(record, language)}`);
  print(`\n${words["over-time"]}`);
  for (const day of progress.days.slice(-14)) {
    print(
      `  ${formatClock(day.day * DAY_MS).slice(0, 10)}  ${barOf(accuracyOf(day))}  ${sayScore(day, language)}`,
    );
  }
}
