import type { Checked } from "../../tags/deck-check.js";
import type { CardMeaning, Deck, Meaning } from "../../tags/tags.js";

/** How far a job has come, and what it waits for. */
export type JobProgress =
  | { readonly activity: "enrolling"; readonly next: Meaning; readonly done: number; readonly total: number }
  | { readonly activity: "suit-question"; readonly named: CardMeaning }
  | { readonly activity: "deck-done"; readonly deck: Deck }
  | { readonly activity: "finding" }
  | { readonly activity: "checking"; readonly count: number; readonly last: Checked | null }
  /** `isGuess` is true if the table suggests the card, and false if the dealer has called a tag wrong. */
  | { readonly activity: "naming"; readonly shown: CardMeaning; readonly isGuess: boolean };
