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

type Line = readonly [x: number, y: number, width: number];
type Box = readonly [...Line, height: number];

type Font = readonly [name: string, points: number];

const plain = (points: number): Font => ["Helvetica", points];
const bold = (points: number): Font => ["Helvetica-Bold", points];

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

  const paper = new Paper(job);
  const [columns, rows] = sheet.grid;
  for (const [index, label] of labels.entries()) {
    const place = index % (columns * rows);
    if (place === 0) paper.pdf.addPage();
    const x = sheet.first[0] + (place % columns) * sheet.pitch[0];
    const y = sheet.first[1] + Math.floor(place / columns) * sheet.pitch[1];
    const box: Box = [x, y, ...sheet.label];
    if (sheet.cutByHand) paper.drawCornerLabel(label, box);
    else if (symbology === "code128") paper.drawStripLabel(label, box);
    else paper.drawMatrixLabel(label, box);
  }
  paper.addCommandPage(words.countsTitle, COUNT_COMMANDS);
  paper.addCommandPage(words.title, NAMED_COMMANDS);
  paper.pdf.end();
  const sheets = Math.ceil(labels.length / (columns * rows));
  return { pdf: await buffer(paper.pdf), labels: labels.length, sheets };
}

/** A job's PDF, on which everything is placed in millimetres. */
class Paper {
  readonly pdf: PDFKit.PDFDocument;
  readonly #job: LabelJob;

  constructor(job: LabelJob) {
    const size = job.sheet.page.map((mm) => mm * MM);
    this.pdf = new PdfDocument({ size, margin: 0, autoFirstPage: false, info: { Title: "Sabot labels" } });
    this.#job = job;
  }

  drawStripLabel({ code, name }: Label, [x, y, width, height]: Box): void {
    const barHeight = height - 2 * MARGIN - 3.4;
    this.#drawBarcode(code, [x, y + MARGIN, width, barHeight]);
    this.#drawText(`${name}   ${code}`, bold(7.5), [x, y + MARGIN + barHeight + 0.9, width]);
  }

  drawMatrixLabel({ code, name }: Label, [x, y, width, height]: Box): void {
    const side = 24 * MODULE;
    this.#drawBarcode(code, [x + 2 * MARGIN, y + (height - side) / 2, side, side]);
    const left = 4 * MARGIN + side;
    this.#drawText(name, bold(8), [x + left, y + height / 2 - 3, width - left], "left");
    this.#drawText(code, plain(7.5), [x + left, y + height / 2 + 0.8, width - left], "left");
  }

  /** A Data Matrix over its code, inside the lines to cut along. */
  drawCornerLabel({ code }: Label, [x, y, width, height]: Box): void {
    const side = 18 * MODULE;
    const top = y + (height - side) / 2 - 0.8;
    this.#rect([x, y, width, height]).lineWidth(0.25).stroke("silver");
    this.#drawBarcode(code, [x, top, width, side]);
    this.#drawText(code, bold(5.5), [x, top + side + 1.2, width]);
  }

  /** Far apart, so that a scanner held over one cannot catch its neighbour. */
  addCommandPage(title: string, commands: readonly Command[]): void {
    const width = (this.#job.sheet.page[0] - 30) / 2;
    const pitch = Math.min(48, 238 / Math.ceil(commands.length / 2));
    this.pdf.addPage();
    this.#drawText(title, bold(16), [15, 14, 2 * width]);
    for (const [index, command] of commands.entries()) {
      const [x, y] = [15 + (index % 2) * width, 32 + Math.floor(index / 2) * pitch];
      const { name, does } = PHRASES[this.#job.language].cards.paper.commands[command];
      this.#drawText(name, bold(14), [x, y, width]);
      this.#drawBarcode(formatCommandCode(command), [x, y + 8, width, 48 * MODULE]);
      this.#drawText(does, plain(9.5), [x, y + 28, width]);
    }
  }

  /** Centred in the box, at its full height. */
  #drawBarcode(code: string, [x, y, width, height]: Box): void {
    const { columns, rows, bars } = barcodeOf(this.#job.symbology, code);
    const down = height / rows;
    const across = rows === 1 ? MODULE : down;
    const left = x + (width - columns * across) / 2;
    for (const bar of bars) this.#rect([left + bar.x * across, y + bar.y * down, bar.width * across, down]);
    this.pdf.fill("black");
  }

  #drawText(text: string, font: Font, [x, y, width]: Line, align: "left" | "center" = "center"): void {
    this.pdf.font(...font).text(text, x * MM, y * MM, { width: width * MM, align });
  }

  #rect([x, y, width, height]: Box): PDFKit.PDFDocument {
    return this.pdf.rect(x * MM, y * MM, width * MM, height * MM);
  }
}
