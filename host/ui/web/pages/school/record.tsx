import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BANKER_TOTALS, THIRDS } from "../../../../core/training/cases.js";
import { accuracyOf, DAY_MS, type Progress, secondsOf, weakest } from "../../../../core/training/progress.js";
import { type Exam, type Trainee, verdictOf } from "../../../../core/training/school.js";
import { formatDecimal } from "../../../../present/numbers.js";
import { reportRows, sayCase, sayScore } from "../../../../present/reports.js";
import { sayHands } from "../../../../present/teaching.js";
import { formatClock } from "../../../../storage/clock.js";
import { chartWidth } from "../chart-width.js";
import { Button } from "../controls.js";
import { language, schoolText } from "../text.js";
import { Explanation } from "./question.js";

interface RecordProps extends Pick<Trainee, "name" | "progress" | "exams"> {
  /** Whether the last exam's report is open at first. */
  readonly showsExam: boolean;
}

export function TraineeRecord({ name, progress, exams, showsExam }: RecordProps): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const exam = exams.find(({ began }) => began === picked) ?? (showsExam ? exams.at(-1) : undefined);
  if (progress.total.asked + exams.length === 0) return <p class="dim">{schoolText["nothing-yet"]}</p>;
  const worst = weakest(progress, 6);
  return (
    <>
      {exam && <Report name={name} exam={exam} />}
      <section class="sheet stack screen-only">
        <p>{sayScore(progress.total, language)}</p>
        <HeatMap cases={progress.cases} />
        {worst.length > 0 && <h2>{schoolText.weakest}</h2>}
        <ul>
          {worst.map(([each, record]) => (
            <li key={each}>
              <b>{sayCase(each, language)}</b>: {sayScore(record, language)}
            </li>
          ))}
        </ul>
        <DayChart days={progress.days} />
        {exams.length > 0 && <h2>{schoolText.exams}</h2>}
        <div class="row">
          {exams.map((each) => (
            <Button key={each.began} pressed={each === exam} onTap={() => setPicked(each.began)}>
              {formatClock(each.began)} {schoolText[verdictOf(each)]}
            </Button>
          ))}
        </div>
      </section>
    </>
  );
}

/** Every cell also shows its figures, for people who cannot tell the colours apart. */
function HeatMap({ cases }: Pick<Progress, "cases">): JSX.Element {
  const [bySpeed, setBySpeed] = useState(false);
  const cell = (name: string): JSX.Element => {
    const record = cases[name];
    if (!record) return <td key={name}>·</td>;
    const [accuracy, seconds] = [accuracyOf(record), secondsOf(record)];
    const slowness = [2, 4, 7].filter((limit) => seconds > limit).length;
    const wrongness = [1, 0.8, 0.5].filter((limit) => accuracy < limit).length;
    return (
      <td key={name} class={`heat-${bySpeed ? slowness : wrongness}`}>
        <b>{Math.round(100 * accuracy)}</b>
        <small>{formatDecimal(seconds, language)}</small>
      </td>
    );
  };
  return (
    <>
      <div class="row">
        <h2 class="grow">{schoolText.heat} (%, s)</h2>
        <Button pressed={!bySpeed} onTap={() => setBySpeed(false)}>
          {schoolText.accuracy}
        </Button>
        <Button pressed={bySpeed} onTap={() => setBySpeed(true)}>
          {schoolText.speed}
        </Button>
      </div>
      <table class="heat">
        <thead>
          <tr>
            <td />
            {THIRDS.map((third) => (
              <th key={third} scope="col">
                {third === "stand" ? schoolText["say-stand"] : third}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {BANKER_TOTALS.map((total) => (
            <tr key={total}>
              <th scope="row">{total}</th>
              {THIRDS.map((third) => cell(`banker/${total}v${third}`))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function DayChart({ days }: Pick<Progress, "days">): JSX.Element {
  const width = chartWidth();
  return (
    <figure class="chart">
      <figcaption>
        {schoolText["over-time"]}: {schoolText.accuracy.toLowerCase()}, {schoolText.speed.toLowerCase()}
      </figcaption>
      <svg viewBox={`0 0 ${width} 200`} role="img" aria-label={schoolText["over-time"]}>
        {days.slice(-Math.floor(width / 48)).map((day, index) => {
          const height = 130 * accuracyOf(day);
          return (
            <g key={day.day} transform={`translate(${24 + 48 * index} 0)`} text-anchor="middle">
              <rect x="-16" y={155 - height} width="32" height={height} rx="3" fill="#f3cf73" />
              <text y={149 - height}>{Math.round(100 * accuracyOf(day))}%</text>
              <text y="174">{formatDecimal(secondsOf(day), language)} s</text>
              <text y="194">{formatClock(day.day * DAY_MS).slice(5, 10)}</text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

function Report({ name, exam }: { name: string; exam: Exam }): JSX.Element {
  return (
    <article class="report stack">
      <header class="row">
        <h2 class="grow">{schoolText.report(name)}</h2>
        <b class={`verdict ${verdictOf(exam)}`}>{schoolText[verdictOf(exam)]}</b>
        <Button class="screen-only" onTap={() => window.print()}>
          {schoolText.print}
        </Button>
      </header>
      <table>
        <tbody>
          {reportRows(exam, formatClock(exam.began), language).map(([label, value]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{schoolText[exam.mistakes.length > 0 ? "mistakes" : "no-mistakes"]}</h3>
      {exam.mistakes.map((mistake) => (
        <div key={`${mistake.coup} ${mistake.question.ask}`} class="stack mistake">
          <b>{schoolText["in-coup"](mistake.coup, sayHands(mistake.question, language))}</b>
          <Explanation decision={mistake} />
        </div>
      ))}
      <p>
        <i>{schoolText["not-observed"]}</i>
      </p>
    </article>
  );
}
