import fc from "fast-check";
import { expect, test } from "vitest";
import { overviewAtTable, summaryOf } from "../../../host/core/room/class.ts";
import { coupsAnHour, NO_PACE, updatePace } from "../../../host/core/room/pace.ts";
import { SUMMARY } from "../../../host/core/room/schema.ts";
import { NO_TALLY } from "../../../host/core/training/school/progress.ts";
import { applySchoolFact, NO_SCHOOL, USUAL_PLAN } from "../../../host/core/training/school/school.ts";
import { classRows } from "../../../host/present/room-parts.ts";

const graded = (at, right = true, card = "2S", inExam = false) => ({
  kind: "graded",
  id: 1,
  at,
  inExam,
  decision: {
    question: { ask: "player", player: [card, "KH"], banker: ["3S", "KD"] },
    given: "draw",
    right,
    ms: 900,
    hinted: false,
  },
});

const traineeAfter = (name, facts) =>
  [{ kind: "trainee", name, key: "secret" }, ...facts]
    .map((fact) => ({ id: 1, ...fact }))
    .reduce(applySchoolFact, NO_SCHOOL).trainees[0];
const attending = (table, name, facts) => {
  const summary = SUMMARY.parse(
    JSON.parse(JSON.stringify(summaryOf(traineeAfter(name, facts), "http://pi/"))),
  );
  return { table, id: 1, name, sitting: null, summary };
};

test("a trainee's answers add up the same, however they are spread over the tables", () => {
  const answer = fc.record({
    table: fc.nat(2),
    right: fc.boolean(),
    card: fc.constantFrom("2S", "5S", "7S"),
  });
  const property = fc.property(fc.array(answer, { minLength: 1, maxLength: 30 }), (answers) => {
    const factsOf = (some) => some.map(({ right, card }, at) => graded(at, right, card));
    const spread = ["Åse", "åse", "A\u030aSE"].map((name, table) =>
      attending(`t${table}`, name, factsOf(answers.filter((each) => each.table === table))),
    );
    const { decisions, accuracy, seconds, weakest } = overviewAtTable(traineeAfter("Åse", factsOf(answers)));
    const rows = classRows(spread);
    expect(rows).toMatchObject([{ name: "Åse", decisions, accuracy, seconds }]);
    expect(rows[0].weakest.toSorted()).toEqual(weakest.toSorted());
  });
  fc.assert(property, { seed: 17, numRuns: 60 });
});

test("a unit that was passed at any table is passed, and the latest exam stands until another is being sat", () => {
  const unit = (passed) => ({ kind: "unit", drill: "totals", at: 1, passed, tally: NO_TALLY });
  const exam = (at, ending) => [
    { kind: "exam", at, plan: USUAL_PLAN, cards: "virtual" },
    { kind: "exam-ended", ending },
  ];
  const one = attending("one", "Ann", [unit(false), ...exam(2, "out-of-time")]);
  const two = attending("two", "Ann", [unit(true), ...exam(1, "complete")]);
  expect(classRows([one, two])).toMatchObject([{ units: ["totals"], exam: "failed" }]);
  expect(classRows([one, { ...two, sitting: "exam" }])).toMatchObject([{ exam: "sitting" }]);
});

test("a summary holds no key, seed or note", () => {
  const facts = [
    { kind: "exam", at: 1, plan: { ...USUAL_PLAN, seed: 424242 }, cards: "virtual" },
    { kind: "audition", at: 2, seed: 424242, marks: {} },
    { kind: "assessed", began: 2, assessment: { note: "private" } },
  ];
  expect(JSON.stringify(summaryOf(traineeAfter("Ann", facts), null))).not.toMatch(/secret|424242|private/);
});

test("the pace is of the latest coups, leaves out a void one, and ends with a break", () => {
  const step = (pace, type, seconds) => updatePace(pace, { activity: "dealing" }, [{ type }], seconds * 1000);
  const pace = [0, 18, 36].reduce((before, seconds) => step(before, "result", seconds), NO_PACE);
  expect(coupsAnHour(pace, 40_000)).toBe(200);
  expect(coupsAnHour(step(step(pace, "result", 37), "retracted", 38), 40_000)).toBe(200);
  expect(coupsAnHour(pace, 400_000)).toBeNull();
  expect(coupsAnHour(step(step(pace, "result", 400), "result", 436), 440_000)).toBe(100);

  const lesson = (before, coups) =>
    updatePace(before, { activity: "lesson", lesson: { coups } }, [], coups * 60_000);
  expect(coupsAnHour([0, 1, 2].reduce(lesson, pace), 120_000)).toBe(60);
});
