// What the instructor can choose between, and the other lists that stored facts pick from.

/** A small table takes the commission from each payment. A big one marks it, and collects it at the shuffle. */
export const COMMISSION_WAYS = ["taken", "marked"] as const;
/** From seat 1, from the highest seat, or in either of those orders. */
export const PAY_ORDERS = ["up", "down", "either"] as const;
export type PayOrder = (typeof PAY_ORDERS)[number];

/** Whose rules put a mistake right. */
export const RULE_BOOKS = ["us", "french"] as const;
export type RuleBook = (typeof RULE_BOOKS)[number];

/** The moments of a coup at which the dealer speaks, in order. */
export const MOMENTS = ["open", "close", "totals", "player", "banker", "winner"] as const;
export type Moment = (typeof MOMENTS)[number];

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

export const PARTS = ["cards", "money", "calls", "procedure"] as const;
export type Part = (typeof PARTS)[number];

/** What only a person can see. */
export const SKILLS = ["placement", "chips", "voice"] as const;
export const TOP_GRADE = 5;
export const LONGEST_NOTE = 500;
