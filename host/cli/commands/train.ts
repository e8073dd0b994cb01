import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import { attach } from "../../app/attach.js";
import { isTableRunning } from "../../app/control.js";
import { runTable } from "../../app/run-table.js";
import { type SchoolAction, statusAfter, type TraineeStatus } from "../../core/training/actions.js";
import { DRILLS, type Drill } from "../../core/training/cases.js";
import type { Classroom } from "../../core/training/classroom.js";
import { courseOf, nextUnit } from "../../core/training/course.js";
import { examCoups } from "../../core/training/exam-coups.js";
import { COMMISSION_WAYS, type Procedure, RULE_BOOKS } from "../../core/training/house.js";
import type { Level } from "../../core/training/lesson.js";
import { LEVELS } from "../../core/training/lesson.js";
import type { ExamPlan } from "../../core/training/school.js";
import { tidyName } from "../../core/wagers/seating.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { stackLines } from "../../present/reports.js";
import { sayRefusal } from "../../present/sentences.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadConfig } from "../../storage/config/load.js";
import type { Config } from "../../storage/config/resolve.js";
import { Failure, InputError } from "../../storage/errors.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { printAuditionReport, printExamReport } from "../exam-reports.js";
import { action, dataFolder, placesOf, wholeNumber, withDeviceFlags } from "../options.js";
import { Quiz } from "../quiz.js";
import {
  findTrainee,
  printCourse,
  printProgress,
  type RecordFlags,
  readSchool,
  showRecords,
} from "../records.js";
import { tutorAlone, tutorAtTable } from "../tutor.js";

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
    .option("--name <name>", "the trainee, whose progress is then kept")
    .addOption(
      new Option("--drill <kind>", "a drill without cards (default: third-card)")
        .choices(DRILLS)
        .conflicts(["level", "exam", "stack", "progress", "report"]),
    )
    .option("--questions <n>", "how many", wholeNumber(1, 10_000), 20)
    .addOption(new Option("--level <level>", "deal at the table, with its reader's cards").choices(LEVELS))
    .option("--exam", "a timed exam: with virtual cards, or with --level at the table")
    .addOption(
      new Option("--course", "take the trainee's next unit of the course, or else the audition").conflicts([
        "drill",
        "questions",
        "level",
        "exam",
        "stack",
        "progress",
        "report",
        "audition",
      ]),
    )
    .addOption(
      new Option(
        "--audition",
        "a test of cards, money, calls and procedure; with --report, print the last",
      ).conflicts(["drill", "level", "exam", "stack"]),
    )
    .addOption(
      new Option("--commission <way>", "taken from each payment, or marked in a box").choices(
        COMMISSION_WAYS,
      ),
    )
    .addOption(new Option("--rules <whose>", "whose rules put a mistake right").choices(RULE_BOOKS))
    .option("--stack", "the order to stack real cards in for an exam; with a reader, it checks each")
    .option("--seed <n>", "the same questions or exam every time", wholeNumber(0))
    .option("--coups <n>", "the exam's length", wholeNumber(1, 200))
    .option("--minutes <n>", "the exam's time", wholeNumber(1, 240))
    .option("--accuracy <n>", "per cent right to pass", wholeNumber(0, 100))
    .option("--seconds <n>", "mean seconds for a decision to pass", wholeNumber(1, 120))
    .option("--progress", "print the trainee's progress, or with no name the class's")
    .option("--csv", "with --progress, the class as CSV")
    .option("--report", "print the trainee's last exam")
    .option("--end", "end the lesson at the running table, or with --name what that trainee is sitting")
    .action(action(train));
}

async function train(flags: TrainFlags): Promise<number> {
  const config = loadConfig(flags);
  if (flags.name !== undefined && !tidyName(flags.name))
    throw new InputError(`--name: ${PHRASES.en.refusals["bad-name"]}`);
  if (flags.progress || flags.csv || flags.report) return showRecords(flags, config);
  if (flags.end) return endLesson(flags);
  if (flags.course && flags.name === undefined)
    throw new InputError("The course keeps a trainee's place. Give a trainee with --name.");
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

/** The instructor's plan, but for what the flags say. */
function planFrom(flags: TrainFlags, plan: ExamPlan): ExamPlan {
  const {
    coups = plan.coups,
    minutes = plan.minutes,
    accuracy = plan.accuracy,
    seconds = plan.seconds,
    seed = plan.seed,
  } = flags;
  return { coups, minutes, accuracy, seconds, seed };
}

/** What the flags ask this trainee to do. */
function exerciseFrom(flags: TrainFlags, status: TraineeStatus, config: Config): SchoolAction {
  const { id: trainee = 0, units = {} } = status.trainee ?? {};
  const plan = planFrom(flags, status.plan);
  if (flags.exam) return { do: "sit", trainee, plan };
  const { commission = status.procedure.commission, rules = status.procedure.rules, seed } = flags;
  const procedure = { ...status.procedure, commission, rules };
  const unit = flags.course ? nextUnit(courseOf(config.house), units) : undefined;
  if (unit) return { do: "drill", trainee, drill: unit.drill, questions: unit.rounds, seed, procedure };
  if (flags.audition || flags.course) return { do: "audition", trainee, plan, procedure };
  return {
    do: "drill",
    trainee,
    drill: flags.drill ?? "third-card",
    questions: flags.questions,
    seed,
    procedure,
  };
}

async function trainAtDesk(flags: TrainFlags, config: Config): Promise<number> {
  const { name, json = false } = flags;
  const tutor =
    name === undefined ? tutorAlone(config, readSchool(flags).procedure) : await tutorAtTable(flags, config);
  try {
    const status = await tutor.ask({ do: "enrol", name: name ?? "#1", key: null });
    if (!status.trainee) throw new Failure(`${status.refusal}.`);
    const exercise = exerciseFrom(flags, status, config);
    const after = await new Quiz(tutor, status.trainee.id, config, json).run(exercise);
    if (after && exercise.do === "sit") return printExamReport(after, config.language, json);
    if (after && exercise.do === "audition") return printAuditionReport(after, config.language, json);
    if (after && flags.course && !json) printCourse(after, courseOf(config.house), config.language);
    return 0;
  } finally {
    await tutor.close();
  }
}

async function trainAtTable(flags: TrainFlags, config: Config): Promise<number> {
  const { name = "#1", level = "called", json = false } = flags;
  const stacking = planFrom(flags, readSchool(flags).plan);
  const stackPlan = { ...stacking, seed: stacking.seed ?? randomInt(1_000_000) };
  const stack: SchoolAction | undefined = flags.stack ? { do: "stack", plan: stackPlan } : undefined;
  const lessonFor = ({ trainee, plan }: TraineeStatus): SchoolAction => ({
    do: "lesson",
    trainee: trainee?.id ?? 0,
    level,
    exam: flags.exam ? planFrom(flags, plan) : null,
  });
  const enrolling: SchoolAction = { do: "enrol", name, key: null };
  if (flags.stack) {
    const coups = examCoups(stackPlan.seed, stackPlan.coups);
    if (json) printJson({ type: "stack", seed: stackPlan.seed, coups });
    else print(stackLines(coups, config.language).join("\n"));
  }

  if (await isTableRunning(dataFolder(flags))) {
    const tutor = await tutorAtTable(flags, config);
    const { refusal } = await tutor.ask(stack ?? lessonFor(await tutor.ask(enrolling))).finally(tutor.close);
    if (refusal) throw new Failure(`${refusal}.`);
    note("The running table has begun it. Follow its display.");
    return 0;
  }
  if (flags.stack && !isOnPort(config.reader.kind)) return 0;

  let room: (() => Classroom) | undefined;
  await runTable(config, {
    ...placesOf(flags),
    json,
    coups: undefined,
    seed: config.reader.driver === "virtual" ? flags.seed : undefined,
    record: undefined,
    begin: ({ send, state }) => {
      room = () => state().classroom;
      if (!stack) send({ type: "school", action: enrolling });
      const { refusal } = send({
        type: "school",
        action: stack ?? lessonFor(statusAfter(room(), enrolling)),
      });
      if (refusal) throw new Failure(sayRefusal(refusal.refused, config.language));
    },
  });
  const trainee = room && !flags.stack ? statusAfter(room(), enrolling).trainee : undefined;
  if (trainee && flags.exam) return printExamReport(trainee, config.language, json);
  if (trainee && !json && level !== "guided") printProgress(trainee, config.language);
  return 0;
}
