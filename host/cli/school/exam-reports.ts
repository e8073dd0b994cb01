import { answerOf } from "../../core/training/drills/questions.js";
import { auditionVerdict } from "../../core/training/school/audition.js";
import { missedMarks } from "../../core/training/school/marks.js";
import { secondsOf } from "../../core/training/school/progress.js";
import type { Audition, Decision, Trainee } from "../../core/training/school/schema.js";
import { verdictOf } from "../../core/training/school/school.js";
import { type Language, PHRASES } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import {
  assessmentRows,
  auditionRows,
  mistakesHeading,
  partRows,
  partVerdict,
  type ReportRow,
  reportRows,
} from "../../present/school/reports.js";
import { mistakeLines, sayHands, sayQuestionInFull } from "../../present/school/teaching.js";
import { formatClock } from "../../storage/clock.js";
import { Failure } from "../../storage/errors.js";
import { colours } from "../../ui/terminal/colours.js";
import { print, printJson } from "../../ui/terminal/stdout.js";

function printRows(rows: readonly ReportRow[]): void {
  const width = Math.max(20, ...rows.map(([label]) => label.length + 2));
  for (const [label, value] of rows) {
    const lines = value.split(/\r?\n/).map((line) => printable(line, line.length));
    print(`  ${label.padEnd(width)}${lines.join(`\n  ${"".padEnd(width)}`)}`);
  }
}

function printMistake(heading: string, mistake: Decision, language: Language): void {
  print([`  ${heading}`, ...mistakeLines(mistake, language)].join("\n    "));
}

function mistakeJson({ question, given }: Decision): object {
  return { ...question, given, expected: answerOf(question) };
}

/** Gives the exit status: 0 only for a pass. */
export function printExamReport({ name, exams }: Trainee, language: Language, json: boolean): number {
  const exam = exams.at(-1);
  if (!exam) throw new Failure(`${name} has sat no exam yet. Start one with sabot train --exam --name NAME.`);
  const [words, verdict] = [PHRASES[language].school, verdictOf(exam)];
  const { plan, coups, ms, tally, mistakes } = exam;
  if (json) {
    printJson({
      type: "report",
      name,
      verdict,
      missed: missedMarks(tally, plan),
      plan,
      coups,
      decisions: tally.asked,
      right: tally.right,
      seconds: secondsOf(tally),
      minutes: ms / 60_000,
      mistakes: mistakes.map((mistake) => ({ coup: mistake.coup, ...mistakeJson(mistake) })),
    });
  } else {
    print(`\n${colours.bold(`${words.report(name)}  ${words[verdict]}`)}`);
    printRows(reportRows(exam, formatClock(exam.began), language));
    print(`\n${mistakesHeading(exam, language)}`);
    for (const mistake of mistakes)
      printMistake(words["in-coup"](mistake.coup, sayHands(mistake.question, language)), mistake, language);
    if (exam.cards !== "virtual" && !exam.isFilmed) print(`\n${words["not-observed"]}`);
  }
  return verdict === "passed" ? 0 : 1;
}

/** Gives the exit status: 0 only for a pass. */
export function printAuditionReport({ name, auditions }: Trainee, language: Language, json: boolean): number {
  const audition = auditions.at(-1);
  if (!audition)
    throw new Failure(`${name} has sat no audition yet. Start one with sabot train --audition --name NAME.`);
  if (json) printJson({ type: "audition", name, ...auditionJson(audition) });
  else printAudition(name, audition, language);
  return auditionVerdict(audition) === "passed" ? 0 : 1;
}

function auditionJson(audition: Audition): object {
  const parts = audition.parts.map((result) => ({
    part: result.part,
    verdict: partVerdict(audition, result),
    mark: result.mark,
    missed: missedMarks(result.tally, result.mark),
    decisions: result.tally.asked,
    right: result.tally.right,
    seconds: secondsOf(result.tally),
  }));
  return { verdict: auditionVerdict(audition), seed: audition.seed, parts, assessment: audition.assessment };
}

function printAudition(name: string, audition: Audition, language: Language): void {
  const words = PHRASES[language].school;
  print(`\n${colours.bold(`${words["audition-report"](name)}  ${words[auditionVerdict(audition)]}`)}`);
  printRows(auditionRows(audition, formatClock(audition.began), language));
  for (const result of audition.parts) {
    print(`\n${colours.bold(`${words[`part-${result.part}`]}  ${words[partVerdict(audition, result)]}`)}`);
    printRows(partRows(result, language));
    for (const mistake of result.mistakes)
      printMistake(sayQuestionInFull(mistake.question, language), mistake, language);
  }
  print(`\n${colours.bold(words.assessment)}`);
  printRows(assessmentRows(audition.assessment, language));
}
