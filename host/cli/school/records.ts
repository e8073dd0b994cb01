import { isTableRunning } from "../../app/control.js";
import { overviewAtTable } from "../../core/room/class.js";
import { BANKER_TOTALS, THIRDS } from "../../core/training/lessons/exam-coups.js";
import type { Sitting } from "../../core/training/school/classroom.js";
import { courseOf, nextUnit, type Unit } from "../../core/training/school/course.js";
import { traineeNamed } from "../../core/training/school/enrolling.js";
import { accuracyOf, DAY_MS, secondsOf, weakest } from "../../core/training/school/progress.js";
import type { CaseRecord, Trainee } from "../../core/training/school/schema.js";
import { NO_SCHOOL, type School, standingAudition, standingExam } from "../../core/training/school/school.js";
import { LONGEST_NAME } from "../../core/wagers/guests/names.js";
import { classCsv, csvDelimiter } from "../../present/csv.js";
import { type Language, PHRASES } from "../../present/i18n/languages.js";
import { sayCase } from "../../present/school/case-names.js";
import { sayScore, sayUnitMark } from "../../present/school/reports.js";
import { formatClock } from "../../storage/clock.js";
import type { Config } from "../../storage/config/resolve.js";
import { InputError } from "../../storage/errors.js";
import { hasJournal, journalPath } from "../../storage/journal/files.js";
import { JournalReader } from "../../storage/journal/reader.js";
import { readClassroom } from "../../storage/journal/schools.js";
import { colours } from "../../ui/terminal/colours.js";
import { barOf } from "../../ui/terminal/progress.js";
import { print, printJson, write } from "../../ui/terminal/stdout.js";
import { type CommonFlags, dataFolder } from "../options.js";
import { printReport } from "./exam-reports.js";
import { tutorAtTable } from "./tutor.js";

export interface RecordFlags extends CommonFlags {
  readonly name?: string;
  readonly csv?: boolean;
  readonly audition?: boolean;
  readonly report?: boolean;
}

export function readSchool(flags: CommonFlags): School {
  const path = journalPath(dataFolder(flags), false);
  return hasJournal(path) ? readClassroom(new JournalReader(path)).school : NO_SCHOOL;
}

export function findTrainee(school: School, name = ""): Trainee {
  const trainee = traineeNamed(school, name);
  if (trainee) return trainee;
  const names = school.trainees.map((each) => each.name).join(", ");
  throw new InputError(
    `Give a trainee with --name. ${names ? `The trainees are: ${names}.` : "There are none yet."}`,
  );
}

export async function showRecords(flags: RecordFlags, config: Config): Promise<number> {
  const { language, house } = config;
  const { name, report, json = false } = flags;
  const school = readSchool(flags);
  const trainee = name !== undefined || report ? findTrainee(school, name) : undefined;
  if (trainee && report) {
    const isAudition = flags.audition || (trainee.exams.length === 0 && trainee.auditions.length > 0);
    const [exam, audition] = [standingExam(trainee), standingAudition(trainee)];
    const standing = { ...trainee, exams: exam ? [exam] : [], auditions: audition ? [audition] : [] };
    printReport(standing, isAudition ? "audition" : "exam", language, json);
  } else if (json) {
    const sitting = await askWhoIsSitting(flags, config);
    for (const each of trainee ? [trainee] : school.trainees)
      printJson({ type: "trainee", ...overviewAtTable(each, sitting), cases: each.progress.cases });
  } else if (flags.csv) {
    const sitting = await askWhoIsSitting(flags, config);
    const rows = school.trainees.map((each) => overviewAtTable(each, sitting));
    write(classCsv(rows, csvDelimiter(language)));
  } else if (trainee) {
    printProgress(trainee, language);
    printCourse(trainee, courseOf(house), language);
  } else {
    printClass(school, await askWhoIsSitting(flags, config), language);
  }
  return 0;
}

/** The journal cannot tell an exam in progress from one that was interrupted. The running table can. */
async function askWhoIsSitting(flags: CommonFlags, config: Config): Promise<Sitting> {
  const nobody = { exam: [], audition: [] };
  if (!(await isTableRunning(dataFolder(flags)))) return nobody;
  const tutor = await tutorAtTable(flags, config);
  return (await tutor.ask({ do: "roll-call" }).finally(tutor.close)).sitting ?? nobody;
}

function printClass({ trainees }: School, sitting: Sitting, language: Language): void {
  const words = PHRASES[language].school;
  if (trainees.length === 0) print(words["nothing-yet"]);
  for (const trainee of trainees) {
    const row = overviewAtTable(trainee, sitting);
    const { exam, audition, isPracticeExam, attempts, homeUnits, homeDecisions } = row;
    const cells = [
      trainee.name.padEnd(LONGEST_NAME),
      trainee.progress.total.asked > 0 ? sayScore(trainee.progress.total, language) : words["nothing-yet"],
      exam && `${words.exam}: ${words[exam]} (${words.attempts(attempts, isPracticeExam)})`,
      homeDecisions > 0 && `${words["at-home"]}: ${words["home-sum"](homeUnits.length, homeDecisions)}`,
      audition && `${words.audition}: ${words[audition]}`,
    ];
    print(cells.filter(Boolean).join("  "));
  }
}

export function printCourse({ units }: Trainee, course: readonly Unit[], language: Language): void {
  const words = PHRASES[language].school;
  print(`\n${words.course}`);
  for (const unit of course) {
    const tick = units[unit.drill]?.passed ? "✓" : " ";
    print(`  ${tick} ${words[unit.drill].padEnd(20)}${sayUnitMark(unit, language)}`);
  }
  print(words["up-next"](words[nextUnit(course, units)?.drill ?? "audition"]));
}

function heatCell(record: CaseRecord | undefined): string {
  if (!record) return colours.dim("      .");
  const accuracy = accuracyOf(record);
  const text = `${Math.round(100 * accuracy)}/${Math.min(99, Math.round(secondsOf(record)))}`.padStart(7);
  if (accuracy < 0.7) return colours.red(text);
  return accuracy < 0.95 || record.last === "slow" ? colours.yellow(text) : colours.green(text);
}

export function printProgress({ name, progress }: Trainee, language: Language): void {
  const words = PHRASES[language].school;
  print(`${colours.bold(name)}: ${sayScore(progress.total, language)}\n\n${words.heat} (%/s)`);
  print(` ${THIRDS.map((third) => String(third === "stand" ? "-" : third).padStart(7)).join("")}`);
  for (const total of BANKER_TOTALS)
    print(total + THIRDS.map((third) => heatCell(progress.cases[`banker/${total}v${third}`])).join(""));
  const worst = weakest(progress, 5);
  if (worst.length > 0) print(`\n${words.weakest}`);
  for (const [each, record] of worst) print(`  ${sayCase(each, language)}: ${sayScore(record, language)}`);
  print(`\n${words["over-time"]}`);
  for (const day of progress.days.slice(-14)) {
    const date = formatClock(day.day * DAY_MS).slice(0, 10);
    print(`  ${date}  ${barOf(accuracyOf(day))}  ${sayScore(day, language)}`);
  }
}
