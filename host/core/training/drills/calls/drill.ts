import { randomCoup } from "../../hands.js";
import type { Random } from "../../random.js";
import { seeded } from "../../random.js";
import type { Asked, CoupDrill } from "../drill.js";
import { callAt, callsToPickFrom, momentsOf } from "./patter.js";

export function callsRound(random: Random): Asked[] {
  return momentsOf(randomCoup(random).hands).map((moment) => ({ ask: "call", ...moment }));
}

export const CALLS = {
  unit: { rounds: 3, accuracy: 90, seconds: 8 },
  asks: {
    call: {
      form: "words",
      choices: (scene) => callsToPickFrom(scene.moment ?? "open", scene),
      answer: (scene) => callAt(scene.moment ?? "open", scene),
      caseOf: ({ moment = "open" }) => moment,
      slowSeconds: 8,
    },
  },
  round: (_house, seed, index) => callsRound(seeded(seed, index)),
} satisfies CoupDrill;
