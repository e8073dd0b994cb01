import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { BANKER_TOTALS, THIRDS } from "../../../../../core/training/lessons/exam-coups.js";
import { auditionVerdict } from "../../../../../core/training/school/audition.js";
import { sumOfHome } from "../../../../../core/training/school/home-practice.js";
import { accuracyOf, DAY_MS, secondsOf, weakest } from "../../../../../core/training/school/progress.js";
import type { Audition, Exam, Progress } from "../../../../../core/training/school/schema.js";
import { verdictOf } from "../../../../../core/training/school/school.js";
import { formatDecimal } from "../../../../../present/numbers.js";
import { sayCase } from "../../../../../present/school/case-names.js";
import { sayScore } from "../../../../../present/school/reports.js";
import { formatClock } from "../../../../../storage/clock.js";
import type { RecordPart } from "../../../school-views.js";
import { Button } from "../../controls/button.js";
import { Revealed } from "../../controls/revealed.js";
import { chartWidth } from "../../results/chart-width.js";
import { language, schoolText } from "../../text.js";
import { css } from "./record.module.css";
import { PrintableReport } from "./reports.js";

interface RecordProps extends RecordPart {
  readonly name: string;
  /** Whether the report of the last exam or audition is open at first. It is not if a unit has been taken since. */
  readonly showsExam: boolean;
  /** Goes between the open report and the rest of the record. */
  readonly children?: ComponentChildren;
}

export function TraineeRecord(props: RecordProps): JSX.Element {
  const { name, progress, exams, auditions, units, home, showsExam, children } = props;
  const [picked, setPicked] = useState({ began: 0, taps: 0 });
  const sittings = [...exams, ...auditions].sort((one, other) => one.began - other.began);
  const latest = sittings.findLast((each) =>
    "parts" in each ? each.parts[0]?.tally.asked : each.tally.asked,
  );
  const atHome = sumOfHome(home);
  const isNews = showsExam && latest && Object.values(units).every(({ at }) => at <= latest.began);
  const open = sittings.find(({ began }) => began === picked.began) ?? (isNews ? latest : undefined);
  const report = open && <PrintableReport name={name} sitting={open} />;
  const worst = weakest(progress, 6);
  return (
    <>
      {picked.taps > 0 ? <Revealed key={picked.taps}>{report}</Revealed> : report}
      {children}
      {home.length > 0 && (
        <p class="sheet screen-only">
          <b>{schoolText["at-home"]}:</b> {sayScore(atHome.total, language)}{" "}
          {atHome.units.map((drill) => `✓ ${schoolText[drill]}`).join(" ")}
        </p>
      )}
      {progress.total.asked + sittings.length === 0 ? (
        <p class="dim screen-only">{schoolText["nothing-yet"]}</p>
      ) : (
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
          {sittings.length > 0 && (
            <h2>
              {schoolText.exams}: {schoolText.attempts(sittings.length, false)}
            </h2>
          )}
          <div class="row">
            {sittings.map((each) => (
              <Button
                key={each.began}
                pressed={each === open}
                onTap={() => setPicked({ began: each.began, taps: picked.taps + 1 })}
              >
                {saySitting(each)}
              </Button>
            ))}
          </div>
        </section>
      )}
    </>
  );
}

function saySitting(sitting: Exam | Audition): string {
  const date = formatClock(sitting.began);
  if ("parts" in sitting) return `${date} ${schoolText.audition} ${schoolText[auditionVerdict(sitting)]}`;
  const words = `${date} ${schoolText.exam} ${schoolText[verdictOf(sitting)]}`;
  return sitting.isPractice ? `${words} (${schoolText.practice})` : words;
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
      <td key={name} class={css(`heat-${bySpeed ? slowness : wrongness}`)}>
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
      <table class={css("heat")}>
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
