import type { ComponentChildren, JSX } from "preact";
import { auditionVerdict } from "../../../../../core/training/school/audition.js";
import type { Audition, Exam } from "../../../../../core/training/school/schema.js";
import { verdictOf } from "../../../../../core/training/school/school.js";
import {
  assessmentRows,
  auditionRows,
  mistakesHeading,
  partRows,
  partVerdict,
  type ReportRow,
  reportRows,
} from "../../../../../present/school/reports.js";
import { sayHands, sayQuestionInFull } from "../../../../../present/school/teaching.js";
import { formatClock } from "../../../../../storage/clock.js";
import { classesOf } from "../../classes.js";
import { Button } from "../../controls/button.js";
import { language, schoolText } from "../../text.js";
import { Explanation } from "../desk/question.js";
import styles from "./reports.module.css";

const css = classesOf(styles);

type Verdict = ReturnType<typeof verdictOf>;

export function sittingVerdict(sitting: Exam | Audition): Verdict {
  return "parts" in sitting ? auditionVerdict(sitting) : verdictOf(sitting);
}

export function Report({ name, sitting }: { name: string; sitting: Exam | Audition }): JSX.Element {
  const verdict = sittingVerdict(sitting);
  return (
    <article class={css("report stack")}>
      <header class="row">
        <h2 class="grow">{schoolText["parts" in sitting ? "audition-report" : "report"](name)}</h2>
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
              <bdi>{name}</bdi> · {formatClock(sitting.began)}
            </td>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>
              <div class={css("stack body")}>
                {"parts" in sitting ? <AuditionReport audition={sitting} /> : <ExamReport exam={sitting} />}
              </div>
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

function Mistake({ heading, children }: { heading: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={css("stack mistake")}>
      <b>{heading}</b>
      {children}
    </div>
  );
}

function ExamReport({ exam }: { exam: Exam }): JSX.Element {
  return (
    <>
      <Rows rows={reportRows(exam, formatClock(exam.began), language)} />
      <h3>{mistakesHeading(exam, language)}</h3>
      {exam.mistakes.map((mistake, index) => (
        <Mistake
          key={index}
          heading={schoolText["in-coup"](mistake.coup, sayHands(mistake.question, language))}
        >
          <Explanation decision={mistake} />
        </Mistake>
      ))}
      {exam.cards !== "virtual" && !exam.isFilmed && (
        <p>
          <i>{schoolText["not-observed"]}</i>
        </p>
      )}
    </>
  );
}

function AuditionReport({ audition }: { audition: Audition }): JSX.Element {
  const mistakes = audition.parts.flatMap((result) => result.mistakes);
  return (
    <>
      <Rows rows={auditionRows(audition, formatClock(audition.began), language)} />
      {audition.parts.map((result) => (
        <div key={result.part} class={css("part")}>
          <h3 class="row">
            <span class="grow">{schoolText[`part-${result.part}`]}</span>
            <span class={css(partVerdict(audition, result))}>
              {schoolText[partVerdict(audition, result)]}
            </span>
          </h3>
          <Rows rows={partRows(result, language)} />
        </div>
      ))}
      <div class={css("part")}>
        <h3>{schoolText.assessment}</h3>
        <Rows rows={assessmentRows(audition.assessment, language)} />
      </div>
      <h3>{schoolText[mistakes.length > 0 ? "mistakes" : "no-mistakes"]}</h3>
      {mistakes.map((mistake, index) => (
        <Mistake key={index} heading={sayQuestionInFull(mistake.question, language)}>
          <Explanation decision={mistake} />
        </Mistake>
      ))}
    </>
  );
}
