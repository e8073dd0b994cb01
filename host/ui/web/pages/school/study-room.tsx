import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { House } from "../../../../core/training/house.js";
import { courseOf, type Unit } from "../../../../core/training/school/course.js";
import type { ExerciseView } from "../../../../core/training/school/desk-view.js";
import type { Trainee } from "../../../../core/training/school/schema.js";
import { sayUnitMark } from "../../../../present/school/reports.js";
import { exampleLines, exampleOf, sayQuestion } from "../../../../present/school/teaching.js";
import { Button } from "../controls/button.js";
import { showToast } from "../controls/toast.js";
import { language, pageText, schoolText } from "../text.js";
import { DrillResult } from "./course.js";
import { Desk, ModelCall } from "./desk/desk.js";
import { paragraphs, QuestionCards, RuleCard } from "./desk/question.js";
import { css } from "./page.module.css";
import { study } from "./study.js";

interface StudyRoomProps {
  readonly name: string;
  readonly house: House;
  readonly units: Trainee["units"];
  readonly desk: ExerciseView | null;
  /** What shows while the trainee is at no unit. */
  lobby(pickUnit: (unit: Unit) => void): JSX.Element;
}

/** A unit from its rule to its result. The school's page and the practice page share it. */
export function StudyRoom({ name, house, units, desk, lobby }: StudyRoomProps): JSX.Element {
  const [unit, setUnit] = useState<Unit>();
  const isOver = desk !== null && !desk.question && !desk.part && desk.last?.right !== false;
  const isAsking = desk !== null && !isOver;
  useEffect(() => {
    if (isAsking) setUnit(undefined);
  }, [isAsking]);
  const leave = (): void => {
    setUnit(undefined);
    if (desk) void study({ do: "stop" });
  };
  // A slip of the thumb must not use up an attempt.
  useBackKey(unit !== undefined || desk !== null, () => {
    if (desk && !desk.tally) showToast(schoolText["stop-first"]);
    else leave();
    return desk === null || desk.tally !== null;
  });

  if (!desk && !unit) return lobby(setUnit);
  return (
    <main class={css("school at-desk")}>
      <h1 class="unseen">{pageText.school}</h1>
      {isAsking && <Desk desk={desk} name={name} />}
      {!isAsking && unit && <UnitIntro unit={unit} house={house} onLeave={leave} />}
      {isOver && !unit && (
        <DrillResult desk={desk} name={name} course={courseOf(house)} units={units} onPick={setUnit} />
      )}
      {desk?.drill === "calls" && !unit && <ModelCall {...desk} />}
    </main>
  );
}

/** While `isInside`, the phone's Back calls `goBack` and stays on the page. `goBack` is false if the trainee is still inside. */
function useBackKey(isInside: boolean, goBack: () => boolean): void {
  const latest = useRef(goBack);
  latest.current = goBack;
  // Back must already be caught when the unit first shows.
  useLayoutEffect(() => {
    if (!isInside) return;
    const enter = (): void => history.pushState("inside", "");
    const onBack = (): void => void (latest.current() || enter());
    if (history.state !== "inside") enter();
    addEventListener("popstate", onBack);
    return () => {
      removeEventListener("popstate", onBack);
      if (history.state === "inside") history.back();
    };
  }, [isInside]);
}

function UnitIntro({ unit, house, onLeave }: { unit: Unit; house: House; onLeave(): void }): JSX.Element {
  const [example] = useState(() => exampleOf(unit.drill, house, Date.now() % 1_000_000));
  return (
    <section class="stack">
      <h2>{schoolText[unit.drill]}</h2>
      <RuleCard question={example} heading={schoolText["the-rule"]} />
      <h3>{schoolText.example}</h3>
      <QuestionCards question={example} />
      <p>{sayQuestion(example, language)}</p>
      <div class="lesson stack">{paragraphs(exampleLines(example, language))}</div>
      <p class="dim">
        {sayUnitMark(unit, language)} {schoolText["clock-hint"]}
      </p>
      <Button class="main" onTap={() => study({ do: "drill", drill: unit.drill, questions: unit.rounds })}>
        {schoolText.begin}
      </Button>
      <Button onTap={onLeave}>{schoolText["back-to-course"]}</Button>
    </section>
  );
}
