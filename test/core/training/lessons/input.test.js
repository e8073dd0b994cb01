import { expect, test } from "vitest";
import { applyLessonInput, openLesson } from "../../../../host/core/training/lessons/input.ts";
import { dueCallOf } from "../../../../host/core/training/lessons/lesson.ts";
import { USUAL_PLAN } from "../../../../host/core/training/school/school.ts";

function inputOf(word) {
  if (word === "UNDO") return { type: "undo" };
  return /^.[SHDC]$/.test(word) ? { type: "card", card: word } : { type: "call", given: word };
}

/** Plays cards, calls and UNDO, one each second. */
function play(level, script, exam = null) {
  let lesson = openLesson({ trainee: 1, level, exam, pack: null, burnRule: "none" }, 0);
  const decisions = [];
  for (const [index, word] of script.split(" ").entries()) {
    const step = applyLessonInput(lesson, inputOf(word), 1000 * (index + 1));
    lesson = step.lesson;
    decisions.push(...step.decisions);
  }
  return { due: dueCallOf(lesson), decisions };
}

const TO_BANKERS_CALL = "2S AD 2H 3C no draw 7H";

test.each([
  ["Player's third card", `${TO_BANKERS_CALL} draw UNDO 8H`, "banker"],
  ["both third cards", `${TO_BANKERS_CALL} draw 4S UNDO UNDO 8H`, "banker"],
  ["Banker's third card", `${TO_BANKERS_CALL} draw 4S UNDO 5S`, "winner"],
  ["the fourth card", "2S AD 2H 3C no draw UNDO 7C", "natural"],
  ["a card that came early", "2S AD 2H 3C no 7H UNDO", "player"],
])("after UNDO of %s, the calls that depended on it are asked again", (_, script, due) => {
  expect(play("called", script).due).toBe(due);
});

test.each([
  [null, ["draw true", "draw false"]],
  [USUAL_PLAN, ["draw true"]],
])("Banker's call on a new third card counts in practice, but only once in an exam: %j", (exam, calls) => {
  const { decisions } = play("called", `${TO_BANKERS_CALL} draw UNDO 8H draw`, exam);
  const bankers = decisions.filter(({ question }) => question.ask === "banker");
  expect(bankers.map(({ given, right }) => `${given} ${right}`)).toEqual(calls);
});

test("at the silent level, calls that were decided in one pause share its time", () => {
  const times = (script) =>
    play("silent", script).decisions.map(({ question, ms }) => `${question.ask} ${ms}`);
  expect(times("2S AD 2H 3C 7H 4S banker")).toEqual([
    "natural 500",
    "player 500",
    "banker 1000",
    "winner 1000",
  ]);
  expect(times("7S 7D QH JC tie")).toEqual(["natural 250", "player 250", "banker 250", "winner 250"]);
});
