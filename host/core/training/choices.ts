// What the instructor can choose between, and the parts of an audition.

/** A small table takes the commission from each payment. A big one marks it, and collects it at the shuffle. */
export const COMMISSION_WAYS = ["taken", "marked"] as const;
/** Whose rules put a mistake right. */
/** From seat 1, from the highest seat, or in either of those orders. */
export const PAY_ORDERS = ["up", "down", "either"] as const;
export type PayOrder = (typeof PAY_ORDERS)[number];

export const RULE_BOOKS = ["us", "french"] as const;
export type RuleBook = (typeof RULE_BOOKS)[number];

export const PARTS = ["cards", "money", "calls", "procedure"] as const;
export type Part = (typeof PARTS)[number];

/** What only a person can see. */
export const SKILLS = ["placement", "chips", "voice"] as const;
export const TOP_GRADE = 5;
export const LONGEST_NOTE = 500;
