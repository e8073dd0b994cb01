import { expect, test } from "vitest";
import { DRILLS } from "../../../../host/core/training/drills/all.ts";
import { momentsOf } from "../../../../host/core/training/drills/calls/drill.ts";
import { answerOf, caseOf, choicesFor, readAnswer } from "../../../../host/core/training/drills/questions.ts";
import { auditionVerdict } from "../../../../host/core/training/school/audition.ts";
import { courseOf, nextUnit } from "../../../../host/core/training/school/course.ts";
import { deskView } from "../../../../host/core/training/school/desk-view.ts";
import { SCHOOL_FACT } from "../../../../host/core/training/school/schema.ts";
import { USUAL_PLAN } from "../../../../host/core/training/school/school.ts";
import { LANGUAGES, PHRASES } from "../../../../host/present/i18n/languages.ts";
import { sayCase } from "../../../../host/present/school/case-names.ts";
import { reportOf } from "../../../../host/present/school/reports.ts";
import { mistakeLines, sayAnswer, sayQuestion } from "../../../../host/present/school/teaching.ts";
import { translateAnswer } from "../../../../host/present/school/typed-answers.ts";
import { total } from "../../../rigs/croupier.js";
import { rightText, School, wrongText } from "../../../rigs/trainee.js";

test.each([
  [
    "2S 3H 2C",
    "AD 3C AH",
    "Player shows five. Banker has four.|Card for Player.|Card for Banker.|Player wins, seven over five.",
  ],
  ["KS 6H", "KD 6C", "Player shows six. Banker has six.|Player stands.|Banker stands.|Tie at six."],
  [
    "KS 2H",
    "KD 8C",
    "Player shows two. Banker has a natural eight.|Banker wins with a natural, eight over two.",
  ],
])("the calls for %s against %s", (player, banker, calls) => {
  const said = momentsOf({ player: player.split(" "), banker: banker.split(" ") }).map((moment) => {
    const question = { ask: "call", ...moment };
    return sayAnswer(question, answerOf(question), "en");
  });
  expect(said).toEqual(["Place your bets.", "No more bets.", ...calls.split("|")]);
});

test("each call is one of four different ones, in any place, and can be typed by its number or its words", () => {
  const places = new Set();
  for (const question of new School().drill("calls", 40)) {
    const choices = choicesFor(question);
    places.add(choices.indexOf(answerOf(question)));
    for (const language of LANGUAGES) {
      const words = choices.map((choice) => sayAnswer(question, choice, language));
      expect(new Set(words).size).toBe(4);
      expect(words.map((text) => readAnswer(question, translateAnswer(question, text)))).toEqual(choices);
    }
    expect(readAnswer(question, "4")).toBe(choices[3]);
  }
  expect([...places].sort()).toEqual([0, 1, 2, 3]);
});

test.each([
  [
    "us",
    {
      "owed-to-banker": "to-banker",
      "owed-to-nobody": "burn-more",
      "extra-seen": "burn-more",
      "extra-unseen": "carry",
      "face-up": "burn-more",
      "short-shoe": "void",
    },
  ],
  [
    "french",
    {
      "owed-to-banker": "to-banker",
      "owed-to-nobody": "burn",
      "noticed-late": "void",
      "extra-seen": "burn",
      "extra-unseen": "burn",
    },
  ],
])("by the %s rule a slip is spotted, and then put right", (rules, remedies) => {
  const asked = new School({ rules }).drill("irregularities", 60);
  const slips = asked.filter(({ ask }) => ask === "remedy");
  expect(Object.fromEntries(slips.map((each) => [each.slip, answerOf(each)]))).toEqual(remedies);
  for (const question of slips.filter(({ slip }) => slip.startsWith("owed"))) {
    const { player, banker, slip } = question;
    expect(asked[asked.indexOf(question) - 1]).toEqual({ ask: "error", player, banker });
    expect([total(player.slice(0, 2)) > 5, player.length, banker.length]).toEqual([true, 3, 2]);
    expect(total(banker) < 6).toBe(slip === "owed-to-banker");
  }
});

test.each(DRILLS)("every question and miss of %s is put in words, and is stored whole", (drill) => {
  const school = new School({ commission: "marked", rounding: "quarter" });
  school.drill(drill, 15, wrongText);
  for (const learnt of school.facts) {
    expect(SCHOOL_FACT.parse(JSON.parse(JSON.stringify(learnt)))).toEqual(learnt);
    for (const language of learnt.decision ? LANGUAGES : []) {
      const { question } = learnt.decision;
      const name = sayCase(caseOf(question), language);
      const words = [name, sayQuestion(question, language), ...mistakeLines(learnt.decision, language)];
      expect(words.join("\n")).not.toMatch(/undefined|NaN|\w:\w|\.\.|=>/);
    }
  }
});

test("the course leads through its units in order, and a short, slow or hinted drill passes none", () => {
  const school = new School();
  const next = () => nextUnit(courseOf(school.house), school.trainee.units);
  school.drill("totals", 9);
  school.drill("totals", 10, rightText, 5001);
  school.drill("totals", 10, (question, { turn }) => {
    if (turn < 2) school.act({ do: "hint" });
    return rightText(question);
  });
  const taken = [];
  for (let unit = next(); unit; unit = next()) {
    school.drill(unit.drill, unit.rounds);
    taken.push(unit.drill);
  }
  expect([taken[0], taken.toSorted()]).toEqual(["totals", DRILLS.toSorted()]);
  school.drill("totals", 10, wrongText);
  expect(next()).toBeUndefined();
  expect(courseOf({ payout: "ez" }).map(({ drill }) => drill)).not.toContain("commission");
});

test.each(["cards", "money", "calls", "procedure"])("an audition is failed on %s alone", (weakPart) => {
  const school = new School();
  school.take({ do: "audition" });
  school.take({ do: "audition" }, (question, { part, last, tally }) => {
    expect([last, tally]).toEqual([null, null]);
    return (part === weakPart ? wrongText : rightText)(question);
  });
  expect(school.trainee.auditions.map(auditionVerdict)).toEqual(["passed", "failed"]);
  const [[label, missed]] = reportOf("One", school.trainee.auditions[1], "", "en").rows;
  expect([label, missed.toLowerCase()]).toEqual(["Below the pass mark", `${weakPart} (accuracy)`]);
});

test("an audition shows no question while it rests, has no hints, and is not ended by starting something else", () => {
  const school = new School();
  school.act({ do: "audition" });
  expect(deskView(school.classroom, 1)).toMatchObject({ part: "cards", question: null });
  school.act({ do: "resume" });
  const refusals = ["hint", "exam", "audition", "leave"].map((action) => school.act({ do: action }));
  expect(refusals).toEqual(["no-hints", "in-exam", "in-exam", "in-exam"]);
  school.act({ do: "stop" });
  expect(school.trainee.auditions.map(auditionVerdict)).toEqual(["unfinished"]);
});

test("a failed exam names the mark that was missed, with a figure that shows it", () => {
  const school = new School();
  school.take({ do: "sit", plan: { ...USUAL_PLAN, coups: 1, seconds: 2 } }, rightText, 2010);
  expect(Object.fromEntries(reportOf("One", school.trainee.exams[0], "", "en").rows)).toMatchObject({
    "Below the pass mark": "Time per decision",
    "Time per decision": "2.01 s. The pass mark is 2 s.",
  });
});

test("a trainee's id is never used again", () => {
  const school = new School();
  school.act({ do: "remove" });
  school.act({ do: "enrol", name: "Two", key: "second" });
  expect(school.act({ do: "hand-over", key: "first" })).toBe("no-trainee");
  expect(school.trainee).toMatchObject({ id: 2, key: "second" });
});

test("a roster is enrolled whole or not at all, and a phone picks a free name and gives it back", () => {
  const school = new School();
  const keys = () => school.classroom.school.trainees.map(({ name, key }) => `${name} ${key}`);
  expect(school.act({ do: "enrol", name: "One", key: "a" })).toBe("name-taken");
  expect(school.act({ do: "roster", names: `Two\n${"x".repeat(21)}` })).toBe("bad-name");
  expect(school.act({ do: "roster", names: Array.from({ length: 100 }, (_, n) => n).join("\n") })).toBe(
    "class-full",
  );
  school.act({ do: "roster", names: "\ufeffone\r\n\r\n Two\tSmith \r\ntwo smith\r\n" });
  school.act({ do: "enrol", name: "One", key: "a" });
  expect([school.act({ do: "enrol", name: "One", key: "b" }), keys()]).toEqual([
    "name-taken",
    ["One a", "Two Smith null"],
  ]);
  school.act({ do: "leave" });
  school.act({ do: "enrol", name: "Two Smith", key: "a" });
  expect(keys()).toEqual(["One null", "Two Smith a"]);
});

test.each(LANGUAGES)(
  "in %s, a phrase that sends the trainee to a button has that button's word",
  (language) => {
    const { school } = PHRASES[language];
    expect(school["stop-first"]).toContain(school.stop);
    for (const button of [school.take, school.pay]) expect(school["how-to-tap"]).toContain(button);
  },
);
