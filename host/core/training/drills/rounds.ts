import type { Card } from "../../rules/card.js";
import { type Hands, handsFrom, randomCoup } from "../hands.js";
import type { House } from "../house.js";
import { examCoups } from "../lessons/exam-coups.js";
import { anyByShare, type Random, seeded, shuffled } from "../random.js";
import { PARTS, type Part } from "../school/audition.js";
import { nextCase, type Progress } from "../school/progress.js";
import { type CaseDrill, casesOf, type Drill, questionFor } from "./cases.js";
import { layoutRound } from "./layouts.js";
import { payoutShares } from "./money-cases.js";
import { momentsOf } from "./patter.js";
import { answerOf, type Question } from "./questions.js";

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
  const { drill, seed, rounds, house } = plan;
  if (drill === "take-and-pay") return layoutRound(house, seed, index, rounds);
  const random = seeded(seed, index);
  if (drill === "calls") return callsRound(randomCoup(random).hands);
  const shares = drill === "payouts" ? payoutShares(house) : undefined;
  return caseRound(nextCase(casesOf(drill, house), progress, date, random, shares), house, random);
}

function callsRound(hands: Hands): Question[] {
  return momentsOf(hands).map((moment) => ({ ask: "call", ...moment }));
}

/** A card too many in a hand must be spotted before it is put right. */
function caseRound(name: string, house: House, random: Random): Question[] {
  const question = questionFor(name, house, random);
  const spotting: Question = { ask: "error", player: question.player, banker: question.banker };
  const mustSpot = question.ask === "remedy" && answerOf(spotting).endsWith("overdraw");
  return mustSpot ? [spotting, question] : [question];
}

/** The decisions of the exam: the natural, each hand's draw, and the winner. */
function cardsRound(cards: readonly Card[]): Question[] {
  return momentsOf(handsFrom(cards)).flatMap(({ moment, ...hands }): Question[] => {
    if (moment === "open" || moment === "close") return [];
    return [{ ask: moment === "totals" ? "natural" : moment, ...hands }];
  });
}

function everyCase(drill: CaseDrill, house: House, random: Random): Question[] {
  return shuffled(casesOf(drill, house), random).flatMap((name) => caseRound(name, house, random));
}

export interface PartQuestion {
  readonly part: Part;
  readonly question: Question;
}

/** The same seed and house give every trainee the same audition. */
export function auditionQuestions(seed: number, coups: number, house: House): PartQuestion[] {
  const random = seeded(seed);
  const repeat = (count: number, round: (index: number) => Question[]): Question[] =>
    Array.from({ length: count }, (_, index) => round(index)).flat();
  const questions: Record<Part, Question[]> = {
    cards: examCoups(seed, coups).flatMap(cardsRound),
    money: [
      ...repeat(AUDITION.payouts, () => caseRound(anyByShare(payoutShares(house), random), house, random)),
      ...repeat(AUDITION.layouts, (index) => layoutRound(house, seed, index, AUDITION.layouts)),
    ],
    calls: repeat(AUDITION.calledCoups, () => callsRound(randomCoup(random).hands)),
    procedure: everyCase("irregularities", house, random),
  };
  return PARTS.flatMap((part) => questions[part].map((question) => ({ part, question })));
}
