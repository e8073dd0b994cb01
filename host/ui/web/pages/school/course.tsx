import type { JSX } from "preact";
import { auditionVerdict } from "../../../../core/training/school/audition.js";
import { nextUnit, UNITS, type Unit, type UnitResults } from "../../../../core/training/school/course.js";
import type { ExerciseView } from "../../../../core/training/school/desk-view.js";
import { verdictOf } from "../../../../core/training/school/school.js";
import { sayScore, sayUnitMark, unitLines } from "../../../../present/school/reports.js";
import type { RecordPart } from "../../school-views.js";
import { classesOf } from "../classes.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { language, schoolText } from "../text.js";
import styles from "./course.module.css";
import { study } from "./desk/desk.js";

const css = classesOf(styles);

function beginUnit({ drill, rounds }: Unit): Promise<unknown> {
  return study({ do: "drill", drill, questions: rounds });
}

/** Every unit is open, and the first that is not passed is marked as next. */
export function Course({ course, record }: { course: readonly Unit[]; record: RecordPart }): JSX.Element {
  const { units, exams, auditions } = record;
  const next = nextUnit(course, units);
  const [exam, audition] = [exams.at(-1), auditions.at(-1)];
  const passedAudition = audition !== undefined && auditionVerdict(audition) === "passed";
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
            <Button class={unit === next ? "main" : ""} onTap={() => beginUnit(unit)}>
              {schoolText[unit.drill]}
            </Button>
            <i>{passed.includes(unit) ? "✓" : index + 1}</i>
            <small>{sayUnitMark(unit, language)}</small>
            {unit === next && <em>{schoolText.next}</em>}
          </li>
        ))}
      </ol>
      <Sit kind="audition" isPassed={passedAudition} isNext={!next && !passedAudition} />
      <Sit kind="exam" isPassed={exam !== undefined && verdictOf(exam) === "passed"} isNext={false} />
    </section>
  );
}

interface SitProps {
  readonly kind: "exam" | "audition";
  readonly isPassed: boolean;
  readonly isNext: boolean;
}

/** A new sitting takes the place of a pass in the class list, so it asks first. */
function Sit({ kind, isPassed, isNext }: SitProps): JSX.Element {
  const Start = isPassed ? ConfirmButton : Button;
  return (
    <div class={css("sit")}>
      <Start class={isNext ? "main" : ""} onTap={() => study({ do: kind })}>
        {schoolText[`start-${kind}`]}
      </Start>
      <small class="dim">{schoolText[`${kind}-hint`]}</small>
    </div>
  );
}

interface DrillResultProps {
  readonly desk: ExerciseView;
  readonly course: readonly Unit[];
  readonly units: UnitResults;
}

export function DrillResult({ desk: { drill, tally, total }, course, units }: DrillResultProps): JSX.Element {
  const unit = UNITS.find((each) => each.drill === drill && total >= each.rounds);
  const next = nextUnit(course, units);
  const [verdict, ...reasons] = unit && tally ? unitLines(tally, unit, language) : [];
  return (
    <section class="sheet stack">
      <h2>{schoolText[drill]}</h2>
      <p class="call final">{verdict}</p>
      {tally && <p>{sayScore(tally, language)}</p>}
      {reasons.map((reason) => (
        <p key={reason} class="warning">
          {reason}
        </p>
      ))}
      {next && (
        <Button class="main" onTap={() => beginUnit(next)}>
          {schoolText["up-next"](schoolText[next.drill])}
        </Button>
      )}
      <Button class={next ? "" : "main"} onTap={() => study({ do: "stop" })}>
        {schoolText["back-to-course"]}
      </Button>
    </section>
  );
}
