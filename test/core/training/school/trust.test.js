import { expect, test } from "vitest";
import { overviewAtTable } from "../../../../host/core/room/class.ts";
import { answerOf, caseOf, readAnswer } from "../../../../host/core/training/drills/questions.ts";
import { parseMoves } from "../../../../host/core/training/drills/take-and-pay/moves.ts";
import { formatHomeCode } from "../../../../host/core/training/school/home-practice.ts";
import { applySchoolFact, NO_SCHOOL, USUAL_PLAN } from "../../../../host/core/training/school/school.ts";
import { classCsv } from "../../../../host/present/csv.ts";
import { sayQuestion } from "../../../../host/present/school/teaching.ts";
import { instructorParts } from "../../../../host/ui/web/school-views.ts";
import { Table } from "../../../rigs/table.js";
import { rightText, School, wrongText } from "../../../rigs/trainee.js";

const bankerCases = (questions) => questions.filter(({ ask }) => ask === "banker").map(caseOf);

function withSitting() {
  const school = new School();
  school.act({ do: "plan", plan: { ...USUAL_PLAN, seed: 7 } });
  school.act({ do: "sitting", isOpen: true });
  return school;
}

test("a name with a record is not free to pick after its phone has let go", () => {
  const school = new School();
  school.act({ do: "hand-over", key: "phone" });
  school.drill("totals", 1);
  school.act({ do: "leave" });
  expect(school.act({ do: "enrol", name: "One", key: "other" })).toBe("name-taken");
});

test.for([
  [rightText, "passed"],
  [wrongText, "failed"],
])(
  "thirty exams that are started and stopped push no verdict out, and are all counted",
  ([reply, verdict]) => {
    const school = withSitting();
    school.take({ do: "attempt" }, reply);
    for (let count = 0; count < 30; count++)
      for (const action of ["exam", "stop"]) school.act({ do: action });
    school.take({ do: "exam" });
    expect(overviewAtTable(school.trainee)).toMatchObject({
      exam: verdict,
      isPracticeExam: false,
      attempts: 32,
    });
  },
);

test("a sitting gives one attempt, and practice has other coups than the class's seed", () => {
  const school = withSitting();
  const practice = school.take({ do: "exam" });
  expect(overviewAtTable(school.trainee)).toMatchObject({ exam: "passed", isPracticeExam: true });
  for (const action of ["attempt", "stop"]) school.act({ do: action });
  expect([school.act({ do: "attempt" }), overviewAtTable(school.trainee).exam]).toEqual([
    "attempt-used",
    "unfinished",
  ]);
  expect(withSitting().take({ do: "attempt" })).not.toEqual(practice);
  school.act({ do: "sitting", isOpen: false });
  expect(school.act({ do: "attempt" })).toBe("no-sitting");
});

test("a date that jumps in an exam, as when a Pi finds the network, takes none of its time", () => {
  const school = withSitting();
  const asked = school.take({ do: "attempt" }, (question, { turn }) => {
    if (turn === 3) school.dateAhead = 20 * 60_000;
    return rightText(question);
  });
  expect(school.facts.reduce(applySchoolFact, NO_SCHOOL).trainees[0].exams).toMatchObject([
    { ending: "complete", ms: 1000 * asked.length },
  ]);
});

test("an audition has neither the saved exam's seed nor the open sitting's", () => {
  const school = withSitting();
  school.act({ do: "plan", plan: { ...USUAL_PLAN, seed: 8 } });
  for (const seed of [7, 8, 9]) {
    school.act({ do: "audition", plan: { ...USUAL_PLAN, seed } });
    school.act({ do: "stop" });
  }
  expect(school.trainee.auditions.map(({ seed }) => seed)).toEqual([school.now, school.now, 9]);
});

test("marks on the audition that stands change the trainee's row, though a later one was begun", () => {
  const school = new School();
  school.take({ do: "audition" });
  for (const action of ["audition", "stop"]) school.act({ do: action });
  const rowNow = () =>
    new Map(instructorParts({ ...new Table().state, classroom: school.classroom })).get("trainee-1");
  const before = rowNow();
  const assessment = { placement: 4, chips: null, voice: null, note: "" };
  school.act({ do: "assess", began: school.trainee.auditions[0].began, assessment });
  expect(rowNow()).not.toBe(before);
});

test("any four exams meet at least 24 of Banker's cases, and many meet all 88", () => {
  const school = new School();
  const exams = Array.from({ length: 100 }, () => bankerCases(school.take({ do: "exam" })));
  for (let first = 0; first < 97; first++)
    expect(new Set(exams.slice(first, first + 4).flat()).size).toBeGreaterThanOrEqual(24);
  expect(new Set(exams.flat()).size).toBe(88);
});

test("a drill that was taken under the wrong name moves whole, with its pass, and survives a restart", () => {
  const school = new School();
  school.act({ do: "enrol", name: "Two", key: null });
  school.drill("winner", 3);
  const before = school.trainee;
  school.drill("totals", 10);
  const { began } = school.trainee.runs.at(-1);
  expect(school.act({ do: "move", began, to: 2 })).toBeUndefined();
  const { trainees } = school.facts.reduce(applySchoolFact, NO_SCHOOL);
  expect(trainees).toMatchObject([
    { progress: before.progress, units: {} },
    { progress: { total: { asked: 10, right: 10 } }, units: { totals: { passed: true } } },
  ]);
  expect([Object.keys(trainees[0].units), school.act({ do: "move", began, to: 2 })]).toEqual([
    [],
    "no-such-sitting",
  ]);
});

test.for([
  [[0, 1], undefined],
  [[1, 0], undefined],
  [[0], 1],
  [[1], 0],
])("of two passes at one unit, to move %j leaves the pass %s", ([moved, left]) => {
  const school = new School();
  school.act({ do: "enrol", name: "Two", key: null });
  for (let count = 0; count < 2; count++) school.drill("totals", 10);
  const { runs } = school.trainee;
  for (const index of moved) school.act({ do: "move", began: runs[index].began, to: 2 });
  expect(school.trainee.units.totals).toEqual(runs[left]?.unit.made);
});

test("practice at home counts once and apart, and any damage to its code is refused", () => {
  const [home, school] = [new School(), new School()];
  const codeNow = () =>
    formatHomeCode({ device: "abcdefg", total: home.trainee.progress.total, units: home.trainee.units });
  home.drill("totals", 10);
  const first = codeNow();
  home.drill("winner", 4);
  for (const code of [first, `http://table/school#${codeNow()}`, codeNow().replace(/.{20}/g, "$&\n"), first])
    expect(school.act({ do: "home", code })).toBeUndefined();
  expect(overviewAtTable(school.trainee)).toMatchObject({
    decisions: 0,
    units: [],
    exam: null,
    homeDecisions: 14,
    homeUnits: ["totals"],
  });
  for (let at = 0; at < first.length; at++)
    for (const code of [
      first.slice(0, at),
      first.slice(0, at) + (first[at] === "1" ? "2" : "1") + first.slice(at + 1),
    ])
      expect(school.act({ do: "home", code }), code).toBe("bad-home-code");
  school.act({ do: "enrol", name: "Two", key: null });
  expect(school.act({ do: "home", trainee: 2, code: first })).toBe("others-home-code");
});

test.for([
  ["up", [true, false]],
  ["down", [false, true]],
  ["either", [true, true]],
])("a house that pays %s takes these of upwards and downwards", ([payOrder, verdicts]) => {
  const seatsPaid = (question) =>
    new Set(parseMoves(answerOf(question)).flatMap(({ act, spot }) => (act === "pay" ? spot[0] : [])));
  const question = new School({ payOrder })
    .drill("take-and-pay", 10)
    .find((each) => seatsPaid(each).size > 1);
  const isRight = (sign) =>
    readAnswer(
      question,
      parseMoves(answerOf(question))
        .sort((one, other) => other.act.localeCompare(one.act) || sign * one.spot.localeCompare(other.spot))
        .map(({ act, spot, amount }) => `${act} ${spot} ${amount ? amount / 100 : ""}`)
        .join(" "),
    ) === answerOf(question);
  expect([isRight(1), isRight(-1)]).toEqual(verdicts);
});

test.for([
  ["up", 1],
  ["down", 5],
  ["either", 1],
])("a house that pays %s asks the trainee to pay from seat %i", ([payOrder, seat]) => {
  const [question] = new School({ payOrder }).drill("take-and-pay", 1);
  expect(sayQuestion(question, "en")).toContain(`pay from seat ${seat}.`);
  expect(sayQuestion(question, "nb")).toContain(`betal fra plass ${seat}.`);
});

test("the class's spreadsheet has words for cases, and no figures for a trainee with no answers", () => {
  const [idle, weak] = [new School(), new School()];
  weak.drill("totals", 1, wrongText);
  const [, first, second] = classCsv([idle, weak].map(({ trainee }) => overviewAtTable(trainee))).split(
    "\r\n",
  );
  expect([first.startsWith("One,0,,,0,"), second]).toEqual([true, expect.not.stringContaining("total/")]);
});
