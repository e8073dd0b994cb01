import { type Card, DIGITS, handTotal } from "../../../rules/card.js";
import { randomCoup } from "../../hands.js";
import { anyOf } from "../../random.js";
import type { CaseDrill } from "../drill.js";
import type { Scene } from "../schema.js";

function handAskedFor({ on, player, banker }: Scene): readonly Card[] {
  return on === "banker" ? banker : player;
}

export const TOTALS = {
  unit: { rounds: 10, accuracy: 90, seconds: 5 },
  asks: {
    total: {
      form: "number",
      answer: (scene) => String(handTotal(handAskedFor(scene))),
      caseOf: (scene) => `${handTotal(handAskedFor(scene))}-of-${handAskedFor(scene).length}`,
    },
  },
  cases: () => DIGITS.flatMap((total) => [`total/${total}-of-2`, `total/${total}-of-3`]),
  tryCase: (_name, _house, random) => ({
    ...randomCoup(random).hands,
    on: anyOf(["player", "banker"], random),
  }),
} satisfies CaseDrill;
