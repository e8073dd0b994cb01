import type { ShownHand } from "../core/dealing/layout.js";
import { winnersOf } from "../core/dealing/result.js";
import type { Result } from "../core/dealing/schema.js";

export type Outcome = "wins" | "loses" | "tie";

/** How to mark a hand after the coup. Only banque's sides are marked as losers, and its banker must beat both. */
export function outcomeOf(
  { result }: { readonly result: Result | null },
  { name }: ShownHand,
): Outcome | null {
  if (!result) return null;
  if (result.winner === "tie") return "tie";
  if (result.winner) return result.winner === name ? "wins" : null;
  if (name === "banker") return winnersOf(result).every(([, winner]) => winner === "banker") ? "wins" : null;
  const winner = result.winners?.[name];
  return winner ? ({ player: "wins", banker: "loses", tie: "tie" } as const)[winner] : null;
}
