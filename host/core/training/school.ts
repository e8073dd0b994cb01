import { addToProgress, addToTally, NO_PROGRESS, NO_TALLY, type Progress, type Tally } from "./progress.js";
import type { Decision } from "./questions.js";

export const MOST_TRAINEES = 100;
/** For each trainee. Older ones stay in the journal. */
const MOST_EXAMS = 20;
/** A longer gap between two decisions of an exam means that the clock has jumped. */
const LONGEST_GAP_MS = 3_600_000;

export interface ExamPlan {
  readonly coups: number;
  readonly minutes: number;
  /** The pass marks: per cent right, and mean seconds for a decision. */
  readonly accuracy: number;
  readonly seconds: number;
  /** With a seed every exam has the same coups. With null each gets its own. */
  readonly seed: number | null;
}

export const USUAL_PLAN: ExamPlan = { coups: 14, minutes: 10, accuracy: 95, seconds: 4, seed: null };

export interface Exam {
  readonly plan: ExamPlan;
  /** `virtual`, or the level at which real cards were dealt. */
  readonly cards: "virtual" | "called" | "silent";
  readonly began: number;
  readonly lastAt: number;
  readonly ms: number;
  readonly coups: number;
  readonly tally: Tally;
  readonly mistakes: readonly (Decision & { readonly coup: number })[];
  /** Null while the exam runs. It stays null if the exam was interrupted. */
  readonly ending: "complete" | "out-of-time" | null;
}

const BLANK_EXAM = { ms: 0, coups: 0, tally: NO_TALLY, mistakes: [], ending: null };

export interface Trainee {
  readonly id: number;
  readonly name: string;
  /** A hash of the secret that the trainee's browser holds. */
  readonly key: string | null;
  readonly progress: Progress;
  readonly exams: readonly Exam[];
}

/** What the journal keeps of training. */
export interface School {
  readonly trainees: readonly Trainee[];
  readonly plan: ExamPlan;
}

export const NO_SCHOOL: School = { trainees: [], plan: USUAL_PLAN };

export type SchoolFact =
  | { readonly kind: "checkpoint"; readonly school: School }
  | { readonly kind: "plan"; readonly plan: ExamPlan }
  | { readonly kind: "trainee"; readonly id: number; readonly name: string; readonly key: string | null }
  | { readonly kind: "removed"; readonly id: number }
  | {
      readonly kind: "graded";
      readonly id: number;
      readonly at: number;
      readonly decision: Decision;
      readonly inExam: boolean;
    }
  | {
      readonly kind: "exam";
      readonly id: number;
      readonly at: number;
      readonly plan: ExamPlan;
      readonly cards: Exam["cards"];
    }
  | { readonly kind: "exam-ended"; readonly id: number; readonly ending: NonNullable<Exam["ending"]> };

export function applySchoolFact(school: School, fact: SchoolFact): School {
  if (fact.kind === "checkpoint") return fact.school;
  if (fact.kind === "plan") return { ...school, plan: fact.plan };
  const { trainees } = school;
  if (fact.kind === "removed") return { ...school, trainees: trainees.filter(({ id }) => id !== fact.id) };
  if (fact.kind === "trainee" && !traineeOf(school, fact.id)) {
    const trainee = { id: fact.id, name: fact.name, key: fact.key, progress: NO_PROGRESS, exams: [] };
    return { ...school, trainees: [...trainees, trainee] };
  }
  return {
    ...school,
    trainees: trainees.map((trainee) => (trainee.id === fact.id ? applyTraineeFact(trainee, fact) : trainee)),
  };
}

function applyTraineeFact(
  trainee: Trainee,
  fact: Extract<SchoolFact, { kind: "trainee" | "graded" | "exam" | "exam-ended" }>,
): Trainee {
  const { exams } = trainee;
  const withLast = (change: (exam: Exam) => Exam): Exam[] => [
    ...exams.slice(0, -1),
    ...exams.slice(-1).map(change),
  ];
  switch (fact.kind) {
    case "trainee":
      return { ...trainee, name: fact.name, key: fact.key };
    case "graded":
      return {
        ...trainee,
        progress: addToProgress(trainee.progress, fact.decision, fact.at),
        exams: fact.inExam ? withLast((exam) => addToExam(exam, fact.decision, fact.at)) : exams,
      };
    case "exam": {
      const { plan, cards, at } = fact;
      const exam = { ...BLANK_EXAM, plan, cards, began: at, lastAt: at };
      return { ...trainee, exams: [...exams, exam].slice(-MOST_EXAMS) };
    }
    case "exam-ended":
      return { ...trainee, exams: withLast((exam) => endExam(exam, fact.ending)) };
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

export function verdictOf({ ending, tally, plan }: Exam): "passed" | "failed" | "unfinished" {
  if (ending === null) return "unfinished";
  const isAccurate = 100 * tally.right >= plan.accuracy * tally.asked;
  const isQuick = tally.ms <= 1000 * plan.seconds * tally.asked;
  return ending === "complete" && isAccurate && isQuick ? "passed" : "failed";
}
