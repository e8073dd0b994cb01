import type { Frame } from "../frames.js";
import type { Point } from "./geometry.js";
import { cv, type Mat, withMats } from "./opencv.js";
import { findOutlines, type Outline } from "./outlines.js";

const LEAST_CONTRAST = 30;

interface Levels {
  readonly felt: number;
  readonly lightest: number;
}

/** A frame while it is being read. */
export interface Scene extends Levels {
  readonly frame: Frame;
  readonly light: Mat;
}

export function withScene<Value>(frame: Frame, work: (scene: Scene) => Value): Value {
  return withMats((own) => {
    const light = own(new cv.Mat(frame.height, frame.width, cv.CV_8U));
    light.data.set(frame.light);
    return work({ frame, light, ...levelsOf(frame) });
  });
}

/** The light of the felt, and of the lightest thing on it. */
export function levelsOf({ light }: Frame): Levels {
  const sample = new Uint8Array(Math.floor(light.length / 97));
  for (let at = 0; at < sample.length; at++) sample[at] = light[97 * at] as number;
  sample.sort();
  return { felt: sample[sample.length >> 2] ?? 0, lightest: sample.at(-Math.ceil(sample.length / 500)) ?? 0 };
}

/** The outlines of all that is lighter than `level`, which goes from 0 for the felt to 1 for the lightest thing. */
export function outlinePaper(
  { light, felt, lightest }: Scene,
  { level, dropsLines = false }: { level: number; dropsLines?: boolean },
  isNew?: (point: Point) => boolean,
): Outline[] {
  return withMats((own) => {
    const paper = own(new cv.Mat());
    const darkest = felt + Math.max(LEAST_CONTRAST, level * (lightest - felt));
    cv.threshold(light, paper, darkest, 255, cv.THRESH_BINARY);
    if (dropsLines) cv.morphologyEx(paper, paper, cv.MORPH_OPEN, own(cv.Mat.ones(5, 5, cv.CV_8U)));
    return findOutlines(paper, isNew);
  });
}
