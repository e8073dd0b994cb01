// The upper part of the picture: the cloth, the shoe and the cards.
import { type Card, formatRank, isRed, suitOf } from "../../host/core/rules/card.js";
import type { HandName } from "../../host/core/rules/game.js";
import { outcomeOf } from "../../host/present/outcome.js";
import { text } from "../generate/svg.js";
import { type Frame, phrases } from "./frames.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

const GOLD = "#f3cf72";
const CARD = 'width="80" height="112" rx="8"';
const PUNTO_BANCO_HANDS = ["player", "banker"] as const;

/** Where a card lies before it is drawn, hidden under the shoe. */
export const IN_SHOE: Point = { x: 764, y: 78 };

/** Paths and not letters, because a phone would draw the letters as emoji. */
const SUIT_SHAPES = {
  S: "M0-20C6-10 18-4 18 5c0 9-11 12-16 5 0 5 2 8 5 10H-7c3-2 5-5 5-10-5 7-16 4-16-5 0-9 12-15 18-25z",
  H: "M0 19C-6 9-19 2-19-8c0-12 16-14 19-2 3-12 19-10 19 2C19 2 6 9 0 19z",
  D: "M0-21Q7-9 16 0 7 9 0 21-7 9-16 0-7-9 0-21z",
  C: "M-5-3a9.5 9.5 0 1 1 10 0 9.5 9.5 0 1 1-3 12q0 8 5 11H-7q5-3 5-11A9.5 9.5 0 1 1-5-3z",
};

export function placeOfCard(hand: HandName, index: number): Point {
  return { x: leftOf(hand) + index * 92, y: 78 };
}

/** The cloth with each hand's name and its three empty places. */
export function drawFelt(): string[] {
  return [
    `<rect x="12" y="12" width="856" height="268" rx="14" fill="url(#cloth)" stroke="${GOLD}" stroke-opacity=".6"/>`,
    ...PUNTO_BANCO_HANDS.flatMap((hand) => [
      `<rect x="${leftOf(hand)}" y="30" width="264" height="36" rx="18" fill="${hand === "player" ? "#1f56b8" : "#b01f28"}"/>`,
      text(leftOf(hand) + 18, 55, phrases.hands[hand].toUpperCase(), "start", boldStyle(18, "#fff")),
      ...[0, 1, 2].map((index) => outline(placeOfCard(hand, index), 'stroke="#fff" stroke-opacity=".16"')),
    ]),
  ];
}

export function drawShoe(): string[] {
  return [
    '<rect x="718" y="74" width="50" height="120" rx="8" fill="#2a3140"/>',
    '<rect x="728" y="80" width="60" height="108" rx="7" fill="url(#back)" stroke="#fffdf7" stroke-width="4"/>',
    '<path d="M758 66h92a8 8 0 0 1 8 8v120a8 8 0 0 1-8 8h-92v-44a24 24 0 0 0 0-48z" fill="#171b23" stroke="#4a525e" stroke-width="2"/>',
    text(818, 140, "SABOT", "middle", boldStyle(15, GOLD)),
  ];
}

/** A card with its top left corner at the origin. */
export function drawCard(card: Card): string[] {
  const ink = isRed(card) ? "#c8161d" : "#15171c";
  const suit = suitOf(card);
  return [
    `<rect y="3" ${CARD} opacity=".3"/>`,
    `<rect ${CARD} fill="#fffdf7"/>`,
    text(9, 34, formatRank(card), "start", boldStyle(31, ink)),
    suit && `<path transform="translate(46 74) scale(1.2)" d="${SUIT_SHAPES[suit]}" fill="${ink}"/>`,
  ];
}

/** What one moment adds to the cloth: the totals, the next card's place, the winner, and the table's words. */
export function drawPrompt({ view, prompt }: Frame): string[] {
  const marks = view.coup.hands.flatMap((hand) => {
    const left = leftOf(hand.name);
    const hasWon = view.activity === "dealing" && outcomeOf(view, hand) === "wins";
    const isNext = view.coup.next === hand.name;
    return [
      hand.cards.length > 0 ? text(left + 246, 57, `${hand.total}`, "end", boldStyle(25, "#fff")) : "",
      isNext
        ? outline(placeOfCard(hand.name, hand.cards.length), `stroke="${GOLD}" stroke-dasharray="7 6"`)
        : "",
      hasWon
        ? `<rect x="${left - 10}" y="22" width="284" height="180" rx="18" fill="none" stroke="${GOLD}" stroke-width="3"/>`
        : "",
    ];
  });
  return [
    ...marks,
    text(440, 236, prompt.call, "middle", boldStyle(25, GOLD)),
    text(440, 264, prompt.why, "middle", ' font-size="16" fill="#e3f1e9"'),
  ];
}

function leftOf(hand: HandName): number {
  return hand === "banker" ? 392 : 56;
}

function outline({ x, y }: Point, stroke: string): string {
  return `<rect x="${x}" y="${y}" ${CARD} fill="none" stroke-width="2" ${stroke}/>`;
}

function boldStyle(size: number, colour: string): string {
  return ` font-size="${size}" font-weight="bold" fill="${colour}"`;
}
