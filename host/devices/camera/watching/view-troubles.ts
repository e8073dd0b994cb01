// Tells a view that is dark, covered or moved from one in which something has only been laid down.

import { depthIn, dot, minus, type Point, type Quad } from "../vision/geometry.js";
import { type Colour, isSameCloth, medianColour, middleOf, type Thumbnail } from "./thumbnail.js";

export type ViewTrouble = "dark" | "covered" | "moved";

const LEAST_LIGHT = 32;
/** Neighbouring cells that differ by this much lie on an edge, such as the table's. */
const EDGE = 25;

/** `before` is the last view that was in order. */
export function troubleWithView(
  before: Thumbnail | undefined,
  now: Thumbnail,
  cards: readonly Quad[],
): ViewTrouble | undefined {
  if (now.light.filter((light) => light > LEAST_LIGHT).length < now.light.length / 200) return "dark";
  if (!before) return undefined;
  const all = [...now.light.keys()];
  const [edgesBefore, edgesNow] = [edgesOf(before, all), edgesOf(now, all)];
  const isBlank = edgesNow.length < all.length / 500;
  if (isBlank && !couldBeOneCloth(medianColour(before, all), medianColour(now, all))) return "covered";

  // Cards and chips come and go in the middle. What stands around them moves only if the camera does.
  const isByCard = (cell: number): boolean =>
    cards.some((quad) => depthIn(quad, middleOf(before, cell)) > -2 * before.size);
  const fixed = edgesBefore.filter((cell) => isNearBorder(now, cell) && !isByCard(cell));
  if (fixed.length < all.length / 80) return undefined;
  if (isBlank) return "covered";
  const stayed = new Set(edgesNow);
  return fixed.filter((cell) => stayed.has(cell)).length < 0.3 * fixed.length ? "moved" : undefined;
}

/** A lamp that is switched on changes the cloth's light, and keeps its colour. */
function couldBeOneCloth(before: Colour, now: Colour): boolean {
  if (isSameCloth(now, before)) return true;
  const hueOf = ([, blue, red]: Colour): Point => minus([blue, red], [128, 128]);
  const [one, other] = [hueOf(before), hueOf(now)];
  return dot(one, other) > 0.9 * Math.hypot(...one) * Math.hypot(...other) && Math.hypot(...other) > 5;
}

function edgesOf({ light, columns }: Thumbnail, cells: readonly number[]): number[] {
  const isStep = (one: number, other: number): boolean =>
    Math.abs(one - other) > Math.min(EDGE, 6 + (one + other) / 8);
  return cells.filter((cell) => {
    const own = light[cell] as number;
    return (
      isStep(own, light[cell + columns] ?? own) ||
      ((cell + 1) % columns !== 0 && isStep(own, light[cell + 1] ?? own))
    );
  });
}

function isNearBorder({ light, columns }: Thumbnail, cell: number): boolean {
  return Math.max(Math.abs((cell % columns) / columns - 0.5), Math.abs(cell / light.length - 0.5)) > 0.3;
}
