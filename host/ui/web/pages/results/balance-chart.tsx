import type { JSX } from "preact";
import type { NightAnswer } from "../../server/season-routes.js";
import { nightText } from "../night/text.js";
import { pageText, scoreText } from "../text.js";
import { chartWidth } from "./chart-width.js";

const COLOURS = ["#f3cf73", "#7db8ff", "#ff9a9a", "#7fe0a5", "#d6a8ff", "#ffb870", "#7fe3e3", "#f5f1e4"];
const [HEIGHT, LEFT] = [420, 64];
const LETTER_WIDTH = 9;
const LABEL_HEIGHT = 16;

/** Round numbers for the chart's scale: steps of 1, 2 or 5 times a power of ten, which cover the values. */
function ticksFor(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(4, most - least);
  const power = 10 ** Math.floor(Math.log10(span / 4));
  const step = power * ([1, 2, 5].find((each) => span / (each * power) <= 6) ?? 10);
  const first = Math.floor(least / step) * step;
  const steps = Math.max(1, Math.ceil((most - first) / step));
  return Array.from({ length: steps + 1 }, (_, index) => first + index * step);
}

/** Each line ends in its guest's name, so that no legend has to be matched by colour. */
export function BalanceChart({ night, chart }: Pick<NightAnswer, "night" | "chart">): JSX.Element | null {
  const last = chart.at(-1)?.coups ?? 0;
  if (last === 0 || night.standings.length === 0) return null;
  const caption = night.style === "counted" ? nightText.countChart : pageText.chart;
  // A guest keeps their colour when the standings change.
  const ids = night.standings.map(({ id }) => id).sort((one, other) => one - other);
  const width = chartWidth();
  const letters = width < 600 ? 8 : 20;
  const right = width - 24 - letters * LETTER_WIDTH;
  const ticks = ticksFor(chart.flatMap(({ balances }) => ids.flatMap((id) => balances[id] ?? [])));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const x = (coups: number): number => LEFT + ((right - LEFT) * coups) / last;
  const y = (value: number): number => HEIGHT - 30 - ((HEIGHT - 44) * (value - low)) / (high - low);
  const rows = [...night.standings].sort((one, other) => other.balance - one.balance);
  const labelYs: number[] = [];
  for (const [index, { balance }] of rows.entries()) {
    const belowPrevious = (labelYs.at(-1) ?? 0) + LABEL_HEIGHT;
    const aboveTheRest = HEIGHT - 8 - LABEL_HEIGHT * (rows.length - 1 - index);
    labelYs.push(Math.min(Math.max(y(balance), belowPrevious), aboveTheRest));
  }
  return (
    <figure class="chart">
      <figcaption>{caption}</figcaption>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={caption}>
        {ticks.map((tick) => (
          <g key={tick}>
            <path d={`M${LEFT} ${y(tick)}H${right}`} style={{ stroke: "var(--line)" }} />
            <text x={LEFT - 8} y={y(tick) + 5} text-anchor="end">
              {scoreText(night.scoring, tick)}
            </text>
          </g>
        ))}
        {[...new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * last)))].map((coups) => (
          <text key={coups} x={x(coups)} y={HEIGHT - 8} text-anchor="middle">
            {coups}
          </text>
        ))}
        {rows.map(({ id, name, balance }, index) => {
          const points = chart.flatMap(({ coups, balances }) =>
            balances[id] === undefined ? [] : [`${x(coups)},${y(balances[id])}`],
          );
          const [colour, at] = [COLOURS[ids.indexOf(id) % COLOURS.length], labelYs[index] ?? 0];
          return (
            <g key={id} stroke={colour} fill="none">
              <polyline
                points={points.join(" ")}
                stroke-width="2.2"
                stroke-linejoin="round"
                stroke-dasharray={ids.indexOf(id) >= COLOURS.length ? "6 4" : undefined}
              />
              <path d={`M${x(last)} ${y(balance)}L${right + 20} ${at}`} stroke-width="0.7" />
              <text x={right + 24} y={at + 5} stroke="none" style={{ fill: colour }}>
                {[...name].length > letters ? `${[...name].slice(0, letters - 1).join("")}…` : name}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
