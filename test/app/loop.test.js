import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Loop } from "../../host/app/loop.ts";
import { Outputs } from "../../host/app/outputs.ts";
import { start } from "../../host/core/table/start.ts";
import { inputOf, NATURAL, SETTINGS } from "../rigs/table.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Plays words, where a number is a pause in milliseconds, and gives the last view and all that was recorded. */
function play(script) {
  const seen = { entries: [] };
  const output = { show: (view) => Object.assign(seen, { view }) };
  const loop = new Loop(start({ settings: { ...SETTINGS, holdSeconds: 3 } }), {
    outputs: new Outputs([output], console.error),
    store: (entries) => seen.entries.push(...entries),
  });
  for (const word of script.split(" ")) {
    if (/^\d+$/.test(word)) vi.advanceTimersByTime(Number(word));
    else loop.send(inputOf(word));
  }
  return seen;
}

test.each([
  ["2999 AS", "overdraw"],
  ["3000 AS", "dealing"],
  ["2000 AS 1000 2S", "dealing"],
  ["2000 UNDO 2C 2000 AS", "overdraw"],
  ["OK AS", "dealing"],
  ["[long-new] 19000 [new] 19000", "menu"],
  ["[long-new] 20000", "result"],
])("a result and then %s leaves the table in %s", (script, situation) => {
  expect(play(`${NATURAL} ${script}`).view.situation).toBe(situation);
});

test("an idle table records nothing and runs no timer", () => {
  const { entries } = play(`${NATURAL} 3000`);
  expect(entries.at(-1)).toEqual({ type: "move", move: { type: "hold-over" } });
  expect(vi.getTimerCount()).toBe(0);
});

test.for([86_400_000, -86_400_000])(
  "a clock that jumps by %i ms takes no time from an exam, and dates the next",
  (jump) => {
    const loop = new Loop(start({ settings: SETTINGS }), { outputs: new Outputs([], console.error) });
    const ask = (action) => loop.send({ type: "school", action: { trainee: 1, ...action } });
    const lastExam = () => loop.state.classroom.school.trainees[0].exams.at(-1);
    ask({ do: "enrol", name: "Ada", key: null });
    ask({ do: "exam" });
    const { began } = lastExam();

    vi.advanceTimersByTime(2000);
    vi.setSystemTime(Date.now() + jump);
    ask({ do: "answer", turn: 0, text: "no" });
    expect([lastExam().ms, loop.state.classroom.exercises[1]?.exam]).toEqual([2000, expect.anything()]);
    ask({ do: "stop" });
    expect(lastExam().ending).not.toBe("out-of-time");
    ask({ do: "exam" });
    // Summer time may begin or end on that day.
    expect(Math.abs(lastExam().began - began - jump)).toBeLessThan(3_700_000);
  },
);
