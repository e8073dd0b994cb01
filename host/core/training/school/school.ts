import { USUAL_PROCEDURE } from "../house.js";
import { addToAudition, blankAudition, type Verdict } from "./audition.js";
import { addToProgress, addToTally, missedMarks, NO_PROGRESS, NO_TALLY } from "./progress.js";
import { addToRun, openRun, withUnit } from "./runs.js";
import type {
  Audition,
  Decision,
  Exam,
  ExamPlan,
  SchoolFact,
  SchoolSettings,
  Trainee,
  TraineeFact,
} from "./schema.js";

export const MOST_TRAINEES = 100;
/** A longer gap between two decisions of an exam means that the clock has jumped. */
const LONGEST_GAP_MS = 3_600_000;

export const USUAL_PLAN: ExamPlan = { coups: 14, minutes: 10, accuracy: 95, seconds: 4, seed: null };

const BLANK_EXAM = { ms: 0, coups: 0, tally: NO_TALLY, mistakes: [], ending: null };

const BLANK_RECORD = {
  onRoster: false,
  progress: NO_PROGRESS,
  units: {},
  exams: [],
  auditions: [],
  runs: [],
  home: [],
};

/** What the journal keeps of training. */
export interface School extends SchoolSettings {
  /** By rising id. */
  readonly trainees: readonly Trainee[];
}

export const NO_SCHOOL: School = {
  trainees: [],
  sitting: null,
  plan: USUAL_PLAN,
  procedure: USUAL_PROCEDURE,
  lastId: 0,
};

export function applySchoolFact(school: School, fact: SchoolFact): School {
  switch (fact.kind) {
    case "snapshot": {
      const { plan, procedure, lastId, sitting } = fact;
      return putTrainee({ ...school, plan, procedure, lastId, sitting }, fact.trainee);
    }
    case "plan":
      return { ...school, plan: fact.plan };
    case "procedure":
      return { ...school, procedure: fact.procedure };
    case "sitting":
      return { ...school, sitting: fact.sitting };
    case "removed":
      return { ...school, trainees: school.trainees.filter(({ id }) => id !== fact.id) };
  }
  const trainee = traineeOf(school, fact.id);
  if (trainee) return putTrainee(school, applyTraineeFact(trainee, fact));
  if (fact.kind !== "trainee") return school;
  return putTrainee(school, applyTraineeFact({ ...BLANK_RECORD, id: fact.id, name: "", key: null }, fact));
}

/** The other trainees stay the same objects, so that what was worked out from them need not be again. */
export function putTrainee(school: School, trainee: Trainee): School {
  const others = school.trainees.filter(({ id }) => id !== trainee.id);
  const trainees = [...others, trainee].sort((one, other) => one.id - other.id);
  return { ...school, lastId: Math.max(school.lastId, trainee.id), trainees };
}

function changeLast<Item>(items: readonly Item[], change: (last: Item) => Item): Item[] {
  return [...items.slice(0, -1), ...items.slice(-1).map(change)];
}

function applyTraineeFact(trainee: Trainee, fact: TraineeFact): Trainee {
  const { exams, auditions, runs } = trainee;
  switch (fact.kind) {
    case "trainee":
      return { ...trainee, name: fact.name, key: fact.key, onRoster: fact.onRoster ?? trainee.onRoster };
    case "run":
      return { ...trainee, runs: openRun(runs, fact.run, fact.at) };
    case "graded": {
      const { decision, at, part } = fact;
      return {
        ...trainee,
        progress: addToProgress(trainee.progress, decision, at),
        runs: changeLast(runs, (run) => addToRun(run, fact)),
        exams: fact.inExam ? changeLast(exams, (exam) => addToExam(exam, decision, at)) : exams,
        auditions: part ? changeLast(auditions, (last) => addToAudition(last, part, decision)) : auditions,
      };
    }
    case "unit": {
      const { drill, at, tally, passed } = fact;
      return withUnit(trainee, drill, { at, tally, passed }, runs.at(-1));
    }
    case "exam": {
      const { kind, id: _, at, ...terms } = fact;
      const exam = { ...BLANK_EXAM, ...terms, began: at, lastAt: at };
      return { ...trainee, exams: [...exams, exam], runs: openRun(runs, kind, at) };
    }
    case "exam-unfilmed":
      return { ...trainee, exams: changeLast(exams, (exam) => ({ ...exam, isFilmed: false })) };
    case "exam-ended":
      return { ...trainee, exams: changeLast(exams, (exam) => endExam(exam, fact.ending)) };
    case "audition": {
      const audition = blankAudition(fact);
      return { ...trainee, auditions: [...auditions, audition], runs: openRun(runs, "audition", fact.at) };
    }
    case "audition-ended":
      return { ...trainee, auditions: changeLast(auditions, (last) => ({ ...last, isComplete: true })) };
    case "assessed": {
      const { began, assessment } = fact;
      const assessed = auditions.map((each) => (each.began === began ? { ...each, assessment } : each));
      return { ...trainee, auditions: assessed };
    }
  }
}

/** An exam that ran out of time took all of its time, even if the last answer came earlier. */
function endExam(exam: Exam, ending: Exam["ending"]): Exam {
  if (ending === "complete") return { ...exam, ending };
  return { ...exam, ending, ms: Math.max(exam.ms, Math.round(exam.plan.minutes * 60_000)) };
}

function addToExam(exam: Exam, decision: Decision, at: number): Exam {
  const gap = at - exam.lastAt;
  return {
    ...exam,
    lastAt: at,
    ms: exam.ms + (gap >= 0 && gap <= LONGEST_GAP_MS ? gap : decision.ms),
    coups: exam.coups + Number(decision.question.ask === "winner"),
    tally: addToTally(exam.tally, decision),
    mistakes: decision.right ? exam.mistakes : [...exam.mistakes, { ...decision, coup: exam.coups + 1 }],
  };
}

export function traineeOf({ trainees }: School, id: number | undefined): Trainee | undefined {
  return trainees.find((trainee) => trainee.id === id);
}

export function verdictOf({ ending, tally, plan }: Exam): Verdict {
  if (ending === null) return "unfinished";
  return ending === "complete" && missedMarks(tally, plan).length === 0 ? "passed" : "failed";
}

/**
 * The exam that stands in a trainee's record: the last that the instructor set, or else the last practice that was finished.
 * So to start and stop exams pushes nothing out.
 */
export function standingExam({ exams }: Pick<Trainee, "exams">): Exam | undefined {
  const counts = ({ isPractice, sitting, ending }: Exam): boolean =>
    !isPractice && (ending !== null || sitting !== undefined);
  return exams.findLast(counts) ?? exams.findLast(({ ending }) => ending !== null) ?? exams.at(-1);
}

export function standingAudition({ auditions }: Pick<Trainee, "auditions">): Audition | undefined {
  return auditions.findLast(({ isComplete }) => isComplete) ?? auditions.at(-1);
}

/** The open sitting, if this trainee has yet to make their attempt at it. */
export function sittingOpenTo({ sitting }: School, { exams }: Trainee): School["sitting"] {
  return exams.some((exam) => exam.sitting === sitting?.opened) ? null : sitting;
}
