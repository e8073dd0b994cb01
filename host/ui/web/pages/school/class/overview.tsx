import type { JSX } from "preact";
import type { Overview } from "../../../../../core/room/class.js";
import type { Unit } from "../../../../../core/training/school/course.js";
import { formatDecimal } from "../../../../../present/numbers.js";
import { sayCase } from "../../../../../present/school/case-names.js";
import { classesOf } from "../../classes.js";
import { language, pageText, percentText, schoolText } from "../../text.js";
import styles from "./overview.module.css";

const css = classesOf(styles);

const COLUMNS = [
  "course",
  "decisions",
  "accuracy",
  "speed",
  "hints",
  "weakest",
  "last-exam",
  "audition",
  "at-home",
] as const;

interface OverviewProps<Row> {
  readonly rows: readonly Row[];
  readonly course: readonly Unit[];
  nameCell(row: Row): JSX.Element;
}

/** A class's figures, with a row for each trainee. */
export function ClassOverview<Row extends Overview>({
  rows,
  course,
  nameCell,
}: OverviewProps<Row>): JSX.Element {
  const cellsOf = (row: Row): Record<(typeof COLUMNS)[number], string> => ({
    course: `${course.filter(({ drill }) => row.units.includes(drill)).length}/${course.length}`,
    decisions: row.decisions.toLocaleString(language),
    accuracy: row.decisions > 0 ? percentText(row.accuracy / 100) : "",
    speed: row.decisions > 0 ? `${formatDecimal(row.seconds, language)} s` : "",
    hints: String(row.hints),
    weakest: row.weakest[0] ? sayCase(row.weakest[0], language) : "",
    "last-exam": row.exam
      ? `${schoolText[row.exam]} (${schoolText.attempts(row.attempts, row.isPracticeExam)})`
      : "",
    "at-home": row.homeDecisions > 0 ? schoolText["home-sum"](row.homeUnits.length, row.homeDecisions) : "",
    audition: row.audition ? schoolText[row.audition] : "",
  });
  return (
    <table class={css("overview")}>
      <thead>
        <tr>
          <th>{pageText.name}</th>
          {COLUMNS.map((column) => (
            <th key={column}>{schoolText[column]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <td>{nameCell(row)}</td>
            {COLUMNS.map((column) => (
              <td key={column}>{cellsOf(row)[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
