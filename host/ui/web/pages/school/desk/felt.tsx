import type { JSX } from "preact";
import type { LaidBet } from "../../../../../core/training/drills/schema.js";
import {
  type ChipMove,
  SEATS,
  seatOfSpot,
  spotOf,
} from "../../../../../core/training/drills/take-and-pay/moves.js";
import { isMainBet, pilesOf } from "../../../../../core/training/house.js";
import { type Cents, sumOf } from "../../../../../core/wagers/chips.js";
import type { BetKind } from "../../../../../core/wagers/payouts/pay.js";
import { chipsText, pageText, schoolText } from "../../text.js";
import { Piles, stackText } from "./chips.js";
import { css } from "./felt.module.css";

// The layout as its dealer sees it: the guests at the top, and three curved bands of boxes below them.
const WIDTH = 360;
const HEIGHT = 268;
const CELL = { width: 70, height: 67 };
const FIRST_BAND = 40;
/** How much lower a band is at the table's ends than in its middle. */
const SAG = 24;

const BANDS = [
  { on: "player", tint: "#1552b84d", ink: "#bcd6ff" },
  { on: "banker", tint: "#8f0f1a8c", ink: "#ffc9c2" },
  { on: "tie", tint: "#00000014", ink: "#f3cf73" },
] as const;

function middleOf(seat: number): number {
  return WIDTH / 2 + (seat - 3) * CELL.width;
}

function sagAt(x: number): number {
  return SAG * (2 * (x / WIDTH) - 1) ** 2;
}

/** The table's curve at this height, from left to right. */
function curve(y: number): string {
  return `0 ${y + SAG}Q${WIDTH / 2} ${y - SAG} ${WIDTH} ${y + SAG}`;
}

function bandOf(on: BetKind): number {
  return isMainBet(on) ? Number(on === "banker") : 2;
}

function topOf(band: number): number {
  return FIRST_BAND + band * CELL.height;
}

function Cloth({ bets }: { bets: readonly LaidBet[] }): JSX.Element {
  const dividers = [0.5, ...SEATS.map((seat) => seat + 0.5)]
    .map(middleOf)
    .map((x) => `M${x} ${topOf(0) + sagAt(x)}v${BANDS.length * CELL.height}`);
  const label = (seat: number, band: number): JSX.Element => {
    const x = middleOf(seat);
    const y = topOf(band + 1) + sagAt(x) - 4;
    const laid = bets.find((bet) => bet.seat === seat && bandOf(bet.on) === band);
    const text = pageText[laid?.on ?? BANDS[band]?.on ?? "tie"].toUpperCase();
    return (
      <text
        key={seat}
        transform={`translate(${x} ${y}) rotate(${(seat - 3) * 6})`}
        opacity={laid ? 1 : 0.55}
        {...(text.length > 9 && { textLength: CELL.width - 6, lengthAdjust: "spacingAndGlyphs" })}
      >
        {text}
      </text>
    );
  };
  return (
    <svg class={css("cloth")} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true" text-anchor="middle">
      <defs>
        <radialGradient id="baize" cy="0.7" r="0.8">
          <stop stop-color="#1c8058" />
          <stop offset="1" stop-color="#0d5238" />
        </radialGradient>
      </defs>
      <path d={`M${curve(6)}V${HEIGHT}H0z`} fill="url(#baize)" />
      <path d={`M${curve(9)}`} fill="none" stroke="#0005" stroke-width="14" />
      <path d={`M${curve(6)}`} fill="none" stroke="#3b2114" stroke-width="12" />
      <path d={`M${curve(4)}`} fill="none" stroke="#7a4a2b" stroke-width="2.5" />
      {BANDS.map(({ on, tint, ink }, band) => (
        <g key={on} fill={ink} font-size="9" font-weight="700">
          <path
            d={`M${curve(topOf(band))}v${CELL.height}q${-WIDTH / 2} ${-2 * SAG} ${-WIDTH} 0z`}
            fill={tint}
          />
          {SEATS.map((seat) => label(seat, band))}
        </g>
      ))}
      <path
        d={[0, 1, 2, 3].map((band) => `M${curve(topOf(band))}`).join("") + dividers.join("")}
        fill="none"
        stroke="#f3cf73b0"
      />
      {SEATS.map((seat) => (
        <text
          key={seat}
          x={middleOf(seat)}
          y={34 + sagAt(middleOf(seat))}
          font-size="20"
          font-weight="700"
          fill="#f3cf73"
        >
          {seat}
        </text>
      ))}
    </svg>
  );
}

interface FeltProps {
  readonly bets: readonly LaidBet[];
  /** What the trainee has done so far. */
  readonly moves: readonly ChipMove[];
  /** The spots to draw a ring around: the one in hand, or those that were settled wrongly. */
  readonly ringed: readonly string[];
  /** Without it the layout is only a picture. */
  onPick?(spot: string): void;
}

export function Felt({ bets, moves, ringed, onPick }: FeltProps): JSX.Element {
  const stack = (bet: LaidBet): JSX.Element => {
    const spot = spotOf(bet);
    const own = moves.filter((move) => move.spot === spot);
    const paid = sumOf(own, ({ act, amount }) => (act === "pay" ? amount : 0));
    const isTaken = own.some(({ act }) => act === "take");
    const x = middleOf(bet.seat);
    const place = {
      left: `${(100 * (x - CELL.width / 2)) / WIDTH}%`,
      top: `${(100 * (topOf(bandOf(bet.on)) + sagAt(x))) / HEIGHT}%`,
      width: `${(100 * CELL.width) / WIDTH}%`,
      height: `${(100 * CELL.height) / HEIGHT}%`,
    };
    return (
      <div key={spot} class={css(`laid ${isTaken ? "taken" : ""}`)} style={place}>
        <Piles piles={pilesOf(bet.stake)} />
        {paid > 0 && <b class={css("pay-tag")}>+{chipsText(paid)}</b>}
        <button
          type="button"
          disabled={!onPick || isTaken}
          aria-pressed={ringed.includes(spot)}
          aria-label={`${schoolText.seat(bet.seat)}, ${pageText[bet.on]}: ${stackText(bet.stake)}`}
          onClick={() => onPick?.(spot)}
        />
      </div>
    );
  };
  return (
    <div class={css("felt")}>
      <Cloth bets={bets} />
      {bets.map(stack)}
    </div>
  );
}

interface BoxesProps {
  readonly boxes: readonly (readonly Cents[])[];
  readonly moves?: readonly ChipMove[];
  /** The seat that is being collected from. */
  readonly seat?: number | undefined;
}

/** Each seat's commission box, with a marker for each commission that is owed. */
export function Boxes({ boxes, moves = [], seat }: BoxesProps): JSX.Element {
  const marksOf = (own: number): Cents[] => [
    ...(boxes[own - 1] ?? []),
    ...moves
      .filter(({ act, spot }) => act === "mark" && seatOfSpot(spot) === own)
      .map(({ amount }) => amount),
  ];
  return (
    <ol class={css(`boxes ${seat ? "large" : ""}`)} aria-label={schoolText["commission-boxes"]}>
      {SEATS.map((each) => (
        <li key={each} aria-current={each === seat}>
          <b>{each}</b>
          {marksOf(each).map((mark, index) => (
            <span key={index}>{chipsText(mark)}</span>
          ))}
        </li>
      ))}
    </ol>
  );
}
