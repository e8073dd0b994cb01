import { DECK } from "../../../rules/card.js";
import { playerDraws } from "../../../rules/tableau.js";
import { firstTotal, handsFrom, hasNatural, moveOf, thirdValue } from "../../hands.js";
import { BANKER_CASES, buildCoup } from "../../lessons/exam-coups.js";
import type { CaseDrill } from "../drill.js";
import type { Scene } from "../schema.js";

const DRAW_OR_STAND = { form: "buttons", choices: ["draw", "stand"] } as const;

export const THIRD_CARD = {
  unit: { rounds: 20, accuracy: 95, seconds: 4 },
  // The drill asks only for Banker's move. Lessons and exams ask the others too.
  asks: {
    natural: {
      form: "buttons",
      choices: ["yes", "no"] as const,
      answer: (scene) => (hasNatural(scene) ? "yes" : "no"),
    },
    player: {
      ...DRAW_OR_STAND,
      answer: (scene) => moveOf("player", scene),
      caseOf: ({ player }) => firstTotal(player),
    },
    banker: {
      ...DRAW_OR_STAND,
      answer: (scene) => moveOf("banker", scene),
      caseOf: (scene) => `${firstTotal(scene.banker)}v${thirdValue(scene) ?? "stand"}`,
    },
    /** Whether another card is dealt. */
    extra: { form: "buttons", answer: () => "stand" },
    /** Which hand the next card goes to. Only a camera can grade it. */
    place: { form: "buttons", answer: (scene) => (isPlayersCard(scene) ? "player" : "banker") },
    burn: { form: "number", answer: ({ burn }) => String(burn), caseOf: () => "count" },
  },
  cases: () => BANKER_CASES,
  tryCase: (name, _house, random) => {
    const cards = buildCoup(name, DECK, random);
    const hands = cards && handsFrom(cards);
    return hands && { player: hands.player, banker: hands.banker.slice(0, 2) };
  },
} satisfies CaseDrill;

function isPlayersCard({ player, banker }: Scene): boolean {
  return player.length === banker.length && (player.length < 2 || playerDraws(firstTotal(player)));
}
