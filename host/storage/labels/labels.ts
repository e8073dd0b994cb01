import { buffer } from "node:stream/consumers";
import PdfDocument from "pdfkit";
import { COUNT_COMMANDS, type Command, NAMED_COMMANDS } from "../../core/dealing/commands.js";
import type { Card } from "../../core/rules/card.js";
import { formatLabel } from "../../core/rules/label.js";
import { cardName } from "../../present/cards/card-names.js";
import { type Language, PHRASES } from "../../present/i18n/languages.js";
import { formatCommandCode } from "../card-lists/entries.js";
import { barcodeOf, type Symbology } from "./barcodes.js";
import type { Sheet } from "./label-sheets.js";

/** Points in a millimetre. */
const MM = 72 / 25.4;
/** Four dots of a 300 dpi printer, so that bars of one width print alike. */
const MODULE = (4 * 25.4) / 300;
/** Ink is kept this far inside a label, since printers feed a little askew. */
const MARGIN = 1.4;

export interface LabelJob {
  readonly decks: readonly number[];
  readonly order: readonly Card[];
  /** Labels for each card: one for each end, since a card goes into the shoe either way round. */
  readonly copies: number;
  readonly symbology: Symbology;
  readonly sheet: Sheet;
  readonly language: Language;
}

interface Label {
  readonly code: string;
  readonly name: string;
}

type Box = readonly [x: number, y: number, width: number, height: number];

/** The sheets of labels, then a plain page of count cards, and one of the other commands. */
export async function labelsPdf(job: LabelJob): Promise<{ pdf: Buffer; labels: number; sheets: number }> {
  const { sheet, language, symbology } = job;
  const words = PHRASES[language].cards.paper;
  const cards = job.decks.flatMap((deck) =>
    job.order.map((card) => ({ code: formatLabel({ deck, card }), name: cardName(card, language) })),
  );
  const labels = [...cards, { code: formatCommandCode("cut"), name: words.cutCard }].flatMap((label) =>
    Array<Label>(job.copies).fill(label),
  );

  const size = sheet.page.map((mm) => mm * MM);
  const document = new PdfDocument({
    size,
    margin: 0,
    autoFirstPage: false,
    info: { Title: "Sabot labels" },
  });
  const [columns, rows] = sheet.grid;
  for (const [index, label] of labels.entries()) {
    const place = index % (columns * rows);
    if (place === 0) document.addPage();
    const x = sheet.first[0] + (place % columns) * sheet.pitch[0];
    const y = sheet.first[1] + Math.floor(place / columns) * sheet.pitch[1];
    if (sheet.cutByHand) drawCornerLabel(document, label, [x, y, ...sheet.label]);
    else drawLabel(document, symbology, label, [x, y, ...sheet.label]);
  }
  drawCommands(document.addPage(), job, words.countsTitle, COUNT_COMMANDS);
  drawCommands(document.addPage(), job, words.title, NAMED_COMMANDS);
  document.end();
  return {
    pdf: await buffer(document),
    labels: labels.length,
    sheets: Math.ceil(labels.length / (columns * rows)),
  };
}

function drawLabel(
  document: PDFKit.PDFDocument,
  symbology: Symbology,
  { code, name }: Label,
  [x, y, width, height]: Box,
): void {
  if (symbology === "code128") {
    const barHeight = height - 2 * MARGIN - 3.4;
    drawBarcode(document, symbology, code, [x, y + MARGIN, width, barHeight]);
    drawText(
      document,
      `${name}   ${code}`,
      "Helvetica-Bold",
      7.5,
      [x, y + MARGIN + barHeight + 0.9, width],
      "center",
    );
    return;
  }
  const side = 24 * MODULE;
  drawBarcode(document, symbology, code, [x + 2 * MARGIN, y + (height - side) / 2, side, side]);
  const left = 4 * MARGIN + side;
  drawText(document, name, "Helvetica-Bold", 8, [x + left, y + height / 2 - 3, width - left]);
  drawText(document, code, "Helvetica", 7.5, [x + left, y + height / 2 + 0.8, width - left]);
}

/** A Data Matrix over its code, inside the lines to cut along. */
function drawCornerLabel(document: PDFKit.PDFDocument, { code }: Label, [x, y, width, height]: Box): void {
  const side = 18 * MODULE;
  const top = y + (height - side) / 2 - 0.8;
  document
    .rect(x * MM, y * MM, width * MM, height * MM)
    .lineWidth(0.25)
    .stroke("silver");
  drawBarcode(document, "datamatrix", code, [x, top, width, side]);
  drawText(document, code, "Helvetica-Bold", 5.5, [x, top + side + 1.2, width], "center");
}

/** Far apart, so that a scanner held over one cannot catch its neighbour. */
function drawCommands(
  document: PDFKit.PDFDocument,
  { sheet, symbology, language }: LabelJob,
  title: string,
  commands: readonly Command[],
): void {
  const words = PHRASES[language].cards.paper;
  const width = (sheet.page[0] - 30) / 2;
  const pitch = Math.min(48, 238 / Math.ceil(commands.length / 2));
  drawText(document, title, "Helvetica-Bold", 16, [15, 14, 2 * width], "center");
  for (const [index, command] of commands.entries()) {
    const [x, y] = [15 + (index % 2) * width, 32 + Math.floor(index / 2) * pitch];
    const { name, does } = words.commands[command];
    drawText(document, name, "Helvetica-Bold", 14, [x, y, width], "center");
    drawBarcode(document, symbology, formatCommandCode(command), [x, y + 8, width, 48 * MODULE]);
    drawText(document, does, "Helvetica", 9.5, [x, y + 28, width], "center");
  }
}

/** Centred in the box, at its full height. */
function drawBarcode(
  document: PDFKit.PDFDocument,
  symbology: Symbology,
  code: string,
  [x, y, width, height]: Box,
): void {
  const { columns, rows, bars } = barcodeOf(symbology, code);
  const down = height / rows;
  const across = rows === 1 ? MODULE : down;
  const left = x + (width - columns * across) / 2;
  for (const bar of bars)
    document.rect((left + bar.x * across) * MM, (y + bar.y * down) * MM, bar.width * across * MM, down * MM);
  document.fill("black");
}

function drawText(
  document: PDFKit.PDFDocument,
  text: string,
  font: string,
  points: number,
  [x, y, width]: readonly [number, number, number],
  align: "left" | "center" = "left",
): void {
  document
    .font(font)
    .fontSize(points)
    .text(text, x * MM, y * MM, { width: width * MM, align });
}
