import type { DealerInput } from "../../dealing/dealing.js";
import type { Command, Drawn } from "../../dealing/moves.js";
import { inMidCoup } from "../../dealing/shoe.js";
import { attend, type SchoolAction } from "../../training/actions.js";
import { afterLesson, type ClassStep, noted } from "../../training/classroom.js";
import { callOf, type Lesson, questionOf, teach } from "../../training/lesson.js";
import { stackOn } from "../../training/lesson-view.js";
import { type Ask, readAnswer } from "../../training/questions.js";
import { traineeOf, verdictOf } from "../../training/school.js";
import { refuse } from "../../wagers/refusal.js";
import { forward, promptFor } from "../apply-deal.js";
import type { MenuItem } from "../menu.js";
import type { SchoolEntry } from "../records.js";
import { andThen, notify, quiet, type Step, type TableState } from "../state.js";

// Training is a mode of the running table, since that holds the reader, the panel and the journal.

function withClass(state: TableState, { room, facts }: ClassStep): Step {
  const entries = facts.map(
    (fact): SchoolEntry => ({ type: fact.kind === "checkpoint" ? "class" : "school", learnt: fact }),
  );
  return { state: { ...state, classroom: room }, events: entries };
}

export function attendSchool(state: TableState, action: SchoolAction): Step {
  const takesTable = action.do === "lesson" || action.do === "stack";
  const blocked =
    takesTable &&
    (inMidCoup(state.dealing.shoe)
      ? "mid-coup"
      : state.job || state.dealing.settings.followsShoe
        ? "busy"
        : undefined);
  const done = blocked
    ? refuse(blocked)
    : attend(state.classroom, action, state.dealing.settings.burn, state.clock, state.virtualShoe);
  if ("refused" in done) return { state, events: [{ type: "refused", ...done }] };
  const step = withClass(takesTable ? { ...state, overlay: null, notice: null } : state, done);
  return takesTable ? { ...step, events: [...step.events, { type: "lesson", read: false }] } : step;
}

/** From the panel, where a new trainee cannot type a name. */
export function beginFromMenu(before: TableState, { trainee, level }: MenuItem): Step {
  const { trainees } = before.classroom.school;
  const free = Array.from({ length: trainees.length + 1 }, (_, index) => `#${index + 1}`).find((name) =>
    trainees.every((each) => each.name !== name),
  );
  const enrolled = trainee?.id
    ? quiet(before)
    : attendSchool(before, { do: "enrol", name: free ?? "", key: null });
  return andThen(enrolled, (state) => {
    const { school } = state.classroom;
    const id = trainee?.id || (school.trainees.find(({ name }) => name === free)?.id ?? 0);
    const exam = level === "exam" ? school.plan : null;
    const step = attendSchool(state, {
      do: "lesson",
      trainee: id,
      level: level === "exam" || !level ? "called" : level,
      exam,
    });
    return step.state.classroom.lesson ? step : notify({ ...state, overlay: null }, { code: "no-lesson" });
  });
}

const CALLS: Readonly<Partial<Record<Ask, Partial<Record<Command, string>>>>> = {
  natural: { stand: "yes", draw: "no" },
  player: { draw: "draw", stand: "stand" },
  banker: { draw: "draw", stand: "stand" },
  winner: { draw: "player", ok: "tie", stand: "banker" },
  burn: { ok: "done" },
};

/** A card or a command, during a lesson. */
export function inLesson(
  state: TableState,
  lesson: Lesson,
  input: DealerInput | { readonly type: "hint" } | { readonly type: "call"; readonly given: string },
): Step {
  if (lesson.level === "stack") return input.type === "card" ? stack(state, lesson, input) : quiet(state);
  const command = input.type === "command" ? input.command : undefined;
  const given = command && CALLS[callOf(lesson) ?? "extra"]?.[command];
  const repair = (
    { undo: "undo", burn: "undo", redo: "redo", void: "redo", new: "new" } as Partial<
      Record<Command, "undo" | "redo" | "new">
    >
  )[command ?? "ok"];
  const taught =
    input.type === "card" || input.type === "hint" || input.type === "call"
      ? input
      : given
        ? ({ type: "call", given } as const)
        : repair && { type: repair };
  const next = taught && teach(lesson, taught, state.clock);
  if (!next || next.lesson === lesson) return quiet(state);

  const [done, goesOn] = afterLesson({ room: state.classroom, facts: [] }, next, state.clock);
  const step = withClass(
    { ...state, notice: null, overlay: null },
    { ...done, room: { ...done.room, lesson: next.lesson } },
  );
  return goesOn
    ? { ...step, events: [...step.events, { type: "lesson", read: true }] }
    : andThen(step, endLesson);
}

/** A trainee with a keyboard may type the call itself, or ask for a hint. Undefined for any other text. */
export function typedInLesson(state: TableState, text: string): Step | undefined {
  const { lesson } = state.classroom;
  if (!lesson) return undefined;
  if (/^(\?|hint)$/i.test(text)) return inLesson(state, lesson, { type: "hint" });
  const ask = callOf(lesson);
  const given = ask && ask !== "burn" ? readAnswer(questionOf(lesson, ask), text) : undefined;
  return given === undefined ? undefined : inLesson(state, lesson, { type: "call", given });
}

function stack(state: TableState, lesson: Lesson, drawn: Drawn): Step {
  if (drawn.card !== lesson.pack?.[0]) return notify(state, { code: "not-that-card" });
  const next = stackOn(lesson, drawn);
  const now = { ...state, notice: null, classroom: { ...state.classroom, lesson: next } };
  return next
    ? { state: now, events: [{ type: "lesson", read: true }] }
    : notify(now, { code: "stacked" }, [promptFor(state.dealing.shoe)]);
}

/** An exam that is ended early stays unfinished. */
export function endLesson(before: TableState, outOfTime = false): Step {
  const { lesson } = before.classroom;
  if (!lesson) return quiet(before);
  const ended: ClassStep = { room: { ...before.classroom, lesson: null }, facts: [] };
  const step = withClass(
    before,
    outOfTime ? noted(ended, { kind: "exam-ended", id: lesson.trainee, ending: "out-of-time" }) : ended,
  );
  const exam = lesson.exam && traineeOf(step.state.classroom.school, lesson.trainee)?.exams.at(-1);
  const { right, asked } = lesson.tally;
  return notify(step.state, { code: "lesson-over", right, asked, verdict: exam ? verdictOf(exam) : null }, [
    ...step.events,
    promptFor(before.dealing.shoe),
  ]);
}

/** While a lesson lasts, the cards and commands are the trainee's, and the shoe waits as it is. */
export function toDealer(state: TableState, input: DealerInput): Step {
  const { lesson } = state.classroom;
  return lesson ? inLesson(state, lesson, input) : forward(state, input);
}
