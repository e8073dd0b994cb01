import { type Card, hasSuit, type Rank, rankOf, type SuitedCard } from "../../core/rules/card.js";
import type { View } from "../../core/table/view/view.js";

/** Four rows high, as the LCD is. `#` is a full cell, and `_` the lower half of one. */
const FONT: Readonly<Record<Rank, readonly string[]>> = {
  A: [" ## ", "#  #", "####", "#  #"],
  2: ["### ", "  _#", "_#  ", "####"],
  3: ["### ", " __#", "   #", "### "],
  4: ["#  #", "#__#", "   #", "   #"],
  5: ["####", "#__ ", "   #", "### "],
  6: [" ## ", "#__ ", "#  #", " ## "],
  7: ["####", "   #", "  # ", " #  "],
  8: [" ## ", "#__#", "#  #", " ## "],
  9: [" ## ", "#__#", "   #", " ## "],
  T: ["#  ## ", "# #  #", "# #  #", "#  ## "],
  J: ["   #", "   #", "#  #", " ## "],
  Q: [" ##  ", "#  # ", "# _# ", " ## #"],
  K: ["#  #", "#_# ", "# # ", "#  #"],
};

/** The rank in four rows of the same width, drawn with `#` and `_`. */
export function largeRank(card: Card): readonly string[] {
  return FONT[rankOf(card)];
}

/** The card that the dealer is to compare with the one in hand, if there is one. */
export function cardToCompare(view: View): SuitedCard | null {
  if (view.activity === "suit-question") return view.named.card;
  if (view.activity === "naming") return view.shown.card;
  const last = view.activity === "checking" ? view.last : null;
  return last && "card" in last && hasSuit(last.card) ? last.card : null;
}
