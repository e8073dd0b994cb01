import type { Card } from "../../rules/card.js";
import { PARTS, type Part } from "../choices.js";
import { handsFrom } from "../hands.js";
import type { House } from "../house.js";
import { examCoups } from "../lessons/exam-coups.js";
import { anyByShare, type Random, seeded, shuffled } from "../random.js";
import { nextCase } from "../school/progress.js";
import type { Progress, Question } from "../school/schema.js";
import { type Ask, DRILL_RULES, type Drill } from "./all.js";
import { callsRound, momentsOf } from "./calls/drill.js";
import type { Asked, CaseDrill } from "./drill.js";
import { IRREGULARITIES } from "./irregularities/drill.js";
import { PAYOUT_DRILL, payoutShares } from "./payouts/drill.js";
import { caseOf } from "./questions.js";
import { layoutRound } from "./take-and-pay/drill.js";

// A round is the questions about one coup. In most drills that is a single question.

/** The lengths of an audition's parts. The part on cards is as long as the instructor's exam. */
const AUDITION = { layouts: 6, payouts: 4, calledCoups: 3 };

export interface DrillPlan {
  readonly drill: Drill;
  readonly seed: number;
  readonly rounds: number;
  readonly house: House;
}

/** Round `index` of a drill. The cases that it asks depend on the trainee's progress by `date`. */
export function drillRound(plan: DrillPlan, index: number, progress: Progress, date: number): Question[] {
  const { seed, rounds, house } = plan;
  const drill = DRILL_RULES[plan.drill];
  if ("round" in drill) return drill.round(house, seed, index, rounds) as Question[];
  const random = seeded(seed, index);
  const name = nextCase(drill.cases(house), progress, date, random, drill.shares?.(house));
  return caseRound(drill, name, house, random);
}

/** The questions of one case. The last is the case itself. */
export function caseRound(drill: CaseDrill, name: string, house: House, random: Random): Question[] {
  const ask = name.split("/")[0] as Ask;
  for (;;) {
    const scene = drill.tryCase(name, house, random);
    const question = scene && { ask, ...scene };
    if (!question || caseOf(question) !== name) continue;
    const leadIn = drill.leadIn?.(question);
    return leadIn ? [leadIn as Question, question] : [question];
  }
}

/** The decisions of the exam: the natural, each hand's draw, and the winner. */
function cardsRound(cards: readonly Card[]): Question[] {
  return momentsOf(handsFrom(cards)).flatMap(({ moment, ...hands }): Question[] => {
    if (moment === "open" || moment === "close") return [];
    return [{ ask: moment === "totals" ? "natural" : moment, ...hands }];
  });
}

export interface PartQuestion {
  readonly part: Part;
  readonly question: Question;
}

/** The same seed and house give every trainee the same audition. */
export function auditionQuestions(seed: number, coups: number, house: House): PartQuestion[] {
  const random = seeded(seed);
  const repeat = (count: number, round: (index: number) => Asked[]): Question[] =>
    Array.from({ length: count }, (_, index) => round(index)).flat() as Question[];
  const questions: Record<Part, Question[]> = {
    cards: examCoups(seed, coups).flatMap(cardsRound),
    money: [
      ...repeat(AUDITION.payouts, () =>
        caseRound(PAYOUT_DRILL, anyByShare(payoutShares(house), random), house, random),
      ),
      ...repeat(AUDITION.layouts, (index) => layoutRound(house, seed, index, AUDITION.layouts)),
    ],
    calls: repeat(AUDITION.calledCoups, () => callsRound(random)),
    procedure: shuffled(IRREGULARITIES.cases(house), random).flatMap((name) =>
      caseRound(IRREGULARITIES, name, house, random),
    ),
  };
  return PARTS.flatMap((part) => questions[part].map((question) => ({ part, question })));
}
