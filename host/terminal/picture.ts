import { stripVTControlCharacters } from "node:util";
import colours from "picocolors";
import type { Face } from "../panel/panel.js";
import { type Card, formatRank, SUIT_SYMBOLS, suitOf } from "../rules/card.js";
import type { Hand } from "../rules/coup.js";
import type { Phrases } from "../screen/phrases/types.js";
import { sayJob, sayRuling, sayWinner } from "../screen/sentences.js";
import type { View } from "../table/view.js";
import { isTrouble, type Line } from "./lines.js";

/** The picture fits a terminal of 80 by 24. */
export const WIDTH = 78;
const HAND_WIDTH = 26;

export interface Scene {
  readonly view: View;
  readonly face: Face;
  readonly title: string;
  readonly remarks: readonly Line[];
  /** Help for the keys, or the line being typed. */
  readonly footer: readonly string[];
}

type Paint = (text: string) => string;

export function drawTable({ view, face, title, remarks, footer }: Scene, phrases: Phrases): string[] {
  const { say, terminal } = phrases;
  const counts =
    say.coup(view.shoe, view.coupNumber) +
    (view.cardsLeft === null ? "" : ` · ${say.cardsLeft(view.cardsLeft)}`);
  const [player, banker] = view.coup.hands;
  const { lamps } = face;
  const hands = [
    player ? handBlock(player, colours.blue, [lamps.player_draw, lamps.player_stand], view, phrases) : [],
    banker ? handBlock(banker, colours.red, [lamps.banker_draw, lamps.banker_stand], view, phrases) : [],
    [
      ...lcdBlock(face),
      ...Array<string>(6 - face.page.length).fill(""),
      `  ${lamp(terminal.alert, lamps.alert, colours.bgRed)}`,
    ],
  ];
  const told = remarks.flatMap((line) =>
    wrap(line.message ?? "").map(isTrouble(line) ? colours.yellow : colours.reset),
  );
  const why = view.burn || view.job || view.blind ? "" : (sayRuling(view.coup, phrases) ?? say.dealOrder);

  return [
    pad(`${colours.bold("SABOT")}  ${colours.dim(title)}`, WIDTH - counts.length) + counts,
    colours.dim("─".repeat(WIDTH)),
    ...Array.from({ length: 9 }, (_, row) =>
      hands
        .map((block) => pad(block[row] ?? "", HAND_WIDTH))
        .join("")
        .trimEnd(),
    ),
    "",
    colours.bold(callOf(view, phrases)),
    why,
    ...Array.from({ length: 5 }, (_, row) => (row === 0 ? "" : (told[row - 1] ?? ""))),
    colours.dim("─".repeat(WIDTH)),
    ...footer,
  ];
}

function callOf({ coup, winner, burn, ending, job, blind }: View, phrases: Phrases): string {
  const { say, hands } = phrases;
  if (job) return sayJob(job, phrases);
  if (blind) return "";
  if (burn) return say.burn(burn.owed);
  const totals = coup.hands.map((hand) => hand.total);
  const won = winner ? sayWinner(winner, totals, phrases) : "";
  const next = coup.next && ending !== "shuffle" ? say.cardTo(hands[coup.next]) : "";
  return [won, next, ending && say.endings[ending]].filter(Boolean).join(" ");
}

function handBlock(
  hand: Hand,
  paint: Paint,
  [draw, stand]: [boolean, boolean],
  view: View,
  phrases: Phrases,
): string[] {
  const { actions } = phrases;
  const boxes = hand.cards.map(cardBox);
  if (view.coup.next === hand.name && !view.burn && !view.job && !view.blind && view.ending !== "shuffle")
    boxes.push(EMPTY_BOX.map(colours.dim));
  const name = paint(phrases.hands[hand.name].toUpperCase());
  const crown = view.winner === hand.name ? actions.wins : view.winner === "tie" ? actions.tie : "";
  return [
    colours.bold(
      `${name}  ${hand.cards.length ? hand.total : ""}  ${crown && colours.inverse(` ${crown} `)}`,
    ),
    "",
    ...EMPTY_BOX.map((_, row) => boxes.map((box) => box[row]).join(" ")),
    "",
    `${lamp(actions.draw, draw, colours.bgGreen)} ${lamp(actions.stand, stand, colours.bgYellow)}`,
  ];
}

const EMPTY_BOX = ["╭╌╌╌╌╌╮", "╎     ╎", "╎  ?  ╎", "╎     ╎", "╰╌╌╌╌╌╯"];

function cardBox(card: Card): string[] {
  const rank = formatRank(card);
  const suit = SUIT_SYMBOLS[suitOf(card)];
  const ink = "HD".includes(suitOf(card)) ? colours.red : colours.black;
  const rows = ["╭─────╮", `│${rank.padEnd(5)}│`, `│  ${suit}  │`, `│${rank.padStart(5)}│`, "╰─────╯"];
  return rows.map((row) => colours.bgWhiteBright(ink(row)));
}

/** Lit and dark differ in shape too, for terminals and eyes without colour. */
function lamp(label: string, lit: boolean, glow: Paint): string {
  return lit ? glow(colours.black(` ● ${label} `)) : colours.dim(` ○ ${label} `);
}

function lcdBlock({ page }: Face): string[] {
  const edge = "─".repeat((page[0]?.length ?? 0) + 2);
  const rows = page.map((row) => `│${colours.bgBlue(colours.whiteBright(` ${row} `))}│`);
  return [`┌${edge}┐`, ...rows, `└${edge}┘`].map((row) => `  ${row}`);
}

function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stripVTControlCharacters(text).length));
}

function wrap(text: string): string[] {
  return (text.match(new RegExp(`\\S.{0,${WIDTH - 1}}(?=\\s|$)|\\S{${WIDTH}}`, "g")) ?? []).map((line) =>
    line.trimEnd(),
  );
}
