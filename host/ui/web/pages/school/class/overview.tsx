import type { ComponentChildren, JSX } from "preact";
import type { Overview } from "../../../../../core/room/class.js";
import type { Unit } from "../../../../../core/training/school/course.js";
import { formatDecimal } from "../../../../../present/numbers.js";
import { sayCase } from "../../../../../present/school/case-names.js";
import { language, pageText, percentText, schoolText as words } from "../../text.js";
import { css } from "./overview.module.css";

/** Each column's heading, and what it shows of a trainee. */
const COLUMNS: [heading: string, cellOf: (row: Overview, course: readonly Unit[]) => ComponentChildren][] = [
  [
    words.course,
    ({ units }, all) => `${all.filter(({ drill }) => units.includes(drill)).length}/${all.length}`,
  ],
  [words.decisions, ({ decisions }) => decisions.toLocaleString(language)],
  [words.accuracy, ({ decisions, accuracy }) => decisions > 0 && percentText(accuracy / 100)],
  [words.speed, ({ decisions, seconds }) => decisions > 0 && `${formatDecimal(seconds, language)} s`],
  [words.hints, ({ hints }) => hints],
  [words.weakest, ({ weakest }) => weakest[0] && sayCase(weakest[0], language)],
  [
    words["last-exam"],
    (row) => row.exam && `${words[row.exam]} (${words.attempts(row.attempts, row.isPracticeExam)})`,
  ],
  [words.audition, ({ audition }) => audition && words[audition]],
  [
    words["at-home"],
    (row) => row.homeDecisions > 0 && words["home-sum"](row.homeUnits.length, row.homeDecisions),
  ],
];

interface OverviewProps<Row> {
  readonly rows: readonly Row[];
  readonly course: readonly Unit[];
  nameCell(row: Row): JSX.Element;
}

/** A class's figures, with a row for each trainee. */
export function ClassOverview<Row extends Overview>(props: OverviewProps<Row>): JSX.Element {
  const { rows, course, nameCell } = props;
  return (
    <table class={css("overview")}>
      <thead>
        <tr>
          <th>{pageText.name}</th>
          {COLUMNS.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <td>{nameCell(row)}</td>
            {COLUMNS.map(([heading, cellOf]) => (
              <td key={heading}>{cellOf(row, course)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
