// Draws a deck of cards. Each point of a picture is its light, its blue and its red.
import { DECK } from "../../../host/core/rules/card.ts";
import { seeded } from "../../../host/core/training/random.ts";

const [WIDTH, HEIGHT] = [160, 224];
const [PAPER, BLACK, RED] = [
  [225, 126, 130],
  [45, 128, 128],
  [100, 105, 200],
];
const COURT_COLOURS = [BLACK, RED, [170, 60, 150], [90, 170, 110], PAPER];

/** Each rank's strokes, as pairs of digits on a grid that is 4 wide and 8 high. */
const STROKES = {
  A: "08 20 48|15 35",
  2: "02 10 30 42 43 08 48",
  3: "00 40 23 44 47 38 18 07",
  4: "38 30 06 46",
  5: "40 00 04 33 45 47 38 08",
  6: "30 10 03 07 18 38 47 45 34 04",
  7: "00 40 18",
  8: "10 30 41 43 05 07 18 38 47 45 03 01 10",
  9: "18 38 45 41 30 10 01 03 14 44",
  T: "00 08|21 30 41 47 38 27 21",
  J: "20 40|30 37 28 18 06",
  Q: "10 30 41 47 38 18 07 01 10|25 49",
  K: "00 08|40 05|13 48",
};
/** The pips' places: a column from 0 to 2, then a row from 0 to 12, in hex. */
const PIPS = {
  A: "16",
  2: "10 1c",
  3: "10 16 1c",
  4: "00 20 0c 2c",
  5: "00 20 16 0c 2c",
  6: "00 20 06 26 0c 2c",
  7: "00 20 13 06 26 0c 2c",
  8: "00 20 13 06 26 19 0c 2c",
  9: "00 20 04 24 16 08 28 0c 2c",
  T: "00 20 12 04 24 08 28 1a 0c 2c",
};

const inDisc = (x, y, radius) => x * x + y * y < radius * radius;
const heart = (x, y) =>
  inDisc(Math.abs(x) - 0.45, y + 0.45, 0.5) || (y > -0.2 && Math.abs(x) < 0.75 * (1 - y));
const stem = (x, y) => y > 0.2 && y < 1 && Math.abs(x) < 0.05 + 0.35 * (y - 0.2) ** 2;
const SUITS = {
  H: heart,
  D: (x, y) => Math.abs(x) / 0.8 + Math.abs(y) < 1,
  S: (x, y) => heart(1.05 * x, -1.2 * y - 0.2) || stem(x, y),
  C: (x, y) =>
    inDisc(x, y + 0.55, 0.42) ||
    inDisc(Math.abs(x) - 0.52, y - 0.2, 0.42) ||
    inDisc(x, y, 0.25) ||
    stem(x, y),
};

/** Two makers' decks. Sizes are in widths of the card. */
const STYLES = {
  standard: { index: 0.15, lean: 0, pen: 0.014, pip: 0.1, inset: 0.3, top: 0.27, seed: 1 },
  jumbo: { index: 0.25, lean: 0.15, pen: 0.02, pip: 0.07, inset: 0.37, top: 0.42, seed: 2 },
};

function nearStroke(strokes, x, y, pen) {
  return strokes.some(([[ax, ay], [bx, by]]) => {
    const along = Math.max(
      0,
      Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)),
    );
    return inDisc(x - ax - along * (bx - ax), y - ay - along * (by - ay), pen);
  });
}

function facePainter([rank, suit], { index, lean, pen, pip, inset, top, seed }) {
  const ink = "HD".includes(suit) ? RED : BLACK;
  const place = ([x, y]) => [0.06 + (index * (Number(x) + lean * (8 - y))) / 7, 0.08 + (index * y) / 8];
  const strokes = STROKES[rank].split("|").flatMap((line) => {
    const points = line.split(" ").map(place);
    return points.slice(1).map((point, at) => [points[at], point]);
  });
  const pips = (PIPS[rank]?.split(" ") ?? []).map(([column, row]) => [
    inset + (0.5 - inset) * column,
    top + ((1.4 - 2 * top) * Number.parseInt(row, 16)) / 12,
  ]);
  const random = seeded(100 * seed + DECK.indexOf(rank + suit));
  const patches = Array.from({ length: 30 }, () => [
    random(),
    0.7 * random(),
    COURT_COLOURS[Math.floor(5 * random())],
  ]);
  return (across, down) => {
    const [x, y] = down > 0.7 ? [1 - across, 1.4 - down] : [across, down];
    const small = 0.33 * index;
    if (
      x < 0.3 &&
      (nearStroke(strokes, x, y, pen) ||
        SUITS[suit]((x - 0.06 - 0.29 * index) / small, (y - 0.11 - index - small) / small))
    )
      return ink;
    if (pips.length === 0 && Math.abs(x - 0.5) < 0.6 - inset && y > top - 0.1)
      return patches.reduce((near, each) =>
        Math.hypot(each[0] - x, each[1] - y) < Math.hypot(near[0] - x, near[1] - y) ? each : near,
      )[2];
    const size = rank === "A" ? 1.5 * pip : pip;
    return pips.some(([px, py]) =>
      SUITS[suit]((across - px) / size, ((py > 0.71 ? -1 : 1) * (down - py)) / size),
    )
      ? ink
      : PAPER;
  };
}

function backPainter(x, y) {
  const isBorder = Math.abs(x - 0.5) > 0.42 || Math.abs(y - 0.7) > 0.62;
  return isBorder || Math.sin(40 * Math.hypot(x - 0.5, Math.abs(y - 0.7) - 0.25)) > 0.6
    ? PAPER
    : [80, 175, 110];
}

/** `paint` takes a place in widths of the card. */
export function pictureOf(paint) {
  const pixels = new Uint8Array(3 * WIDTH * HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++)
    pixels.set(paint(((at % WIDTH) + 0.5) / WIDTH, (Math.floor(at / WIDTH) + 0.5) / WIDTH), 3 * at);
  return { width: WIDTH, height: HEIGHT, pixels };
}

const drawn = new Map();

/** Gives each card's picture by its name, or by "back". */
export function drawnDeck(style = "standard") {
  return (name) => {
    if (!drawn.has(style + name))
      drawn.set(style + name, pictureOf(name === "back" ? backPainter : facePainter(name, STYLES[style])));
    return drawn.get(style + name);
  };
}
