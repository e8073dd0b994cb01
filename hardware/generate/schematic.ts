// A wiring picture: the board on the left, and one straight wire to a row.
import { boldText, box, formatPicture, INK, path, text } from "./svg.js";

const [WIDTH, ROW, TOP] = [860, 34, 64];
const [BOARD_RIGHT, MIDDLE, PART_LEFT] = [200, 400, 600];
export const NET_COLOURS = { "5 V": "#c62828", "3.3 V": "#e07000", GND: INK, signal: "#1565c0" };

export type Net = keyof typeof NET_COLOURS;

/** The small parts that are drawn on a wire. */
type Circuit =
  | { readonly type: "lamp"; readonly name: string; readonly ohms: string; readonly colour: string }
  | { readonly type: "button"; readonly name: string }
  | { readonly type: "divider"; readonly series: string; readonly shunt: string }
  | { readonly type: "resistor"; readonly ohms: string };

export interface Wire {
  /** The board's pin, and the part's. */
  readonly pin: string;
  readonly to?: string | undefined;
  readonly net?: Net;
  /** The net beyond a regulator. */
  readonly netAfter?: Net;
  readonly circuit?: Circuit;
}

export interface WiredPart {
  /** A part that has a name is drawn as a box. */
  readonly name?: readonly string[];
  readonly wires: readonly Wire[];
  /** A board that the first wires pass through, with its pins on either side. */
  readonly through?: {
    readonly name: readonly string[];
    readonly pins: readonly (readonly [left: string, right: string])[];
  };
}

export interface Build {
  readonly title: string;
  readonly board: string;
  readonly parts: readonly WiredPart[];
  readonly notes: readonly string[];
}

export function drawSchematic({ title, board, parts, notes }: Build): string {
  const shapes: string[] = [];
  let y = TOP + 52;
  for (const part of parts) {
    const top = y;
    let lastRow = y;
    const onWires: string[] = [];
    for (const wire of part.wires) {
      shapes.push(...drawWire(wire, y));
      onWires.push(...labelWire(wire, y));
      lastRow = y;
      y += wire.circuit?.type === "divider" ? ROW + 14 : ROW;
    }
    shapes.push(...drawPartBox(part, top, lastRow), ...onWires, ...drawThroughBox(part, top));
    y += 12;
  }
  return formatPicture(title, WIDTH, y + 20 * notes.length + 10, [
    box(20, TOP, BOARD_RIGHT - 20, y - TOP - 24, "#e8f5e9"),
    boldText(30, TOP + 22, board),
    ...shapes,
    ...notes.map((note, index) => text(20, y + 6 + 20 * index, note)),
  ]);
}

function drawWire({ net = "signal", netAfter = net, to, circuit }: Wire, y: number): string[] {
  const left = path(`M${BOARD_RIGHT} ${y}H${MIDDLE}`, NET_COLOURS[net]);
  const right = path(`M${MIDDLE} ${y}H${PART_LEFT}`, NET_COLOURS[netAfter]);
  return to || circuit ? [left, right] : [left];
}

function labelWire({ pin, to = "", circuit }: Wire, y: number): string[] {
  const symbols = circuit ? drawCircuit(circuit, y) : [];
  return [text(BOARD_RIGHT - 10, y + 5, pin, "end"), ...symbols, text(PART_LEFT + 10, y + 5, to)];
}

function drawCircuit(circuit: Circuit, y: number): string[] {
  switch (circuit.type) {
    case "lamp":
      return [
        drawResistor(MIDDLE, y, circuit.ohms),
        path(`M${PART_LEFT} ${y - 8}v16l16 -8z`, INK, circuit.colour),
        path(`M${PART_LEFT + 16} ${y - 8}v16m0 -8h34`),
        drawGround(PART_LEFT + 50, y),
        text(PART_LEFT + 72, y + 5, circuit.name),
      ];
    case "button":
      return [
        path(`M${PART_LEFT} ${y}l22 -10m2 10h26`),
        drawGround(PART_LEFT + 50, y),
        text(PART_LEFT + 72, y + 5, circuit.name),
      ];
    case "divider":
      return [
        drawResistor(MIDDLE - 90, y, circuit.series),
        `<circle cx="${MIDDLE}" cy="${y}" r="3.5"/>`,
        path(`M${MIDDLE} ${y}v18h110`),
        drawResistor(MIDDLE + 55, y + 18, circuit.shunt),
        drawGround(MIDDLE + 110, y + 18),
      ];
    case "resistor":
      return [drawResistor(MIDDLE, y, circuit.ohms)];
  }
}

function drawPartBox({ name }: WiredPart, firstRow: number, lastRow: number): string[] {
  if (!name) return [];
  return [
    box(PART_LEFT, firstRow - 16, WIDTH - PART_LEFT - 20, lastRow - firstRow + 32, "#e3f2fd"),
    ...name.map((line, index) => boldText(WIDTH - 30, firstRow + 5 + 18 * index, line, "end")),
  ];
}

function drawThroughBox({ through }: WiredPart, firstRow: number): string[] {
  if (!through) return [];
  return [
    box(MIDDLE - 110, firstRow - 16, 220, (through.pins.length - 1) * ROW + 32, "#f3e5f5"),
    ...through.name.map((line, index) => boldText(MIDDLE, firstRow + 5 + 18 * index, line, "middle")),
    ...through.pins.flatMap(([left, right], index) => [
      text(MIDDLE - 102, firstRow + index * ROW + 5, left),
      text(MIDDLE + 102, firstRow + index * ROW + 5, right, "end"),
    ]),
  ];
}

function drawGround(x: number, y: number): string {
  return path(`M${x} ${y}v6m-9 0h18m-15 4h12m-8 4h4`);
}

function drawResistor(x: number, y: number, ohms: string): string {
  return box(x - 30, y - 9, 60, 18, "#fff8e1") + text(x, y + 5, ohms, "middle");
}
