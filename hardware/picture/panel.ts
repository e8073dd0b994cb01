// The lower part of the picture: the five lamps and the LCD.
import type { PanelDisplay } from "../../host/devices/panels/panel.js";
import { LAMPS, type Lamp } from "../../host/present/lamps.js";
import { text } from "../generate/svg.js";
import { LCD_SIZE, phrases } from "./frames.js";
import { CELL, dotsOf } from "./lcd-dots.js";

const [GREEN, RED, YELLOW] = ["#3dff7a", "#ff4d42", "#ffd93d"];
const { actions, hands, terminal } = phrases;

const LAMP_PLACES: Readonly<Record<Lamp, { x: number; y: number; colour: string; label: string }>> = {
  player_draw: { x: 82, y: 358, colour: GREEN, label: actions.draw },
  player_stand: { x: 166, y: 358, colour: RED, label: actions.stand },
  banker_draw: { x: 654, y: 358, colour: GREEN, label: actions.draw },
  banker_stand: { x: 738, y: 358, colour: RED, label: actions.stand },
  alert: { x: 826, y: 358, colour: YELLOW, label: terminal.alert },
};

/** The LCD is drawn in units of one dot. */
const LCD_PLACE = 'transform="translate(249 311) scale(2.7 2.95)"';

/** The panel with its lamps dark and its LCD blank. */
export function drawPanel(): string[] {
  const heading = ' font-size="15" font-weight="bold" letter-spacing="2"';
  const blankRow = " ".repeat(LCD_SIZE.columns);
  const cells = cellsOf(Array<string>(LCD_SIZE.rows).fill(blankRow)).map(
    ({ x, y }) => `M${x} ${y}h${CELL.width}v${CELL.height}h-${CELL.width}z`,
  );
  return [
    '<rect x="232" y="294" width="355" height="137" rx="9" fill="#05070a" stroke="#3a414c"/>',
    '<rect x="240" y="302" width="339" height="121" rx="4" fill="#1743d6"/>',
    `<path ${LCD_PLACE} d="${cells.join("")}" fill="#1238b8"/>`,
    text(124, 318, hands.player.toUpperCase(), "middle", `${heading} fill="#8db8ff"`),
    text(696, 318, hands.banker.toUpperCase(), "middle", `${heading} fill="#ff9d97"`),
    ...Object.values(LAMP_PLACES).flatMap(({ x, y, colour, label }) => [
      `<circle cx="${x}" cy="${y}" r="20" fill="#05070a" stroke="#4a525e" stroke-width="2"/>`,
      `<circle cx="${x}" cy="${y}" r="15" fill="${colour}" opacity=".16"/>`,
      text(x, y + 46, label, "middle", ' font-size="15" fill="#8d96a3"'),
    ]),
  ];
}

/** What one moment adds to the panel: the lit lamps and the LCD's text. */
export function drawDisplay({ lamps, page }: PanelDisplay): string[] {
  const characters = cellsOf(page)
    .filter(({ character }) => character !== " ")
    .map(({ x, y, character }) => `<use href="#${idOf(character)}" x="${x}" y="${y}"/>`);
  return [
    ...LAMPS.filter((lamp) => lamps[lamp]).flatMap(drawLitLamp),
    `<g ${LCD_PLACE} fill="#fff">${characters.join("")}</g>`,
  ];
}

/** The shapes that `drawDisplay` refers to, each defined once. */
export function defineCharacters(displays: readonly PanelDisplay[]): string[] {
  const characters = new Set(displays.flatMap(({ page }) => [...page.join("").replaceAll(" ", "")]));
  return [...characters].map((character) => `<path id="${idOf(character)}" d="${dotsOf(character)}"/>`);
}

function drawLitLamp(lamp: Lamp): string[] {
  const { x, y, colour, label } = LAMP_PLACES[lamp];
  return [
    `<circle cx="${x}" cy="${y}" r="23" fill="${colour}" filter="url(#glow)"/>`,
    `<circle cx="${x}" cy="${y}" r="16" fill="${colour}"/>`,
    `<circle cx="${x - 4}" cy="${y - 5}" r="6" fill="#fff" opacity=".7"/>`,
    text(x, y + 46, label, "middle", ' font-size="15" fill="#fff" stroke="#fff" stroke-width=".7"'),
  ];
}

function cellsOf(page: readonly string[]): { x: number; y: number; character: string }[] {
  return page.flatMap((row, line) =>
    [...row].map((character, column) => ({
      x: column * (CELL.width + 1),
      y: line * (CELL.height + 1),
      character,
    })),
  );
}

function idOf(character: string): string {
  return `lcd${character.charCodeAt(0)}`;
}
