import { type Frame, lightAt } from "../frames.js";
import type { Advice } from "../messages.js";
import { around, between, centreOf, direction, median, moved, type Quad, widthOf } from "./geometry.js";
import { levelsOf } from "./paper.js";
import { findLoneCards, GOOD_WIDTH } from "./teach.js";

/** An edge that is spread over more than this share of a card's width is out of focus. */
const MOST_BLUR = 0.065;

/** What would make the camera surer, judged by the cards that lie in view. */
export function adviseOn(frame: Frame): Advice {
  const { felt, lightest } = levelsOf(frame);
  const cards = findLoneCards(frame);
  if (cards.length === 0) return lightest < 45 ? "dim" : "noCards";
  if (lightest < 100) return "dim";
  if (lightest - felt < 70) return "pale";
  if (median(cards.map(widthOf)) < GOOD_WIDTH) return "small";
  return median(cards.map((quad) => blurOf(frame, quad))) > MOST_BLUR ? "blurred" : "good";
}

/** The rise from felt to paper at the card's sharpest edge, divided by its steepest step. */
function blurOf(frame: Frame, quad: Quad): number {
  const spreads = quad.map((corner, at) => {
    const middle = between(corner, around(quad, at + 1), 0.5);
    const inwards = direction(middle, centreOf(quad));
    const profile = Array.from({ length: 21 }, (_, step) =>
      lightAt(frame, moved(middle, inwards, step - 10)),
    );
    const steepest = Math.max(...profile.slice(2).map((each, step) => (each - around(profile, step)) / 2));
    return (Math.max(...profile) - Math.min(...profile)) / Math.max(1, steepest);
  });
  return Math.min(...spreads) / widthOf(quad);
}
