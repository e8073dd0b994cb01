import type { Winner } from "./coup.js";

export const ROAD_ROWS = 6;
/** How many streaks each derived road looks back. */
const LOOKS_BACK = { bigEye: 1, small: 2, cockroach: 3 } as const;

export type DerivedRoad = keyof typeof LOOKS_BACK;
export const DERIVED_ROADS = Object.keys(LOOKS_BACK) as DerivedRoad[];
export type Mark = "red" | "blue";

export interface Bead {
  readonly winner: Winner;
  readonly playerPair?: boolean;
  readonly bankerPair?: boolean;
}

export interface Place {
  readonly column: number;
  readonly row: number;
}

export interface Roads extends Readonly<Record<DerivedRoad, readonly Mark[]>> {
  readonly grids: {
    readonly beadPlate: readonly (Place & Bead)[];
    /** While there have been only ties, its one cell's winner is `tie`. */
    readonly bigRoad: readonly (Place & Bead & { readonly ties: number })[];
  } & Readonly<Record<DerivedRoad, readonly (Place & { readonly mark: Mark })[]>>;
  /** The mark that each derived road would get from that result, if any. */
  readonly ask: Readonly<Record<"banker" | "player", Readonly<Record<DerivedRoad, Mark | null>>>>;
}

export function roadsOf(beads: readonly Bead[]): Roads {
  const wins = beads.map(({ winner }) => winner).filter((winner) => winner !== "tie");
  const marks = byRoad((road) => marksOf(wins, road));
  const ask = (next: Winner): Record<DerivedRoad, Mark | null> =>
    byRoad((road) => marksOf([...wins, next], road)[marks[road].length] ?? null);
  return {
    ...marks,
    grids: {
      beadPlate: beads.map((bead, index) => ({
        column: Math.floor(index / ROAD_ROWS),
        row: index % ROAD_ROWS,
        ...bead,
      })),
      bigRoad: layOut(bigRoadCells(beads), ({ winner }) => winner),
      ...byRoad((road) =>
        layOut(
          marks[road].map((mark) => ({ mark })),
          ({ mark }) => mark,
        ),
      ),
    },
    ask: { banker: ask("banker"), player: ask("player") },
  };
}

function byRoad<Value>(make: (road: DerivedRoad) => Value): Record<DerivedRoad, Value> {
  return { bigEye: make("bigEye"), small: make("small"), cockroach: make("cockroach") };
}

/** Red means that the streaks repeat a pattern, and blue that they break it. Only their lengths count. */
function marksOf(wins: readonly Winner[], road: DerivedRoad): Mark[] {
  const back = LOOKS_BACK[road];
  const lengths: number[] = [];
  const marks: Mark[] = [];
  for (const [index, winner] of wins.entries()) {
    const lengthBefore = winner === wins[index - 1] ? (lengths.pop() ?? 0) : 0;
    const streak = lengths.length;
    lengths.push(lengthBefore + 1);
    // A streak that goes on is blue if the earlier streak stopped just here.
    if (lengthBefore > 0 && streak >= back)
      marks.push(lengths[streak - back] === lengthBefore ? "blue" : "red");
    // A new streak is red if the one that just ended was as long as the earlier one.
    else if (streak > back) marks.push(lengths[streak - 1] === lengths[streak - 1 - back] ? "red" : "blue");
  }
  return marks;
}

/** The big road's cells. A tie gets no cell of its own, and is counted on the cell before it. */
function bigRoadCells(beads: readonly Bead[]): (Bead & { ties: number })[] {
  const cells: (Bead & { ties: number })[] = [];
  for (const bead of beads) {
    const last = cells.at(-1);
    if (last && bead.winner === "tie") last.ties++;
    else if (last?.winner === "tie") cells[0] = { ...bead, ties: last.ties };
    else cells.push({ ...bead, ties: bead.winner === "tie" ? 1 : 0 });
  }
  return cells;
}

/** Each streak goes down a new column. At the bottom or at a taken cell it turns right, and keeps right. */
function layOut<Cell>(cells: readonly Cell[], kindOf: (cell: Cell) => string): (Place & Cell)[] {
  const taken = new Set<number>();
  let [kind, start, column, row] = ["", -1, 0, 0];
  const isTaken = (across: number, down: number): boolean =>
    down === ROAD_ROWS || taken.has(across * ROAD_ROWS + down);
  return cells.map((cell) => {
    if (kindOf(cell) !== kind) {
      do start++;
      while (isTaken(start, 0));
      [kind, column, row] = [kindOf(cell), start, 0];
    } else if (column === start && !isTaken(column, row + 1)) row++;
    else column++;
    taken.add(column * ROAD_ROWS + row);
    return { column, row, ...cell };
  });
}
