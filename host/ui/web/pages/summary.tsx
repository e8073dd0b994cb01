import type { JSX } from "preact";
import type { Parts } from "../views.js";
import { chartWidth } from "./chart-width.js";
import { winnersText } from "./night-status.js";
import { chipsText, netText, pageText, scoreText, toneOf } from "./text.js";

const INKS = ["#f3cf73", "#7db8ff", "#ff9a9a", "#7fe0a5", "#d6a8ff", "#ffb870", "#7fe3e3", "#f5f1e4"];
const [HEIGHT, LEFT] = [420, 64];
const LETTER_WIDTH = 9;

export function Summary({ night, chart }: Parts): JSX.Element {
  const { scoring, standings } = night;
  const hasChips = scoring === "chips";
  return (
    <main class="summary">
      <h1>{pageText.summary}</h1>
      <p>{night.number > 0 ? pageText["night-number"](night.number, night.coups) : pageText.waiting}</p>
      {night.number > 0 && !night.running && <p class="call final">{winnersText(night)}</p>}
      <table>
        <thead>
          <tr>
            {(hasChips
              ? (["place", "name", "bought", "balance", "net"] as const)
              : (["place", "name", "points"] as const)
            ).map((word) => (
              <th key={word}>{pageText[word]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ id, place, name, left, bought, balance, net }) => (
            <tr key={id}>
              <td>{place}</td>
              <td>
                <bdi>{name}</bdi> {left && <small class="dim">{pageText["has-left"]}</small>}
              </td>
              {hasChips && <td>{chipsText(bought)}</td>}
              <td>{scoreText(scoring, balance)}</td>
              {hasChips && <td class={toneOf(net)}>{netText(scoring, net)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {night.coups > 0 && <BalanceChart night={night} chart={chart} />}
      <p class="row">
        <a class="button" href="/summary.csv">
          {pageText.csv}
        </a>{" "}
        <a href="/seat">{pageText.seat}</a>
      </p>
    </main>
  );
}

/** Each line ends in its guest's name, so that no legend has to be matched by colour. */
function BalanceChart({ night, chart }: Pick<Parts, "night" | "chart">): JSX.Element {
  const width = chartWidth();
  const letters = width < 600 ? 8 : 20;
  const right = width - 24 - letters * LETTER_WIDTH;
  const all = chart.flatMap(({ balances }) => Object.values(balances));
  const span = Math.max(4, Math.max(...all) - Math.min(...all));
  const power = 10 ** Math.floor(Math.log10(span / 4));
  const step = power * ([1, 2, 5].find((each) => span / (each * power) <= 6) ?? 10);
  const low = Math.floor(Math.min(...all) / step) * step;
  const ticks = Array.from(
    { length: Math.max(1, Math.ceil((Math.max(...all) - low) / step)) + 1 },
    (_, index) => low + index * step,
  );
  const x = (coups: number): number => LEFT + ((right - LEFT) * coups) / night.coups;
  const y = (value: number): number =>
    HEIGHT - 30 - ((HEIGHT - 44) * (value - low)) / (step * (ticks.length - 1));
  const rows = [...night.standings].sort((one, other) => other.balance - one.balance);
  const labels: number[] = [];
  for (const [index, { balance }] of rows.entries()) {
    labels.push(
      Math.min(Math.max(y(balance), (labels.at(-1) ?? 0) + 16), HEIGHT - 8 - 16 * (rows.length - 1 - index)),
    );
  }
  return (
    <figure class="chart">
      <figcaption>{pageText.chart}</figcaption>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={pageText.chart}>
        {ticks.map((tick) => (
          <g key={tick}>
            <path d={`M${LEFT} ${y(tick)}H${right}`} class="rule" />
            <text x={LEFT - 8} y={y(tick) + 5} text-anchor="end">
              {scoreText(night.scoring, tick)}
            </text>
          </g>
        ))}
        {[...new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * night.coups)))].map(
          (coups) => (
            <text key={coups} x={x(coups)} y={HEIGHT - 8} text-anchor="middle">
              {coups}
            </text>
          ),
        )}
        {rows.map(({ id, name, balance }, index) => {
          const points = chart.flatMap(({ coups, balances }) =>
            balances[id] === undefined ? [] : [`${x(coups)},${y(balances[id])}`],
          );
          const [ink, at] = [INKS[id % INKS.length], labels[index] ?? 0];
          return (
            <g key={id} stroke={ink} fill="none">
              <polyline
                points={points.join(" ")}
                stroke-width="2.2"
                stroke-linejoin="round"
                stroke-dasharray={id > INKS.length ? "6 4" : undefined}
              />
              <path d={`M${x(night.coups)} ${y(balance)}L${right + 20} ${at}`} stroke-width="0.7" />
              <text x={right + 24} y={at + 5} stroke="none" style={{ fill: ink }}>
                {[...name].length > letters ? `${[...name].slice(0, letters - 1).join("")}…` : name}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
