import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomTrainee } from "../../../../core/room/class.js";
import { formatDecimal } from "../../../../present/numbers.js";
import type { RoomClassRow } from "../../../../present/room-parts.js";
import { sayCase } from "../../../../present/school/case-names.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { Revealed } from "../controls/revealed.js";
import { TraineeRecord } from "../school/record/record.js";
import { language, pageText, percentText, phrases, schoolText } from "../text.js";

const COLUMNS = ["decisions", "accuracy", "speed", "hints", "weakest", "last-exam", "audition"] as const;

export function RoomClass({ rows }: { rows: readonly RoomClassRow[] }): JSX.Element {
  const [picked, setPicked] = useState({ name: "", taps: 0 });
  const pickedRow = rows.find(({ name }) => name === picked.name);
  if (rows.length === 0) return <p class="dim">{phrases.room["no-trainees"]}</p>;
  return (
    <>
      <section class="sheet stack screen-only">
        <h2>{phrases.room.class}</h2>
        <table class="room-class">
          <thead>
            <tr>
              <th>{pageText.name}</th>
              <th>{phrases.room.tables}</th>
              {COLUMNS.map((column) => (
                <th key={column}>{schoolText[column]}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.name}>
                <td>
                  <Button
                    pressed={row === pickedRow}
                    onTap={() => setPicked({ name: row.name, taps: picked.taps + 1 })}
                  >
                    <bdi>{row.name}</bdi>
                  </Button>
                </td>
                <td data-label={phrases.room.tables}>{row.tables.join(", ")}</td>
                {COLUMNS.map((column) => (
                  <td key={column} data-label={schoolText[column]}>
                    {cellsOf(row)[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="row">
          <a class="button" href="/room.csv">
            {pageText.csv}
          </a>
        </p>
      </section>
      <div class="school">{pickedRow && <PickedTrainee key={picked.taps} row={pickedRow} />}</div>
    </>
  );
}

function cellsOf(row: RoomClassRow): Record<(typeof COLUMNS)[number], string> {
  const { decisions, accuracy, seconds, hints, weakest, exam, audition } = row;
  return {
    decisions: decisions.toLocaleString(language),
    accuracy: decisions > 0 ? percentText(accuracy / 100) : "",
    speed: decisions > 0 ? `${formatDecimal(seconds, language)} s` : "",
    hints: String(hints),
    weakest: weakest[0] ? sayCase(weakest[0], language) : "",
    "last-exam": exam ? schoolText[exam] : "",
    audition: audition ? schoolText[audition] : "",
  };
}

function PickedTrainee({ row }: { row: RoomClassRow }): JSX.Element | null {
  const [trainee, setTrainee] = useState<RoomTrainee | null>();
  useEffect(
    () =>
      void askAsDealer<{ trainee: RoomTrainee | null }>({ type: "room-trainee", name: row.name }).then(
        (answer) => setTrainee(answer?.trainee),
      ),
    [JSON.stringify(row)],
  );
  if (!trainee) return null;
  return (
    <Revealed>
      <h2 class="screen-only">
        <bdi>{trainee.name}</bdi>
      </h2>
      <TraineeRecord {...trainee} showsExam={![row.exam, row.audition].includes("unfinished")} />
    </Revealed>
  );
}
