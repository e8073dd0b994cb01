export interface LcdSize {
  readonly columns: number;
  readonly rows: number;
}

export const LCD_SIZES = {
  "20x4": { columns: 20, rows: 4 },
  "16x2": { columns: 16, rows: 2 },
} as const satisfies Record<string, LcdSize>;
