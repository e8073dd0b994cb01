import type { Card } from "../../../rules/card.js";
import { checkCoup } from "../../../rules/check.js";
import { type Hands, hasNatural, moveOf, randomCoup } from "../../hands.js";
import type { CaseDrill } from "../drill.js";

const ERRORS = [
  "correct",
  "player-overdraw",
  "player-underdraw",
  "banker-overdraw",
  "banker-underdraw",
] as const;

export function errorIn({ player, banker }: Hands): string {
  const { error } = checkCoup(player, banker);
  return error ? `${error.hand}-${error.code}` : "correct";
}

/** Spoils a legal coup: one hand gets the spare card, or loses its third. */
export function spoilCoup(error: string, hands: Hands, spare: Card): Hands | undefined {
  if (error === "correct") return hands;
  const hand = error.startsWith("player") ? "player" : "banker";
  const wrong = error.endsWith("overdraw") ? [...hands[hand], spare] : hands[hand].slice(0, 2);
  const laid = { ...hands, [hand]: wrong };
  // Player's error can make Banker's play wrong too, and then two answers would be true.
  const bankerIsRight = (moveOf("banker", laid) === "draw") === (laid.banker.length === 3);
  const hasOneError = hand === "banker" || hasNatural(laid) || bankerIsRight;
  return wrong.length <= 3 && hasOneError ? laid : undefined;
}

export const SPOT_ERROR = {
  unit: { rounds: 10, accuracy: 90, seconds: 12 },
  asks: { error: { form: "words", choices: ERRORS, answer: errorIn, slowSeconds: 12 } },
  cases: () => ERRORS.map((error) => `error/${error}`),
  tryCase: (name, _house, random) => {
    const { hands, spare } = randomCoup(random);
    return spoilCoup(name.slice("error/".length), hands, spare);
  },
} satisfies CaseDrill;
