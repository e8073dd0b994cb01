import { sumOf } from "../../../wagers/chips.js";
import { winnerOfHands } from "../../hands.js";
import type { CoupDrill } from "../drill.js";
import { layoutRound } from "./layouts.js";
import { formatMoves, marksOwed, rightMoves, spreadOf } from "./moves.js";

export const TAKE_AND_PAY = {
  unit: { rounds: 5, accuracy: 80, seconds: 45 },
  asks: {
    settle: {
      form: "moves",
      answer: (scene) => formatMoves(rightMoves(spreadOf(scene), scene.payOrder), scene.payOrder),
      caseOf: winnerOfHands,
      slowSeconds: 45,
    },
    /** The commission that a seat owes at the shuffle. */
    collect: {
      form: "amount",
      answer: (scene) => String(sumOf(marksOwed(scene), (mark) => mark)),
      caseOf: () => "box",
      slowSeconds: 20,
    },
  },
  round: layoutRound,
} satisfies CoupDrill;
