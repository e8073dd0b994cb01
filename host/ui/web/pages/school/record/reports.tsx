import type { JSX } from "preact";
import type { Audition, Exam } from "../../../../../core/training/school/schema.js";
import { type Report, type ReportRow, reportOf } from "../../../../../present/school/reports.js";
import { formatClock } from "../../../../../storage/clock.js";
import { Button } from "../../controls/button.js";
import { language, schoolText } from "../../text.js";
import { Explanation } from "../desk/question.js";
import { css } from "./reports.module.css";

export function PrintableReport({ name, sitting }: { name: string; sitting: Exam | Audition }): JSX.Element {
  const date = formatClock(sitting.began);
  const report = reportOf(name, sitting, date, language);
  const { heading, verdict } = report;
  return (
    <article class={css("report stack")}>
      <header class="row">
        <h2 class="grow">{heading}</h2>
        <b class={css(`verdict ${verdict}`)}>{schoolText[verdict]}</b>
        <Button class="screen-only" onTap={() => window.print()}>
          {schoolText.print}
        </Button>
      </header>
      {/* A browser repeats a table's head on every printed page. */}
      <table class={css("paper")} role="presentation">
        <thead>
          <tr>
            <td>
              <bdi>{name}</bdi> · {date}
            </td>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>
              <ReportBody {...report} />
            </td>
          </tr>
        </tbody>
      </table>
    </article>
  );
}

function Rows({ rows }: { rows: readonly ReportRow[] }): JSX.Element {
  return (
    <table class={css("rows")}>
      <tbody>
        {rows.map(([label, value]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ReportBody({ rows, parts, mistakes, mistakesHeading, footnote }: Report): JSX.Element {
  return (
    <div class={css("stack body")}>
      <Rows rows={rows} />
      {parts.map(({ heading, verdict, rows }) => (
        <div key={heading} class={css("part")}>
          <h3 class="row">
            <span class="grow">{heading}</span>
            {verdict && <span class={css(verdict)}>{schoolText[verdict]}</span>}
          </h3>
          <Rows rows={rows} />
        </div>
      ))}
      <h3>{mistakesHeading}</h3>
      {[...mistakes, ...parts.flatMap((part) => part.mistakes)].map(({ heading, decision }, index) => (
        <div key={index} class={css("stack mistake")}>
          <b>{heading}</b>
          <Explanation decision={decision} />
        </div>
      ))}
      {footnote && <i>{footnote}</i>}
    </div>
  );
}
