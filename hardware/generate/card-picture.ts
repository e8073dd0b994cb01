// Where a label or a sticker goes on a card's face, to scale.
import { barcodeOf, type Symbology } from "../../host/storage/labels/barcodes.js";
import { CORNER_SHEETS, SHEETS } from "../../host/storage/labels/label-sheets.js";
import { boldText, formatPicture, text } from "./svg.js";

/** In millimetres. The inset is `label_inset` in lip.scad. */
const [CARD_WIDTH, CARD_HEIGHT, INSET, STICKER] = [63.5, 89, 10, 25];
const SCALE = 3.4;

export function drawCardPicture(): string {
  const strips = atBothEnds(drawLabel("code128", SHEETS.a4.label, [30, 10]));
  const corners = atBothEnds(drawLabel("datamatrix", CORNER_SHEETS.a4.label, [6, 6]));
  const sticker = `<circle cx="${CARD_WIDTH / 2}" cy="${CARD_HEIGHT / 2}" r="${STICKER / 2}" fill="#fff8e1" fill-opacity="0.85" stroke="#e07000" stroke-width="0.4"/>`;
  return formatPicture("Where the label or the sticker goes", 860, 440, [
    ...drawCard(40, strips, "Code 128", "Across both ends"),
    ...drawCard(322, corners, "Corner Data Matrix", "In both empty corners"),
    ...drawCard(604, sticker, "NFC sticker", "One, in the middle"),
  ]);
}

function drawCard(left: number, labels: string, name: string, where: string): string[] {
  const index = `<g font-size="7" text-anchor="middle"><text x="6" y="10">3</text><text x="6" y="17">♠</text></g>`;
  const pips = [24, 49, 74].map(
    (y) => `<text x="${CARD_WIDTH / 2}" y="${y}" font-size="16" text-anchor="middle">♠</text>`,
  );
  const middle = left + (CARD_WIDTH * SCALE) / 2;
  return [
    `<g transform="translate(${left} 64) scale(${SCALE})">`,
    `<rect width="${CARD_WIDTH}" height="${CARD_HEIGHT}" rx="3.5" fill="#fff" stroke="#222" stroke-width="0.4"/>`,
    atBothEnds(index),
    ...pips,
    labels,
    "</g>",
    boldText(middle, 394, name, "middle"),
    text(middle, 414, where, "middle"),
  ];
}

/** At the top right, where it leaves the index in view. */
function drawLabel(
  symbology: Symbology,
  [width, height]: readonly [number, number],
  [codeWidth, codeHeight]: readonly [number, number],
): string {
  const { columns, rows, bars } = barcodeOf(symbology, "D013S");
  const [x, y] = [CARD_WIDTH - 3 - width / 2, INSET];
  const steps = bars.map((bar) => `M${bar.x} ${bar.y}h${bar.width}v1h-${bar.width}z`).join("");
  const scale = [codeWidth / columns, codeHeight / rows].map((factor) => factor.toFixed(3)).join(" ");
  return [
    `<g transform="translate(${x} ${y})">`,
    `<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" fill="#fff8e1" stroke="#e07000" stroke-width="0.4"/>`,
    `<path transform="translate(${-codeWidth / 2} ${-codeHeight / 2}) scale(${scale})" d="${steps}"/>`,
    "</g>",
  ].join("");
}

function atBothEnds(shape: string): string {
  return `${shape}<g transform="rotate(180 ${CARD_WIDTH / 2} ${CARD_HEIGHT / 2})">${shape}</g>`;
}
