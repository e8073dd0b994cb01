import type { DealerInput } from "../../dealing/dealing.js";
import type { Drawn } from "../../dealing/moves.js";
import type { Step, TableState } from "../state.js";

/** What takes the cards once their order is certain: the shoe, or a lesson. */
export interface Receiver {
  apply(state: TableState, input: DealerInput): Step;
  /** The cards that UNDO and REDO can reach, with the one that UNDO takes first at the end. */
  cardsInPlay(state: TableState): readonly Drawn[];
  /** Whether a read of this card is to be ignored, since it is in play already. */
  isRepeat(state: TableState, drawn: Drawn): boolean;
  /** Whether this card is known to have been dealt before. */
  isDiscard(state: TableState, drawn: Drawn): boolean;
  /** Whether it may have been, although the shoe cannot rule it out. */
  mayBeDiscard(state: TableState, drawn: Drawn): boolean;
  /** Whether an impossible card waits for the dealer's word. */
  isDoubting(state: TableState): boolean;
  isInMidCoup(state: TableState): boolean;
  /** Whether the held places came after the result, within its hold. */
  isOverdrawn(state: TableState): boolean;
  /** How many more cards to burn, or "turn" while that is not known. */
  burnOwed(state: TableState): number | "turn";
}
