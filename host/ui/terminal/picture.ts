import { stripVTControlCharacters } from "node:util";
import type { ShownHand } from "../../core/dealing/layout.js";
import { type Card, formatRank, isRed, suitSymbolOf } from "../../core/rules/card.js";
import { isCountQuestion } from "../../core/table/dealer/count-question.js";
import type { View } from "../../core/table/view/view.js";
import type { LessonView } from "../../core/training/lessons/view.js";
import type { PanelDisplay } from "../../devices/panels/panel.js";
import { cardToCompare } from "../../present/cards/large-card.js";
import { PHRASES, type Phrases } from "../../present/i18n/languages.js";
import { handLamps } from "../../present/lamps.js";
import { isTrouble, type Line } from "../../present/lines.js";
import { outcomeOf } from "../../present/outcome.js";
import type { DealerAccess } from "../../present/pages-access.js";
import { printable } from "../../present/printable.js";
import { promptOf } from "../../present/prompt.js";
import { sayBank } from "../../present/sentences.js";
import { colours } from "./colours.js";
import { drawLargeCard } from "./large-card.js";

/** The picture fits a terminal of 80 by 24. */
export const WIDTH = 78;
const HANDS_WIDTH = 52;

export interface Scene {
  readonly view: View;
  readonly face: PanelDisplay;
  readonly title: string;
  readonly remarks: readonly Line[];
  /** Help for the keys, or the line being typed. */
  readonly footer: readonly string[];
  readonly access: DealerAccess | null;
}

type Paint = (text: string) => string;

export function drawTable({ view, face, title, remarks, footer, access }: Scene, phrases: Phrases): string[] {
  const { say, terminal } = phrases;
  const counts =
    (view.activity === "lesson"
      ? `${printable(view.lesson.name)} · ${phrases.school[view.lesson.isExam ? "exam" : view.lesson.level]}`
      : say.coup(view.shoe, view.coupNumber)) +
    (view.cardsLeft === null ? "" : ` · ${say.cardsLeft(view.cardsLeft)}`);
  const { lamps } = face;
  const card = cardToCompare(view);
  const cards = card
    ? [drawLargeCard(card, phrases)]
    : view.coup.hands.map((hand) => handBlock(hand, view, phrases));
  const hands = [
    ...cards,
    [
      ...lcdBlock(face),
      ...Array<string>(6 - face.page.length).fill(""),
      `  ${lamp(terminal.alert, lamps.alert, colours.bgRed)}`,
    ],
  ];
  const told = remarks.flatMap((line) =>
    wrap(line.message ?? "").map(isTrouble(line) ? colours.yellow : colours.reset),
  );
  const { why, teaching, advice, ...prompt } = promptOf(view, phrases);
  const [call, more] = wrap(prompt.call);
  if (view.activity === "lesson")
    told.push(...(teaching.length > 0 ? teaching : lessonHelp(view.lesson, phrases)).flatMap(wrap));
  if (advice.length > 0) told.push(...advice, ...wrap(say.assumption));
  const { betting } = view;

  return [
    pad(`${colours.bold("SABOT")}  ${colours.dim(title)}`, WIDTH - counts.length) + counts,
    colours.dim("─".repeat(WIDTH)),
    ...Array.from({ length: 9 }, (_, row) =>
      hands
        .map((block) => pad(block[row] ?? "", Math.floor(HANDS_WIDTH / cards.length)))
        .join("")
        .trimEnd(),
    ),
    betting ? colours.dim(bettingLine(betting, phrases)) : "",
    colours.bold(call),
    more ? colours.bold(more) : why,
    ...Array.from({ length: 5 }, (_, row) => told[told.length > 4 ? row : row - 1] ?? ""),
    colours.dim("─".repeat(WIDTH)),
    ...footer,
    ...(access ? [say.pages(access.link, access.pin)] : []),
  ];
}

function handBlock(hand: ShownHand, view: View, phrases: Phrases): string[] {
  const { actions } = phrases;
  // Banque's three hands fit only with narrower cards.
  const [inner, gap] = view.game === "banque" ? [3, ""] : [5, " "];
  const boxes = (isCountQuestion(view.situation) ? [] : hand.cards).map((card) => cardBox(card, inner));
  const isNext = view.coup.next === hand.name && hand.action !== "choose";
  if (isNext && takesCard(view) && !isCountQuestion(view.situation))
    boxes.push(box(inner, "╌╎", ["", "?", ""]).map(colours.dim));
  const name = (hand.name === "banker" ? colours.red : colours.blue)(phrases.hands[hand.name].toUpperCase());
  const outcome = view.activity === "dealing" ? outcomeOf(view, hand) : null;
  const total = hand.cards.length > 0 ? (hand.total ?? "?") : "";
  const [draw, stand] = handLamps(
    view.activity === "lesson" && view.lesson.level !== "guided" ? "wait" : hand.action,
  );
  return [
    colours.bold([name, total, outcome && colours.inverse(gap + actions[outcome] + gap)].join(` ${gap}`)),
    "",
    ...Array.from({ length: 5 }, (_, row) => boxes.map((each) => each[row]).join(gap)),
    "",
    lamp(actions.draw, draw, colours.bgGreen) + gap + lamp(actions.stand, stand, colours.bgYellow),
  ];
}

function takesCard(view: View): boolean {
  if (view.activity !== "dealing") return view.activity === "lesson";
  return !view.burn && !view.blind && view.ending !== "shuffle";
}

function box(
  inner: number,
  [across = "", down = ""]: string,
  [top, middle, bottom]: readonly [string, string, string],
): string[] {
  const rows = [top.padEnd(inner), middle.padStart((inner + 1) / 2).padEnd(inner), bottom.padStart(inner)];
  return [`╭${across.repeat(inner)}╮`, ...rows.map((row) => down + row + down), `╰${across.repeat(inner)}╯`];
}

function cardBox(card: Card | null, inner: number): string[] {
  const back = "░".repeat(inner);
  if (!card) return box(inner, "─│", [back, back, back]).map(colours.blue);
  const ink = isRed(card) ? colours.red : colours.black;
  return box(inner, "─│", [formatRank(card), suitSymbolOf(card), formatRank(card)]).map((row) =>
    colours.bgWhiteBright(ink(row)),
  );
}

/** Lit and dark differ in shape too, for terminals and eyes without colour. */
function lamp(label: string, lit: boolean, glow: Paint): string {
  return lit ? glow(colours.black(` ● ${label} `)) : colours.dim(` ○ ${label} `);
}

function lcdBlock({ page }: PanelDisplay): string[] {
  const edge = "─".repeat((page[0]?.length ?? 0) + 2);
  const rows = page.map((row) => `│${colours.bgBlue(colours.whiteBright(` ${row} `))}│`);
  return [`┌${edge}┐`, ...rows, `└${edge}┘`].map((row) => `  ${row}`);
}

function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stripVTControlCharacters(text).length));
}

function wrap(text: string): string[] {
  if (text.length <= WIDTH) return [text];
  return (text.match(new RegExp(`\\S.{0,${WIDTH - 1}}(?=\\s|$)|\\S{${WIDTH}}`, "g")) ?? []).map((line) =>
    line.trimEnd(),
  );
}

function bettingLine(
  { open, bettors, guests, bank }: NonNullable<View["betting"]>,
  { say, language }: Phrases,
): string {
  const bets = bank && bank.stage !== "held" ? "" : `${say.betting(open, bettors, guests)} `;
  return bets + (bank ? sayBank(bank, language) : "");
}

function lessonHelp(lesson: LessonView, { language }: Phrases): string[] {
  const words = PHRASES[language].school;
  return [...(lesson.call && !lesson.isExam ? [words["keys-hint"]] : []), words["keys-lesson"]];
}
