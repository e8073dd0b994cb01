import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Winner } from "../../../../core/rules/coup.js";
import type { Side } from "../../../../core/rules/game.js";
import {
  type Bead,
  DERIVED_ROADS,
  type DerivedRoad,
  type Mark,
  type Place,
  ROAD_ROWS,
  type Roads,
  roadsOf,
} from "../../../../core/rules/roads.js";
import type { Parts } from "../../views.js";
import { pageText } from "../text.js";
import { css } from "./roads.module.css";

const COLOURS = { banker: "#c4161c", player: "#1552b8", tie: "#0b7a3b", red: "#c4161c", blue: "#1552b8" };

interface GridProps<Cell> {
  readonly road: keyof Roads["grids"];
  readonly side: Side;
  readonly columns: number;
  readonly cells: readonly Cell[];
  /** Draws in a square 10 wide, centred on 0,0. */
  draw(cell: Cell): JSX.Element;
}

/** A road that outgrows its grid shows its latest columns. */
function Grid<Cell extends Place>({ road, side, columns, cells, draw }: GridProps<Cell>): JSX.Element {
  const first = Math.max(0, ...cells.map(({ column }) => column + 2 - columns));
  const lines = [
    ...Array.from({ length: columns - 1 }, (_, index) => `M${index * 10 + 10} 0v60`),
    ...Array.from({ length: ROAD_ROWS - 1 }, (_, index) => `M0 ${index * 10 + 10}h${columns * 10}`),
  ];
  const centreOf = ({ column, row }: Place): string =>
    `translate(${(column - first) * 10 + 5} ${row * 10 + 5})`;
  const shown = cells.filter(({ column }) => column >= first);
  return (
    <figure class={css(road)}>
      <figcaption>
        {side !== "player" && `${pageText[side]}: `}
        {pageText[road]}
      </figcaption>
      <svg viewBox={`0 0 ${columns * 10} 60`} role="img" aria-label={`${pageText[road]}: ${cells.length}`}>
        <path d={lines.join("")} stroke="#d6cfba" stroke-width="0.35" />
        {shown.map((cell) => (
          <g key={`${cell.column} ${cell.row}`} transform={centreOf(cell)}>
            {draw(cell)}
          </g>
        ))}
      </svg>
    </figure>
  );
}

function Pairs({ bankerPair, playerPair }: Bead): JSX.Element {
  return (
    <g stroke="#fffdf7" stroke-width="0.5">
      {bankerPair && <circle cx="-3.2" cy="-3.2" r="1.4" fill={COLOURS.banker} />}
      {playerPair && <circle cx="3.2" cy="3.2" r="1.4" fill={COLOURS.player} />}
    </g>
  );
}

/** Red and blue marks also differ in shape, for people who cannot tell the colours apart. */
function MarkShape({ road, mark }: { road: DerivedRoad; mark: Mark }): JSX.Element {
  const colour = COLOURS[mark];
  if (road === "cockroach") {
    const slash = mark === "red" ? "M-3 3L3-3" : "M-3-3L3 3";
    return <path d={slash} stroke={colour} stroke-width="2" stroke-linecap="round" />;
  }
  const square = { x: -3.2, y: -3.2, width: 6.4, height: 6.4, rx: mark === "red" ? 4 : 0.4 };
  return <rect {...square} stroke={colour} stroke-width="1.6" fill={road === "small" ? colour : "none"} />;
}

function letterOf(winner: Winner, side: Side = "player"): string {
  return pageText[winner === "player" ? side : winner].charAt(0);
}

/** Banque has two sides, which leaves each room for only the bead plate and the big road. */
export function RoadMaps({ side, beads }: Parts["shoe"]["roads"][number]): JSX.Element {
  const { grids, ask } = useMemo(() => roadsOf(beads), [beads]);
  const hasAll = side === "player";
  const drawBead = (bead: Place & Bead): JSX.Element => (
    <>
      <circle r="4.4" fill={COLOURS[bead.winner]} />
      <text y="2" font-size="5.6" fill="#fff">
        {letterOf(bead.winner, side)}
      </text>
      <Pairs {...bead} />
    </>
  );
  const drawRing = (cell: Roads["grids"]["bigRoad"][number]): JSX.Element => (
    <>
      <circle r="3.7" fill="none" stroke={COLOURS[cell.winner]} stroke-width="1.3" />
      <text y="1.5" font-size="4.2" fill={COLOURS[cell.winner]}>
        {letterOf(cell.winner, side)}
      </text>
      {cell.ties > 0 && <path d="M-4 4L4-4" stroke={COLOURS.tie} stroke-width="1.1" />}
      {cell.ties > 1 && (
        <text x="3.9" y="0.5" font-size="4" fill={COLOURS.tie} stroke="#fffdf7" paint-order="stroke">
          {cell.ties}
        </text>
      )}
      <Pairs {...cell} />
    </>
  );
  const derived = (road: DerivedRoad): JSX.Element => {
    const draw = ({ mark }: Place & { mark: Mark }): JSX.Element => <MarkShape road={road} mark={mark} />;
    return <Grid key={road} road={road} side={side} columns={20} cells={grids[road]} draw={draw} />;
  };
  return (
    <div class={css(hasAll ? "roads" : "roads half")}>
      <Grid road="beadPlate" side={side} columns={hasAll ? 14 : 16} cells={grids.beadPlate} draw={drawBead} />
      <Grid road="bigRoad" side={side} columns={hasAll ? 30 : 37} cells={grids.bigRoad} draw={drawRing} />
      {hasAll && DERIVED_ROADS.map(derived)}
      {hasAll && <AskTheRoads ask={ask} />}
    </div>
  );
}

/** The mark that each derived road would get, if Banker or Player won next. */
function AskTheRoads({ ask }: Pick<Roads, "ask">): JSX.Element {
  const nextMark = (road: DerivedRoad, mark: Mark | null): JSX.Element => (
    <svg
      key={road}
      viewBox="-5 -5 10 10"
      role="img"
      aria-label={`${pageText[road]}: ${mark ? pageText[mark] : "–"}`}
    >
      {mark && <MarkShape road={road} mark={mark} />}
    </svg>
  );
  return (
    <figure class={css("ask")}>
      <figcaption>{pageText.ask}</figcaption>
      <div>
        {(["banker", "player"] as const).map((next) => (
          <p key={next}>
            <b class={`on-${next}`}>{letterOf(next)}</b>
            {DERIVED_ROADS.map((road) => nextMark(road, ask[next][road]))}
          </p>
        ))}
      </div>
    </figure>
  );
}
