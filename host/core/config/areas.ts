import type { GameName, HandName } from "../rules/game.js";

/** A hand's area: its left, top, right and bottom, in fractions of the picture. */
export type Area = readonly [number, number, number, number];
export type Areas = { readonly [hand in HandName]?: Area };

/** The hands from left to right in the picture, unless their areas are set. */
export function handsInPicture(game: GameName): HandName[] {
  return game === "banque" ? ["left", "banker", "right"] : ["player", "banker"];
}

/** A hand whose area is not set gets an equal part of the picture. */
export function areasFor(game: GameName, set: Areas): Areas {
  const hands = handsInPicture(game);
  return Object.fromEntries(
    hands.map((hand, at) => [hand, set[hand] ?? [at / hands.length, 0, (at + 1) / hands.length, 1]]),
  );
}

/** The games share Banker's area, so those that were marked for one game are no guide to another. */
export function fitsGame(game: GameName, set: Areas): boolean {
  const hands: string[] = handsInPicture(game);
  const isForOtherHands =
    Object.keys(set).some((hand) => !hands.includes(hand)) && hands.some((hand) => !(hand in set));
  return !isForOtherHands && !findOverlap(game, set);
}

export function readArea(value: unknown): Area | undefined {
  const isShare = (each: unknown): boolean => typeof each === "number" && each >= 0 && each <= 1;
  if (!Array.isArray(value) || value.length !== 4 || !value.every(isShare)) return undefined;
  const [left, top, right, bottom] = value;
  return left < right && top < bottom ? [left, top, right, bottom] : undefined;
}

/** Two hands of this game whose areas share a part of the picture. */
export function findOverlap(game: GameName, set: Areas): [HandName, HandName] | undefined {
  const areas = Object.entries(areasFor(game, set)) as [HandName, Area][];
  for (const [at, [hand, area]] of areas.entries()) {
    const [other] = areas.slice(at + 1).find(([, later]) => overlap(area, later)) ?? [];
    if (other) return [hand, other];
  }
  return undefined;
}

function overlap([left, top, right, bottom]: Area, other: Area): boolean {
  const width = Math.min(right, other[2]) - Math.max(left, other[0]);
  const height = Math.min(bottom, other[3]) - Math.max(top, other[1]);
  return width > 0.005 && height > 0.005;
}
