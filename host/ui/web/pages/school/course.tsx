import type { ComponentChildren, JSX } from "preact";
import { nextUnit, type Unit } from "../../../../core/training/school/course.js";
import type { Trainee } from "../../../../core/training/school/schema.js";
import { sayScore, sayUnitMark, unitLines } from "../../../../present/school/reports.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { language, schoolText } from "../text.js";
import { css } from "./course.module.css";
import { type DeskProps, namePrefix } from "./desk/desk.js";
import { paragraphs } from "./desk/question.js";
import { study } from "./study.js";

interface CourseProps {
  readonly course: readonly Unit[];
  readonly units: Trainee["units"];
  readonly children?: ComponentChildren;
  onPick(unit: Unit): void;
}

/** Every unit is open, and the first that is not passed is marked as next. */
export function Course({ course, units, onPick, children }: CourseProps): JSX.Element {
  const next = nextUnit(course, units);
  const passed = course.filter(({ drill }) => units[drill]?.passed);
  return (
    <section class="sheet stack screen-only">
      <div class="row">
        <h2 class="grow">{schoolText.course}</h2>
        <span class="dim">{schoolText["units-done"](passed.length, course.length)}</span>
      </div>
      <ol class={css("course")}>
        {course.map((unit, index) => (
          <li
            key={unit.drill}
            class={css(passed.includes(unit) ? "passed" : "")}
            aria-current={unit === next && "step"}
          >
            <Button class={unit === next ? "main" : ""} onTap={() => onPick(unit)}>
              {schoolText[unit.drill]}
            </Button>
            <i>{passed.includes(unit) ? "✓" : index + 1}</i>
            <small>{sayUnitMark(unit, language)}</small>
            {unit === next && <em>{schoolText.next}</em>}
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

/** The tests, which only a table can give. */
export function Tests(props: { isAuditionNext: boolean; mayAttempt: boolean }): JSX.Element {
  const test = (kind: "attempt" | "audition" | "exam", isMain: boolean): JSX.Element => {
    const Start = kind === "attempt" ? ConfirmButton : Button;
    return (
      <div class={css("sit")}>
        <Start class={isMain ? "main" : ""} onTap={() => study({ do: kind })}>
          {schoolText[`start-${kind}`]}
        </Start>
        <small class="dim">{schoolText[`${kind}-hint`]}</small>
      </div>
    );
  };
  return (
    <>
      {props.mayAttempt && test("attempt", true)}
      {test("audition", props.isAuditionNext)}
      {test("exam", false)}
    </>
  );
}

export function DrillResult({ desk, name, course, units, onPick }: CourseProps & DeskProps): JSX.Element {
  const { drill, tally } = desk;
  const next = nextUnit(course, units);
  const [verdict, ...reasons] = unitLines(desk, language);
  return (
    <section class="sheet stack">
      <h2>
        {namePrefix(name)}
        {schoolText[drill]}
      </h2>
      <p class="call final">{verdict}</p>
      {tally && <p>{sayScore(tally, language)}</p>}
      {paragraphs(reasons, "warning")}
      {next && (
        <Button class="main" onTap={() => onPick(next)}>
          {schoolText["up-next"](schoolText[next.drill])}
        </Button>
      )}
      <Button class={next ? "" : "main"} onTap={() => study({ do: "stop" })}>
        {schoolText["back-to-course"]}
      </Button>
    </section>
  );
}
