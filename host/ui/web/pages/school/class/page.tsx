import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sittingOf } from "../../../../../core/room/class.js";
import { LEVELS, type Level } from "../../../../../core/training/lessons/lesson.js";
import { courseOf } from "../../../../../core/training/school/course.js";
import { standingAudition } from "../../../../../core/training/school/school.js";
import type { ClassPart, RecordPart, TraineeRow } from "../../../school-views.js";
import type { Parts } from "../../../views.js";
import { askAsDealer } from "../../connection.js";
import { Button, ConfirmButton } from "../../controls/button.js";
import { Revealed } from "../../controls/revealed.js";
import { HandOver, Login } from "../../joining/join.js";
import { pageText, schoolText } from "../../text.js";
import { TraineeRecord } from "../record/record.js";
import { AssessmentForm, PlanForm, ProcedureForm, RosterForm } from "./forms.js";
import { InstructorsLesson } from "./instructors-lesson.js";
import { MoveForm } from "./move-form.js";
import { ClassOverview } from "./overview.js";
import { teach } from "./teach.js";

export function ClassPage(parts: Parts): JSX.Element {
  const { class: school, dealer, table, shoe } = parts;
  // `taps` makes a second tap on the same name bring the trainee into view again.
  const [picked, setPicked] = useState({
    id: Number(new URLSearchParams(location.search).get("trainee")),
    taps: 0,
  });
  if (!school || !dealer) return <Login />;
  const { ids, sitting, plan, procedure, atTable } = school;
  const rows = ids
    .flatMap((id) => parts[`trainee-${id}`] ?? [])
    .map((row): TraineeRow => {
      const kind = sittingOf(row.id, sitting);
      return kind ? { ...row, [kind]: "sitting" } : row;
    });
  const nameAtTable = rows.find(({ id }) => id === atTable?.trainee)?.name;
  const pickedRow = rows.find(({ id }) => id === picked.id);
  const nameButton = (row: TraineeRow): JSX.Element => (
    <Button pressed={row === pickedRow} onTap={() => setPicked({ id: row.id, taps: picked.taps + 1 })}>
      <bdi>{row.name}</bdi>
    </Button>
  );
  return (
    <main class="school">
      <header class="row">
        <h1 class="grow">{pageText.class}</h1>
        <a href="/school">{shoe.url}school</a>
      </header>
      {atTable && <InstructorsLesson lesson={atTable} name={nameAtTable} table={table} dealer={dealer} />}
      <section class="sheet stack screen-only">
        <ClassOverview rows={rows} course={courseOf(shoe.house)} nameCell={nameButton} />
        <RosterForm enrolled={rows.map(({ name }) => name)} />
        <p class="row">
          <a class="button" href="/class.csv">
            {pageText.csv}
          </a>
        </p>
      </section>
      {pickedRow && (
        <Revealed key={picked.taps}>
          <PickedTrainee rows={rows} row={pickedRow} {...school} url={shoe.url} />
        </Revealed>
      )}
      <PlanForm plan={plan} isSittingOpen={school.isSittingOpen} />
      <ProcedureForm procedure={procedure} />
    </main>
  );
}

interface PickedTraineeProps extends Pick<ClassPart, "plan" | "sitting" | "atTable"> {
  readonly rows: readonly TraineeRow[];
  readonly row: TraineeRow;
  readonly url: string;
}

function PickedTrainee({ rows, row, plan, sitting, atTable, url }: PickedTraineeProps): JSX.Element {
  const { id: trainee, name } = row;
  const [record, setRecord] = useState<RecordPart>();
  useEffect(() => {
    void askAsDealer<RecordPart>({ type: "record", trainee }).then(setRecord);
  }, [JSON.stringify(row)]);
  const isSitting = sittingOf(trainee, sitting) !== null;
  const Start = row.exam === "passed" ? ConfirmButton : Button;
  const beginExam = (level: Level): Promise<unknown> =>
    teach({ do: "lesson", trainee, level, exam: plan, isInstructors: true });
  const others = rows.filter(({ id }) => id !== trainee);
  const audition = record && standingAudition(record);
  return (
    <>
      <section class="sheet stack screen-only">
        <h2>
          <bdi>{name}</bdi> · {schoolText["at-the-table"]}
        </h2>
        <div class="row">
          {LEVELS.map((level) => (
            <Button key={level} onTap={() => teach({ do: "lesson", trainee, level, exam: null })}>
              {schoolText[level]}
            </Button>
          ))}
          {(["called", "silent"] as const).map((level) => (
            <Start key={`exam-${level}`} onTap={() => beginExam(level)}>
              {schoolText.exam}: {schoolText[level]}
            </Start>
          ))}
        </div>
        <div class="row">
          <HandOver id={trainee} url={url} page="school" />
          <ConfirmButton onTap={() => teach({ do: "remove", trainee })}>{pageText.remove}</ConfirmButton>
          {isSitting && atTable?.trainee !== trainee && (
            <ConfirmButton onTap={() => teach({ do: "stop", trainee }, schoolText["sitting-stopped"])}>
              {schoolText["stop-sitting"]}
            </ConfirmButton>
          )}
        </div>
        {record && <MoveForm trainee={trainee} record={record} others={others} />}
      </section>
      {audition && <AssessmentForm key={audition.began} trainee={trainee} audition={audition} />}
      {record && <TraineeRecord name={name} {...record} showsExam={!isSitting} />}
    </>
  );
}
