import type { Frame } from "../frames.js";
import type { Scene } from "./flat.js";
import type { Point } from "./geometry.js";
import { cv, withMats } from "./opencv.js";
import type { Outline } from "./outlines.js";
import { findOutlines } from "./outlines.js";

const LEAST_CONTRAST = 30;

export interface Levels {
  readonly felt: number;
  readonly lightest: number;
}

export function withScene<Value>(frame: Frame, work: (scene: Scene) => Value): Value {
  return withMats((own) => {
    const light = own(new cv.Mat(frame.height, frame.width, cv.CV_8U));
    light.data.set(frame.light);
    return work({ frame, light });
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
  { frame, light }: Scene,
  { level, dropsLines = false }: { level: number; dropsLines?: boolean },
  isNew?: (point: Point) => boolean,
): Outline[] {
  const { felt, lightest } = levelsOf(frame);
  return withMats((own) => {
    const paper = own(new cv.Mat());
    cv.threshold(
      light,
      paper,
      felt + Math.max(LEAST_CONTRAST, level * (lightest - felt)),
      255,
      cv.THRESH_BINARY,
    );
    if (dropsLines) cv.morphologyEx(paper, paper, cv.MORPH_OPEN, own(cv.Mat.ones(5, 5, cv.CV_8U)));
    return findOutlines(paper, isNew);
  });
}
