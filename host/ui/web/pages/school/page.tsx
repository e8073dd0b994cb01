import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { courseOf } from "../../../../core/training/school/course.js";
import type { Parts } from "../../views.js";
import { classesOf } from "../classes.js";
import { askAsGuest } from "../connection.js";
import { Button } from "../controls/button.js";
import { JoinForm } from "../joining/join.js";
import { pageText, schoolText } from "../text.js";
import { Course, DrillResult } from "./course.js";
import { Desk, ModelCall, study } from "./desk/desk.js";
import { TableLesson } from "./desk/table-lesson.js";
import styles from "./page.module.css";
import { TraineeRecord } from "./record/record.js";

const css = classesOf(styles);

export function SchoolPage({ desk: own, record, roster, table, shoe, waiting }: Parts): JSX.Element {
  if (!own) return <PickName roster={roster} waiting={waiting} />;
  const { name, desk, atTable, units } = own;
  const course = courseOf(shoe.house);
  if (desk) {
    const isOver = !desk.question && !desk.part && desk.last?.right !== false;
    return (
      <main class={css("school at-desk")}>
        <h1 class="unseen">{pageText.school}</h1>
        {isOver ? <DrillResult desk={desk} course={course} units={units} /> : <Desk desk={desk} />}
        <ModelCall desk={desk} />
      </main>
    );
  }
  return (
    <main class={css("school")}>
      <header class="row">
        <div class={css("grow who")}>
          <h1>{pageText.school}</h1>
          <bdi>{name}</bdi>
        </div>
        {!atTable && <Button onTap={() => study({ do: "leave" })}>{schoolText["change-trainee"]}</Button>}
      </header>
      {atTable && (
        <TableLesson
          table={table}
          ask={atTable.ask}
          onCall={(text) => study({ do: "answer", turn: atTable.turn, text })}
        />
      )}
      {record && (
        <TraineeRecord name={name} {...record} showsExam>
          <Course course={course} record={record} />
        </TraineeRecord>
      )}
    </main>
  );
}

function PickName({ roster, waiting }: Pick<Parts, "roster" | "waiting">): JSX.Element {
  // A name that is taken keeps its place, so that the others do not move under a finger.
  const seen = useRef<string[]>([]);
  seen.current = [...new Set([...seen.current, ...roster])];
  return (
    <>
      {seen.current.length > 0 && (
        <section class={css("narrow pick-name")} aria-label={schoolText["pick-name"]}>
          <h2>{schoolText["pick-name"]}</h2>
          <div class={css("names")}>
            {seen.current.map((name) => (
              <Button
                key={name}
                disabled={!roster.includes(name)}
                onTap={() => askAsGuest({ type: "enrol", name })}
              >
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </section>
      )}
      <JoinForm page="school" names={[]} waiting={waiting} />
    </>
  );
}
