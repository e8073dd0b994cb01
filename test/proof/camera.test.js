import { expect, test } from "vitest";
import { playEvening, summarise, teachFrom } from "../rigs/camera/evening.js";
import { Studio } from "../rigs/camera/studio.js";

test.for([
  ["as video", { coups: 300, asVideo: true, seed: 11 }],
  ["as a reader's witness", { coups: 600, isWitness: true, seed: 12 }],
  ...[13, 14, 15, 16].map((seed) => [`as settled frames, from seed ${seed}`, { coups: 2500, seed }]),
])("rendered coups, %s, leave no wrong result", async ([name, options]) => {
  const studio = new Studio({ width: 800, height: 450, across: 10 });
  const outcomes = playEvening({ studio, deck: await teachFrom(studio), ...options });
  console.log(name, summarise(outcomes));
  expect(outcomes.filter(({ isWrong }) => isWrong)).toEqual([]);
  const clean = outcomes.filter(({ slip, layout }) => !slip && layout !== "buried");
  expect(clean.filter(({ gestures }) => gestures === 0).length / clean.length).toBeGreaterThanOrEqual(0.98);
});
