import type { RuleBook } from "../../choices.js";

/** What a dealer can do about a slip. `burn-more` burns the card, and as many more as its value. */
export const REMEDIES = ["to-banker", "burn", "burn-more", "carry", "void"] as const;
export type Remedy = (typeof REMEDIES)[number];

export const SLIPS = [
  /** Player got a card that it should not, and Banker must draw. */
  "owed-to-banker",
  /** The same, but Banker must stand. */
  "owed-to-nobody",
  /** The same, but it was noticed only after Banker had drawn. */
  "noticed-late",
  "extra-seen",
  "extra-unseen",
  "face-up",
  "short-shoe",
] as const;
export type Slip = (typeof SLIPS)[number];

/** A slip that a book leaves out is not asked about in that house. */
const RULINGS: Readonly<Record<RuleBook, { readonly [slip in Slip]?: Remedy }>> = {
  us: {
    "owed-to-banker": "to-banker",
    "owed-to-nobody": "burn-more",
    "extra-seen": "burn-more",
    "extra-unseen": "carry",
    "face-up": "burn-more",
    "short-shoe": "void",
  },
  french: {
    "owed-to-banker": "to-banker",
    "owed-to-nobody": "burn",
    "noticed-late": "void",
    "extra-seen": "burn",
    "extra-unseen": "burn",
  },
};

export function remedyFor(slip: Slip, rules: RuleBook): Remedy | undefined {
  return RULINGS[rules][slip];
}

export function slipsIn(rules: RuleBook): Slip[] {
  return SLIPS.filter((slip) => remedyFor(slip, rules));
}
