import { handTotal } from "../../../rules/card.js";
import { randomCoup, winnerOfHands } from "../../hands.js";
import type { CaseDrill } from "../drill.js";

export const WINNER = {
  unit: { rounds: 10, accuracy: 90, seconds: 5 },
  asks: {
    winner: {
      form: "buttons",
      choices: ["player", "tie", "banker"] as const,
      answer: winnerOfHands,
      caseOf: (scene) =>
        winnerOfHands(scene) +
        (Math.abs(handTotal(scene.player) - handTotal(scene.banker)) === 1 ? "-by-1" : ""),
    },
  },
  cases: () => ["player", "banker", "tie", "player-by-1", "banker-by-1"].map((kind) => `winner/${kind}`),
  tryCase: (_name, _house, random) => randomCoup(random).hands,
} satisfies CaseDrill;
