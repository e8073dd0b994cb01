// Puts the frames of one coup into an SVG file that plays by itself, with CSS and no script.
import type { SuitedCard } from "../../host/core/rules/card.js";
import { drawCard, drawFelt, drawPrompt, drawShoe, IN_SHOE, type Point, placeOfCard } from "./felt.js";
import { type Frame, recordFrames } from "./frames.js";
import { defineCharacters, drawDisplay, drawPanel } from "./panel.js";

export const PICTURE_PATH = "docs/pictures/coup.svg";

/** The coup that docs/first-coup.md explains. Both hands draw in it, so every lamp but Alert is lit once. */
const CARDS: readonly SuitedCard[] = ["7H", "KD", "8C", "4S", "6D", "9H"];
/** How long each frame stays. Those with a lit lamp have more to read. */
const FRAME_SECONDS = [1.2, 1.1, 1.1, 1.1, 3, 3.5, 4];
const SLIDE_SECONDS = 0.5;
/** The frame that is shown to a reader who has asked for less motion. */
const STILL_FRAME = 5;

const DEFINITIONS = [
  '<radialGradient id="cloth" cy=".3" r=".8"><stop stop-color="#17734f"/><stop offset="1" stop-color="#0a3b2a"/></radialGradient>',
  '<pattern id="back" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h8v8H0z" fill="#a51c25"/><path d="M0 4h8M4 0v8" stroke="#e58a8f"/></pattern>',
  '<filter id="glow" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="8"/></filter>',
];

/** Shapes that one animation moves or hides together. */
interface Layer {
  readonly id: string;
  readonly shapes: readonly string[];
  /** The layer's CSS while nothing is animated. */
  readonly still: string;
  readonly easing: string;
  readonly keyframes: string;
}

export function drawMovingPicture(): string {
  const frames = recordFrames(CARDS);
  const layers = [
    ...frames.map(frameLayer),
    ...CARDS.map((card, index) => cardLayer(card, frames, index + 1)),
  ];
  const lines = [
    '<svg xmlns="http://www.w3.org/2000/svg" width="880" height="446" viewBox="0 0 880 446" font-family="Verdana, DejaVu Sans, sans-serif">',
    "<title>Sabot deals one coup of baccarat</title>",
    "<style>",
    ...layers.map(({ id, still }) => `#${id}{${still}}`),
    "@media (prefers-reduced-motion:no-preference){",
    ...layers.flatMap(formatAnimation),
    "}",
    "</style>",
    "<defs>",
    ...DEFINITIONS,
    ...defineCharacters(frames),
    "</defs>",
    // The picture has its own ground and edge, so it suits both a white page and a dark one.
    '<rect x="1" y="1" width="878" height="444" rx="22" fill="#1b2029" stroke="#4a525e" stroke-width="2"/>',
    ...drawFelt(),
    ...drawPanel(),
    ...layers.flatMap(({ id, shapes }) => [`<g id="${id}">`, ...shapes, "</g>"]),
    ...drawShoe(),
    "</svg>",
  ];
  return `${lines.filter((line) => line !== "").join("\n")}\n`;
}

function frameLayer(frame: Frame, index: number): Layer {
  const [from, to] = [percent(startOf(index)), percent(startOf(index + 1))];
  return {
    id: `frame${index}`,
    shapes: [...drawPrompt(frame), ...drawDisplay(frame)],
    still: `opacity:${index === STILL_FRAME ? 1 : 0}`,
    easing: "step-end",
    keyframes: `0%{opacity:0}${from}{opacity:1}${to}{opacity:0}`,
  };
}

/** A card slides out of the shoe, and reaches its hand as the frame that first holds it begins. */
function cardLayer(card: SuitedCard, frames: readonly Frame[], firstFrame: number): Layer {
  const hand = frames[firstFrame]?.view.coup.hands.find(({ cards }) => cards.includes(card));
  if (!hand) throw new Error(`The table did not deal ${card} to a hand.`);
  const moveTo = ({ x, y }: Point): string => `transform:translate(${x}px,${y}px)`;
  const [inShoe, inHand] = [moveTo(IN_SHOE), moveTo(placeOfCard(hand.name, hand.cards.indexOf(card)))];
  const arrival = startOf(firstFrame);
  return {
    id: `card${firstFrame}`,
    shapes: drawCard(card),
    still: firstFrame <= STILL_FRAME ? inHand : inShoe,
    easing: "ease-out",
    keyframes: `0%,${percent(arrival - SLIDE_SECONDS)}{${inShoe}}${percent(arrival)},100%{${inHand}}`,
  };
}

function formatAnimation({ id, easing, keyframes }: Layer): string[] {
  const seconds = startOf(FRAME_SECONDS.length).toFixed(1);
  return [`#${id}{animation:${id} ${seconds}s ${easing} infinite}`, `@keyframes ${id}{${keyframes}}`];
}

/** In seconds from the start of the loop. */
function startOf(frame: number): number {
  return FRAME_SECONDS.slice(0, frame).reduce((sum, seconds) => sum + seconds, 0);
}

function percent(seconds: number): string {
  return `${((100 * seconds) / startOf(FRAME_SECONDS.length)).toFixed(2)}%`;
}
