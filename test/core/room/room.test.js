import fc from "fast-check";
import { expect, test } from "vitest";
import { joinClasses } from "../../../host/core/room/class.ts";
import { coupsAnHour, NO_PACE, updatePace } from "../../../host/core/room/pace.ts";
import { KEPT_BATCHES, NOT_READ, passBatch, resumeReading } from "../../../host/core/room/position.ts";
import { recordOfFact } from "../../../host/core/room/records.ts";
import { addRecord, NO_TOTALS } from "../../../host/core/room/totals.ts";
import { viewTable } from "../../../host/core/room/view.ts";
import { NO_TALLY } from "../../../host/core/training/school/progress.ts";
import { applySchoolFact, NO_SCHOOL, USUAL_PLAN } from "../../../host/core/training/school/school.ts";

const addUp = (records, mayEnrol = true) =>
  records.reduce((totals, record) => addRecord(totals, record, mayEnrol), NO_TOTALS);
const training = (trainee, fact) => ({ source: "training", trainee, fact: { id: 1, ...fact } });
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

test("a trainee's answers add up the same, however they are spread over the tables", () => {
  const answer = fc.record({
    table: fc.nat(2),
    right: fc.boolean(),
    card: fc.constantFrom("2S", "5S", "7S"),
    day: fc.nat(3),
  });
  const figuresOf = ({ progress: { total, days, cases } }) => ({
    total,
    days,
    cases: Object.fromEntries(Object.entries(cases).map(([name, { run, turn, ...rest }]) => [name, rest])),
  });
  const property = fc.property(fc.array(answer, { minLength: 1, maxLength: 30 }), (answers) => {
    const dated = answers
      .toSorted((one, other) => one.day - other.day)
      .map(({ table, right, card, day }, at) => ({
        table,
        fact: graded(day * 86_400_000 + at, right, card),
      }));
    const schools = ["Åse", "åse", "A\u030aSE".normalize()].map((name, table) => {
      const own = dated.filter((each) => each.table === table);
      return [`table ${table}`, addUp(own.map(({ fact }) => training(name, fact))).school];
    });
    const facts = [{ kind: "trainee", id: 1, name: "Åse", key: null }, ...dated.map(({ fact }) => fact)];
    expect(joinClasses(schools).map(figuresOf)).toEqual(
      facts.reduce(applySchoolFact, NO_SCHOOL).trainees.map(figuresOf),
    );
  });
  fc.assert(property, { seed: 17, numRuns: 60 });
});

test("exams at two tables stay apart, and a removal takes only that table's work", () => {
  const exam = (at, answers) => [
    training("Ann", { kind: "exam", at, plan: USUAL_PLAN, cards: "virtual" }),
    ...Array.from({ length: answers }, () => training("Ann", graded(at + 1, true, "2S", true))),
  ];
  const [late, early] = [exam(2000, 3), exam(1000, 2)];
  const join = (...tables) => joinClasses(tables.map((records, at) => [`t${at}`, addUp(records).school]));
  expect(join(late, early)[0].exams.map(({ tally }) => tally.asked)).toEqual([2, 3]);
  expect(join([...late, training("Ann", { kind: "removed" })], early)).toMatchObject([
    { tables: ["t1"], progress: { total: { asked: 2 } } },
  ]);
});

test("a unit that was passed at any table is passed, and auditions at all tables are kept", () => {
  const unit = (at, passed) =>
    training("Ann", { kind: "unit", drill: "totals", at, passed, tally: NO_TALLY });
  const audition = (at) => training("Ann", { kind: "audition", at, seed: 1, marks: {} });
  const tables = [[unit(2, false), audition(5)], [unit(1, true), audition(4)], [unit(3, false)]];
  expect(joinClasses(tables.map((records, at) => [`t${at}`, addUp(records).school]))).toMatchObject([
    { units: { totals: { at: 1, passed: true } }, auditions: [{ began: 4 }, { began: 5 }] },
  ]);
});

test("a record that is unreadable, badly named or past the limit is reported as uncounted", () => {
  const totals = addUp([undefined, training("\u202eAnn", graded(1)), training("x".repeat(500), graded(1))]);
  expect(totals).toEqual({ ...NO_TOTALS, uncounted: 3 });
  expect(addUp([training("Ann", graded(1))], false)).toEqual({ ...NO_TOTALS, uncounted: 1 });
});

test("a browser's key and the next exam's plan are in no record", () => {
  const names = new Map([[1, "Ann"]]);
  expect(
    recordOfFact("k", { kind: "trainee", id: 1, name: "Ann", key: "secret" }, names).fact.key,
  ).toBeNull();
  expect(recordOfFact("k", { kind: "plan", plan: { ...USUAL_PLAN, seed: 7 } }, names)).toBeNull();
});

test("a corrected coup counts once and keeps its place, and virtual coups are counted apart", () => {
  const result = (id, coup, winner, source = "real") => ({
    source,
    outcome: { type: "result", id, shoe: 1, coup, winner },
  });
  const totals = addUp([
    result(1, 1, "player"),
    result(2, 2, "banker"),
    result(1, 1, "player", "virtual"),
    { source: "real", outcome: { type: "retracted", id: 1 } },
    result(3, 1, "tie"),
  ]);
  const view = (virtual) => viewTable({ totals, status: { virtual, shoe: 1, coupNumber: 3 } });
  expect(view(false)).toMatchObject({ coups: 2, winners: ["tie", "banker"] });
  expect(view(true)).toMatchObject({ coups: 1, winners: ["player"] });
});

/** Reads to the end of batches with these chains, and gives the numbers that were taken. */
function readAll(from, chains) {
  const end = { count: chains.length, chain: chains.at(-1) };
  const taken = [];
  let position = resumeReading(from, end);
  while (position.count < end.count) {
    const number = position.count;
    position = passBatch(position, { after: chains[number - 1] ?? "", chain: chains[number] }, end);
    if (position.count === number + 1) taken.push(number);
    position = resumeReading(position, end);
  }
  return taken;
}

test.each([
  ["have grown", "abcd", [2, 3]],
  ["are as they were", "ab", []],
  ["were lost, and are fewer", "x", [0]],
  ["were lost, and are as many", "ax", [0, 1]],
  ["were lost, and are more", "axy", [0, 1, 2]],
])("a room that has read two batches reads on rightly when they %s", (_, chains, numbers) => {
  expect(readAll({ ...NOT_READ, count: 2, chain: "b" }, [...chains])).toEqual(numbers);
});

test("a room starts over only once for a chain that is broken, and knows what it has missed", () => {
  const end = { count: 5, chain: "e" };
  const broken = { after: "x", chain: "c" };
  const restarted = passBatch({ ...NOT_READ, count: 2, chain: "b" }, broken, end);
  expect(restarted.count).toBe(0);
  expect(passBatch({ ...restarted, count: 2, chain: "b" }, broken, end).count).toBe(3);
  expect(resumeReading(NOT_READ, { ...end, count: KEPT_BATCHES })).toMatchObject({ count: 0, missed: false });
  expect(resumeReading(NOT_READ, { ...end, count: KEPT_BATCHES + 1 })).toMatchObject({
    count: 1,
    missed: true,
  });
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
