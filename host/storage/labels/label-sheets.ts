/** A sheet of sticky labels, in millimetres. */
export interface Sheet {
  readonly name: string;
  readonly page: readonly [width: number, height: number];
  readonly label: readonly [width: number, height: number];
  readonly grid: readonly [columns: number, rows: number];
  /** The top left corner of the first label. */
  readonly first: readonly [x: number, y: number];
  readonly pitch: readonly [across: number, down: number];
  /** The sheet is one big sticker, which the user cuts into small squares. */
  readonly cutByHand?: boolean;
}

export const SHEETS = {
  a4: {
    name: "Avery Zweckform 3667 (48.5 x 16.9 mm, 64 to a sheet)",
    page: [210, 297],
    label: [48.5, 16.9],
    grid: [4, 16],
    first: [8, 13.3],
    pitch: [48.5, 16.9],
  },
  letter: {
    name: "Avery 5167 (1.75 x 0.5 in, 80 to a sheet)",
    page: [215.9, 279.4],
    label: [44.45, 12.7],
    grid: [4, 20],
    first: [7.144, 12.7],
    pitch: [52.388, 12.7],
  },
} as const satisfies Record<string, Sheet>;

/** Squares that fit the empty corner of a card. */
export const CORNER_SHEETS = {
  a4: cornerSheet(SHEETS.a4.page, [15, 22]),
  letter: cornerSheet(SHEETS.letter.page, [16, 21]),
} as const;

function cornerSheet(page: Sheet["page"], grid: Sheet["grid"]): Sheet {
  const side = 12;
  return {
    name: `whole-sheet sticker paper, and cut it along the lines into ${side} mm squares`,
    page,
    label: [side, side],
    grid,
    first: [(page[0] - grid[0] * side) / 2, (page[1] - grid[1] * side) / 2],
    pitch: [side, side],
    cutByHand: true,
  };
}
