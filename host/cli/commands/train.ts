import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import { attach } from "../../app/attach.js";
import { isTableRunning } from "../../app/control.js";
import { runTable } from "../../app/run-table.js";
import { COMMISSION_WAYS, PAY_ORDERS, RULE_BOOKS } from "../../core/training/choices.js";
import { DRILLS, type Drill } from "../../core/training/drills/all.js";
import type { Procedure } from "../../core/training/drills/schema.js";
import { examCoups } from "../../core/training/lessons/exam-coups.js";
import { LEVELS, type Level } from "../../core/training/lessons/lesson.js";
import { statusAfter, type TraineeStatus } from "../../core/training/school/actions.js";
import { courseOf, nextUnit } from "../../core/training/school/course.js";
import type { InstructorAction } from "../../core/training/school/requests.js";
import type { ExamPlan } from "../../core/training/school/schema.js";
import { tidyName } from "../../core/wagers/guests/names.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { stackLines } from "../../present/school/reports.js";
import { exampleOf } from "../../present/school/teaching.js";
import { sayRefusal } from "../../present/sentences.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadConfig } from "../../storage/config/load.js";
import type { Config } from "../../storage/config/resolve.js";
import { Failure, InputError } from "../../storage/errors.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, dataFolder, placesOf, wholeNumber, withDeviceFlags } from "../options.js";
import { printReport } from "../school/exam-reports.js";
import { Quiz } from "../school/quiz.js";
import {
  findTrainee,
  printCourse,
  printProgress,
  type RecordFlags,
  readSchool,
  showRecords,
} from "../school/records.js";
import { tutorAlone, tutorAtTable } from "../school/tutor.js";

interface TrainFlags
  extends RecordFlags,
    Partial<Omit<ExamPlan, "seed">>,
    Partial<Omit<Procedure, "sideBets">> {
  readonly course?: boolean;
  readonly drill?: Drill;
  readonly questions: number;
  readonly level?: Level;
  readonly exam?: boolean;
  readonly stack?: boolean;
  readonly seed?: number;
  readonly progress?: boolean;
  readonly end?: boolean;
}

export function define(command: Command): void {
  withDeviceFlags(command)
    .option("--name <name>", "the trainee's name (progress is saved only with a name)")
    .addOption(
      new Option("--drill <kind>", "practise one skill, with no real cards (default: third-card)")
        .choices(DRILLS)
        .conflicts(["level", "exam", "stack", "progress", "report"]),
    )
    .option("--questions <n>", "how many questions the drill has", wholeNumber(1, 10_000), 20)
    .addOption(
      new Option(
        "--level <level>",
        "take a lesson at the table: guided tells you each step, called asks you for each call, and silent asks only for the winner",
      ).choices(LEVELS),
    )
    .option("--exam", "take a timed exam with virtual cards, or add --level to take it at the table")
    .addOption(
      new Option(
        "--course",
        "take the next unit of the course, or the audition after the last unit",
      ).conflicts(["drill", "questions", "level", "exam", "stack", "progress", "report", "audition"]),
    )
    .addOption(
      new Option("--audition", "take the final test, of cards, money, calls and procedure").conflicts([
        "drill",
        "level",
        "exam",
        "stack",
      ]),
    )
    .addOption(
      new Option(
        "--commission <way>",
        "whether the commission is taken from each payment, or marked in a box and collected later",
      ).choices(COMMISSION_WAYS),
    )
    .addOption(
      new Option("--rules <whose>", "which rules say how to correct a dealing mistake").choices(RULE_BOOKS),
    )
    .addOption(
      new Option(
        "--pay-order <order>",
        "whether winners are paid up from seat 1, down from the highest seat, or either way",
      ).choices(PAY_ORDERS),
    )
    .option("--stack", "list the order to put real cards in for an exam (a reader checks each card)")
    .option("--seed <n>", "the same number always gives the same questions or exam", wholeNumber(0))
    .option("--coups <n>", "how many coups the exam has", wholeNumber(1, 200))
    .option("--minutes <n>", "how many minutes the exam may take", wholeNumber(1, 240))
    .option("--accuracy <n>", "the percentage of answers that must be right, to pass", wholeNumber(0, 100))
    .option(
      "--seconds <n>",
      "the most seconds that an answer may take on average, to pass",
      wholeNumber(1, 120),
    )
    .option("--progress", "show the progress of the class, or of one trainee with --name")
    .option("--csv", "print the progress of the class as CSV")
    .option("--report", "show the trainee's last exam, or the last audition with --audition")
    .option("--end", "end the lesson at the running table (with --name, stop whatever that trainee is doing)")
    .action(action(train));
  withExamples(
    command,
    ["Practise when to draw a third card. You need no cards for this.", "sabot train"],
    ["Take the next unit of the course as Anna. Her progress is saved.", "sabot train --name Anna --course"],
    ["See how the whole class is doing.", "sabot train --progress"],
  );
}

async function train(flags: TrainFlags): Promise<number> {
  const config = loadConfig(flags);
  if (flags.name !== undefined && !tidyName(flags.name))
    throw new InputError(`--name: ${PHRASES.en.refusals["bad-name"]}`);
  if (flags.progress || flags.csv || flags.report) return showRecords(flags, config);
  if (flags.end) return endLesson(flags);
  if (flags.course && flags.name === undefined)
    throw new InputError(
      "The course needs a name, to remember how far you have come. Give a trainee with --name.",
    );
  if (flags.exam && flags.level === "guided")
    throw new InputError("An exam gives no prompts. Use --level called or silent.");
  return flags.level || flags.stack ? trainAtTable(flags, config) : trainAtDesk(flags, config);
}

async function endLesson(flags: TrainFlags): Promise<number> {
  const noTable = (): never => {
    throw new Failure("No table is running, so there is no lesson to end.");
  };
  const table = await attach(placesOf(flags), noTable, ({ message }) => message && print(message));
  try {
    const trainee = flags.name === undefined ? undefined : findTrainee(readSchool(flags), flags.name).id;
    const stopped = trainee && (await table.request({ type: "school", action: { do: "stop", trainee } }));
    // Another trainee's lesson must go on.
    if (!stopped || stopped.atTable === trainee) await table.request({ type: "end-lesson" });
  } finally {
    await table.close();
  }
  return 0;
}

/** The instructor's settings, but for those that a flag of the same name replaces. */
function withFlags<Settings extends object>(settings: Settings, flags: Partial<NoInfer<Settings>>): Settings {
  const given = Object.entries(flags).filter(([key, value]) => key in settings && value !== undefined);
  return { ...settings, ...Object.fromEntries(given) };
}

/** What the flags ask this trainee to do. */
function exerciseFrom(flags: TrainFlags, status: TraineeStatus, config: Config): InstructorAction {
  const { id: trainee = 0, units = {} } = status.trainee ?? {};
  const [plan, procedure] = [withFlags(status.plan, flags), withFlags(status.procedure, flags)];
  if (flags.exam) return { do: "sit", trainee, plan };
  const unit = flags.course ? nextUnit(courseOf(config.house), units) : undefined;
  if (!unit && (flags.audition || flags.course)) return { do: "audition", trainee, plan, procedure };
  const { drill, rounds } = unit ?? { drill: flags.drill ?? "third-card", rounds: flags.questions };
  return { do: "drill", trainee, drill, questions: rounds, seed: flags.seed, procedure };
}

async function trainAtDesk(flags: TrainFlags, config: Config): Promise<number> {
  const { name, json = false } = flags;
  const tutor =
    name === undefined ? tutorAlone(config, readSchool(flags).procedure) : await tutorAtTable(flags, config);
  try {
    const status = await tutor.ask({ do: "enrol", name: name ?? "#1", key: null });
    if (!status.trainee) throw new Failure(`${status.refusal}.`);
    const exercise = exerciseFrom(flags, status, config);
    const house = { ...config.house, ...withFlags(status.procedure, flags) };
    const isUnit = flags.course && exercise.do === "drill";
    const example = isUnit ? exampleOf(exercise.drill, house, randomInt(1_000_000)) : undefined;
    const after = await new Quiz(tutor, status.trainee.id, config, json).run(exercise, example);
    if (after && exercise.do === "sit") return printReport(after, "exam", config.language, json);
    if (after && exercise.do === "audition") return printReport(after, "audition", config.language, json);
    if (after && flags.course && !json) printCourse(after, courseOf(config.house), config.language);
    return 0;
  } finally {
    await tutor.close();
  }
}

/** Gives the request that has a reader check the stack. */
function printStack(plan: ExamPlan, { language }: Config, json: boolean): InstructorAction {
  const seed = plan.seed ?? randomInt(1_000_000);
  const coups = examCoups(seed, plan.coups);
  if (json) printJson({ type: "stack", seed, coups });
  else print(stackLines(coups, language).join("\n"));
  return { do: "stack", plan: { ...plan, seed } };
}

async function trainAtTable(flags: TrainFlags, config: Config): Promise<number> {
  const { name = "#1", level = "called", json = false } = flags;
  const enrolling: InstructorAction = { do: "enrol", name, key: null };
  const stack = flags.stack ? printStack(withFlags(readSchool(flags).plan, flags), config, json) : undefined;
  const lessonFor = ({ trainee, plan }: TraineeStatus): InstructorAction => {
    const exam = flags.exam ? withFlags(plan, flags) : null;
    return { do: "lesson", trainee: trainee?.id ?? 0, level, exam };
  };

  if (await isTableRunning(dataFolder(flags))) {
    const tutor = await tutorAtTable(flags, config);
    const { refusal } = await tutor.ask(stack ?? lessonFor(await tutor.ask(enrolling))).finally(tutor.close);
    if (refusal) throw new Failure(`${refusal}.`);
    note("It has begun at the running table. Follow its display.");
    return 0;
  }
  if (flags.stack && !isOnPort(config.reader.kind)) return 0;

  let status: (() => TraineeStatus) | undefined;
  await runTable(config, {
    ...placesOf(flags),
    json,
    coups: undefined,
    seed: config.reader.driver === "virtual" ? flags.seed : undefined,
    record: undefined,
    begin: ({ send, state }) => {
      status = () => statusAfter(state().classroom, enrolling);
      if (!stack) send({ type: "school", action: enrolling });
      const { refusal } = send({ type: "school", action: stack ?? lessonFor(status()) });
      if (refusal) throw new Failure(sayRefusal(refusal.refused, config.language));
    },
  });
  const trainee = stack ? undefined : status?.().trainee;
  if (trainee && flags.exam) return printReport(trainee, "exam", config.language, json);
  if (trainee && !json && level !== "guided") printProgress(trainee, config.language);
  return 0;
}
