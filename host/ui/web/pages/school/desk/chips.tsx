import type { JSX } from "preact";
import { type Pile, pilesOf } from "../../../../../core/training/house.js";
import { type Cents, CHIP } from "../../../../../core/wagers/chips.js";
import { formatChips } from "../../../../../present/numbers.js";
import { language } from "../../text.js";

type Colours = readonly [clay: string, spots: string];

/** From 1 to 1000 these are the colours that most casinos use. */
const COLOURS: Readonly<Record<Cents, Colours>> = {
  1: ["#9a5b2e", "#f3dcc0"],
  5: ["#7b8791", "#ffffff"],
  25: ["#e07ba8", "#ffffff"],
  50: ["#2f7fd0", "#ffffff"],
  [CHIP]: ["#f1ede0", "#2456b0"],
  [5 * CHIP]: ["#c9202b", "#ffffff"],
  [25 * CHIP]: ["#12934b", "#ffffff"],
  [100 * CHIP]: ["#24242b", "#ffffff"],
  [500 * CHIP]: ["#6d35b3", "#ffffff"],
  [1000 * CHIP]: ["#eebd1f", "#24242b"],
  [5000 * CHIP]: ["#e86f1c", "#ffffff"],
  [25_000 * CHIP]: ["#159ba3", "#ffffff"],
};
const HIGHEST_COLOURS: Colours = ["#7d1235", "#f3cf73"];

// A chip in a pile is seen from above and in front.
const RADIUS = 20;
const SQUASH = 0.6;
const THICKNESS = 7;
/** A taller pile is cut into several, as a dealer cuts it to be counted. */
const TALLEST = 5;

/** `25`, `.50` or `5K`. */
function faceValue(chip: Cents): string {
  return chip >= 1000 * CHIP ? `${chip / (1000 * CHIP)}K` : formatChips(chip, language).replace(/^0/, "");
}

/** The top of a chip, around the origin. `turn` moves its spots round, in degrees. */
function Face({ chip, turn = 0 }: { chip: Cents; turn?: number }): JSX.Element {
  const [clay, spots] = COLOURS[chip] ?? HIGHEST_COLOURS;
  return (
    <>
      <circle r={RADIUS} fill={clay} stroke="#0007" stroke-width="0.7" />
      <circle
        r="17.3"
        fill="none"
        stroke={spots}
        stroke-width="5"
        stroke-dasharray="6.6 11.52"
        transform={`rotate(${turn})`}
      />
      <circle r="13.6" fill="none" stroke={spots} stroke-width="0.6" stroke-dasharray="1.4 1.4" />
      <circle r="12.2" fill="#fffaf0" stroke="#0004" stroke-width="0.6" />
    </>
  );
}

function Value({ chip }: { chip: Cents }): JSX.Element {
  const text = faceValue(chip);
  const size = text.length > 2 ? 31 / text.length : 13;
  return (
    <text y={size * 0.35} font-size={size} font-weight="800" text-anchor="middle" fill="#1b1b20">
      {text}
    </text>
  );
}

/** One chip, lying flat. */
export function Chip({ chip }: { chip: Cents }): JSX.Element {
  return (
    <svg viewBox="-21 -21 42 42" aria-hidden="true">
      <Face chip={chip} turn={-11} />
      <Value chip={chip} />
    </svg>
  );
}

/** The outline of a chip's front edge between two angles, where 0 is on the right and 180 on the left. */
function band(from: number, to: number): string {
  const depth = RADIUS * SQUASH;
  const point = (degrees: number, drop: number): string => {
    const angle = (Math.min(180, Math.max(0, degrees)) * Math.PI) / 180;
    return `${(RADIUS * Math.cos(angle)).toFixed(2)} ${(depth * Math.sin(angle) + drop).toFixed(2)}`;
  };
  const arc = `A${RADIUS} ${depth} 0 0`;
  return `M${point(from, 0)}${arc} 1 ${point(to, 0)}L${point(to, THICKNESS)}${arc} 0 ${point(from, THICKNESS)}z`;
}

/** The front edge of a chip whose top is at the origin. */
function Edge({ chip, level }: { chip: Cents; level: number }): JSX.Element {
  const [clay, spots] = COLOURS[chip] ?? HIGHEST_COLOURS;
  const spotBands = [-60, 0, 60, 120].map((angle) => band(angle + turnOf(level), angle + turnOf(level) + 22));
  return (
    <>
      <path d={band(0, 180)} fill={clay} />
      <path d={spotBands.join("")} fill={spots} />
      <path d={band(0, 180)} fill="#0000001f" stroke="#000d" stroke-width="1" />
    </>
  );
}

/** Chips never lie with their spots in line, and that is what makes a pile easy to count. */
function turnOf(level: number): number {
  return (14 + 27 * level) % 60;
}

function PileOfChips({ chip, count }: Pile): JSX.Element {
  const levels = Array.from({ length: count }, (_, level) => level);
  return (
    <>
      <ellipse cx="2" cy="2.5" rx={RADIUS + 1} ry={RADIUS * SQUASH + 1} fill="#0006" />
      {levels.map((level) => (
        <g key={level} transform={`translate(0 ${-THICKNESS * (level + 1)})`}>
          <Edge chip={chip} level={level} />
        </g>
      ))}
      <g transform={`translate(0 ${-THICKNESS * count})`}>
        <g transform={`scale(1 ${SQUASH})`}>
          <Face chip={chip} turn={turnOf(count - 1)} />
        </g>
        <g transform="scale(1 0.85)">
          <Value chip={chip} />
        </g>
      </g>
    </>
  );
}

function cutDown({ chip, count }: Pile): Pile[] {
  return count <= TALLEST
    ? [{ chip, count }]
    : [{ chip, count: TALLEST }, ...cutDown({ chip, count: count - TALLEST })];
}

/** Piles side by side, the highest chips on the left. */
export function Piles({ piles }: { piles: readonly Pile[] }): JSX.Element {
  const shown = piles.flatMap(cutDown);
  const step = 2 * RADIUS + 1;
  const width = step * Math.max(0, shown.length - 1) + 2 * RADIUS + 8;
  return (
    <svg class="piles" viewBox={`${-RADIUS - 4} -49 ${width} 65`} aria-hidden="true">
      {shown.map((pile, index) => (
        <g key={index} transform={`translate(${step * index} 0)`}>
          <PileOfChips {...pile} />
        </g>
      ))}
    </svg>
  );
}

/** A stack for someone who cannot see it: chip by chip, and without its sum. */
export function stackText(amount: Cents): string {
  return pilesOf(amount)
    .map(({ chip, count }) => `${count} × ${formatChips(chip, language)}`)
    .join(", ");
}
