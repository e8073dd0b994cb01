import { USUAL_HOUSE } from "../../host/core/config/rules.ts";
import { answerOf, choicesFor, formOf } from "../../host/core/training/drills/questions.ts";
import { USUAL_PROCEDURE } from "../../host/core/training/house.ts";
import { applyClassAction } from "../../host/core/training/school/actions.ts";
import { classroomOf } from "../../host/core/training/school/classroom.ts";
import { deskView } from "../../host/core/training/school/desk-view.ts";
import { NO_SCHOOL } from "../../host/core/training/school/school.ts";

export function houseWith(changes = {}) {
  return { ...USUAL_HOUSE, ...USUAL_PROCEDURE, ...changes };
}

/** The right answer, as a trainee types it. */
export function rightText(question) {
  const answer = answerOf(question);
  if (question.ask === "settle")
    return answer.replace(
      /(pay|mark) (\w+) (\d+)/g,
      (_, act, spot, cents) => `${act} ${spot} ${cents / 100}`,
    );
  return formOf(question.ask) === "amount" ? String(answer / 100) : answer;
}

export function wrongText(question) {
  if (question.ask === "settle") return `pay ${rightText(question).split(/,? /)[1]} 9999`;
  return choicesFor(question).find((choice) => choice !== answerOf(question)) ?? "77";
}

/** A school without a table, in which trainee 1 is enrolled. It keeps every fact. */
export class School {
  facts = [];
  now = 0;
  /** How far the date has jumped. */
  dateAhead = 0;

  constructor(changes = {}) {
    this.house = houseWith(changes);
    const { commission, rules, sideBets, payOrder } = this.house;
    this.classroom = classroomOf({ ...NO_SCHOOL, procedure: { commission, rules, sideBets, payOrder } });
    this.act({ do: "enrol", name: "One", key: null });
  }

  /** Gives the code of the refusal, if any. */
  act(action) {
    const time = { steady: this.now, date: this.now + this.dateAhead };
    const done = applyClassAction(this.classroom, { trainee: 1, ...action }, time, { terms: this.house });
    if (done.refused) return done.refused;
    this.classroom = done.classroom;
    this.facts.push(...done.facts);
    return undefined;
  }

  /** Answers an exercise to its end, and gives its questions. `reply` gives each answer. */
  take(opening, reply = rightText, ms = 1000) {
    const { trainee = 1 } = opening;
    const asked = [];
    this.act(opening);
    for (
      let desk = deskView(this.classroom, trainee);
      desk?.question || desk?.part;
      desk = deskView(this.classroom, trainee)
    ) {
      this.now += ms;
      if (desk.question) asked.push(desk.question);
      const action = desk.question
        ? { do: "answer", turn: desk.turn, text: reply(desk.question, desk) }
        : { do: "resume" };
      const refused = this.act({ trainee, ...action });
      if (refused) throw new Error(`${JSON.stringify(action)} was refused: ${refused}`);
    }
    return asked;
  }

  drill(drill, questions, reply, ms) {
    return this.take({ do: "drill", drill, questions, seed: 1 }, reply, ms);
  }

  get trainee() {
    return this.classroom.school.trainees[0];
  }
}
