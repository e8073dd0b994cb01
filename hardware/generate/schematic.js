// A wiring picture: the board on the left, and one straight wire to a row.

const [WIDTH, ROW, TOP] = [860, 34, 64];
const [BOARD_RIGHT, MIDDLE, PART_LEFT] = [200, 400, 600];
const COLOURS = { "5 V": "#c62828", "3.3 V": "#e07000", GND: "#222", signal: "#1565c0" };

const text = (x, y, words, anchor = "start", more = "") =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}"${more}>${words}</text>`;
const bold = (x, y, words, anchor) => text(x, y, words, anchor, ' font-weight="bold"');
const path = (d, colour = "#222", fill = "none") =>
  `<path d="${d}" stroke="${colour}" stroke-width="2" fill="${fill}"/>`;
const box = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" fill="${fill}" stroke="#222" stroke-width="1.5"/>`;
const ground = (x, y) => path(`M${x} ${y}v6m-9 0h18m-15 4h12m-8 4h4`);
const resistor = (x, y, value) => box(x - 30, y - 9, 60, 18, "#fff8e1") + text(x, y + 5, value, "middle");

/** Each draws what is on a wire. */
const ENDS = {
  lamp: (y, { ohms, colour, name }) =>
    resistor(MIDDLE, y, ohms) +
    path(`M${PART_LEFT} ${y - 8}v16l16 -8z`, "#222", colour) +
    path(`M${PART_LEFT + 16} ${y - 8}v16m0 -8h34`) +
    ground(PART_LEFT + 50, y) +
    text(PART_LEFT + 72, y + 5, name),
  button: (y, { name }) =>
    path(`M${PART_LEFT} ${y}l22 -10m2 10h26`) + ground(PART_LEFT + 50, y) + text(PART_LEFT + 72, y + 5, name),
  divider: (y, { ohms: [series, shunt] }) =>
    resistor(MIDDLE - 90, y, series) +
    `<circle cx="${MIDDLE}" cy="${y}" r="3.5"/>` +
    path(`M${MIDDLE} ${y}v18h110`) +
    resistor(MIDDLE + 55, y + 18, shunt) +
    ground(MIDDLE + 110, y + 18),
  base: (y, { ohms }) => resistor(MIDDLE, y, ohms),
};

/**
 * Each group is one part, drawn as a box if it has a `name`, with a box `through` on the way if given.
 * Each of its wires has a board `pin`, the part's pin `to`, and perhaps one of ENDS as its `end`.
 */
export function schematic({ title, board, groups, notes }) {
  const [under, over] = [[], []];
  let y = TOP + 52;
  for (const { name, wires, through } of groups) {
    const top = y - 16;
    const ys = wires.map((wire) => {
      const at = y;
      const { net = "signal", after = net } = wire;
      under.push(path(`M${BOARD_RIGHT} ${at}H${MIDDLE}`, COLOURS[net]));
      if (wire.to || wire.end) under.push(path(`M${MIDDLE} ${at}H${PART_LEFT}`, COLOURS[after]));
      over.push(text(BOARD_RIGHT - 10, at + 5, wire.pin, "end"), ENDS[wire.end]?.(at, wire) ?? "");
      over.push(text(PART_LEFT + 10, at + 5, wire.to ?? ""));
      y += wire.end === "divider" ? ROW + 14 : ROW;
      return at;
    });
    const height = ys.at(-1) + 16 - top;
    if (name) {
      under.push(box(PART_LEFT, top, WIDTH - PART_LEFT - 20, height, "#e3f2fd"));
      over.push(...name.map((line, index) => bold(WIDTH - 30, top + 21 + 18 * index, line, "end")));
    }
    if (through) {
      const rows = ys.slice(0, through.pins.length);
      over.push(box(MIDDLE - 110, top, 220, rows.at(-1) + 16 - top, "#f3e5f5"));
      over.push(...through.name.map((line, index) => bold(MIDDLE, top + 21 + 18 * index, line, "middle")));
      for (const [index, [left, right]] of through.pins.entries())
        over.push(
          text(MIDDLE - 102, rows[index] + 5, left),
          text(MIDDLE + 102, rows[index] + 5, right, "end"),
        );
    }
    y += 12;
  }
  const height = y + 20 * notes.length + 10;
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="DejaVu Sans, Verdana, sans-serif" font-size="13">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    text(20, 38, title, "start", ' font-size="19" font-weight="bold"'),
    box(20, TOP, BOARD_RIGHT - 20, y - TOP - 24, "#e8f5e9"),
    bold(30, TOP + 22, board),
    ...under,
    ...over.filter((piece) => piece && !piece.endsWith("></text>")),
    ...notes.map((note, index) => text(20, y + 6 + 20 * index, note)),
    "</svg>",
  ].join("\n")}\n`;
}
