import type { ShownCoup } from "../../core/dealing/layout.js";
import { handsOf } from "../../core/dealing/result.js";
import type { Result } from "../../core/dealing/schema.js";
import type { Shoe } from "../../core/dealing/shoe.js";
import type { View } from "../../core/table/view/view.js";

/** Correcting the latest coup clears its cards as they were read. The pages show the corrected ones instead. */
export function withCorrectedCoup(view: View, { layout, results }: Shoe): View {
  const wasCorrected = layout.stage === "cleared" && layout.resultId === null;
  const result = wasCorrected ? results.find(({ coup }) => coup === layout.number) : undefined;
  if (!result || view.activity !== "dealing" || view.blind) return view;
  return { ...view, coup: coupOf(result), coupNumber: result.coup, result };
}

function coupOf(result: Result): ShownCoup {
  const hands = handsOf(result).map(([name, { cards, total }]) => {
    const action = cards.length === 2 && total >= 8 ? "natural" : "stand";
    return { name, cards, total, action } as const;
  });
  return { hands, next: null };
}
