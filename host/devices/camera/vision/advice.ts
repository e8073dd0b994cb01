import type { Frame } from "../frames.js";
import type { Advice } from "../messages.js";
import type { Quad } from "./geometry.js";
import { around, centreOf, direction, minus, moved, widthOf } from "./geometry.js";
import { levelsOf } from "./paper.js";
import { findLoneCards, GOOD_WIDTH } from "./teach.js";

/** An edge that is spread over more than this share of a card's width is out of focus. */
const MOST_BLUR = 0.065;

/** What would make the camera surer, judged by the cards that lie in view. */
export function adviseOn(frame: Frame): Advice {
  const { felt, lightest } = levelsOf(frame);
  const cards = findLoneCards(frame);
  const median = (measure: (quad: Quad) => number): number =>
    cards.map(measure).sort((one, other) => one - other)[cards.length >> 1] ?? 0;
  if (cards.length === 0) return lightest < 45 ? "dim" : "noCards";
  if (lightest < 100) return "dim";
  if (lightest - felt < 70) return "pale";
  if (median(widthOf) < GOOD_WIDTH) return "small";
  return median((quad) => blurOf(frame, quad)) > MOST_BLUR ? "blurred" : "good";
}

/** The rise from felt to paper at the card's sharpest edge, divided by its steepest step. */
function blurOf({ width, light }: Frame, quad: Quad): number {
  const spreads = quad.map((corner, at) => {
    const middle = moved(corner, minus(around(quad, at + 1), corner), 0.5);
    const inwards = direction(middle, centreOf(quad));
    const profile = Array.from({ length: 21 }, (_, step) => {
      const [x, y] = moved(middle, inwards, step - 10);
      return light[Math.round(y) * width + Math.round(x)] ?? 0;
    });
    const steepest = Math.max(...profile.slice(2).map((each, step) => (each - around(profile, step)) / 2));
    return (Math.max(...profile) - Math.min(...profile)) / Math.max(1, steepest);
  });
  return Math.min(...spreads) / widthOf(quad);
}
