import { type Card, RANKS, type Rank, rankOf, SUITS, type Suit, suitOf } from "./card.js";

export const LANGUAGES = ["en", "nb"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The English name, the Norwegian name, then other spellings that are read but never written. */
type Names = readonly [en: string, nb: string, ...others: string[]];

const RANK_NAMES: Readonly<Record<Rank, Names>> = {
  A: ["ace", "ess"],
  2: ["two", "to", "deuce"],
  3: ["three", "tre"],
  4: ["four", "fire"],
  5: ["five", "fem"],
  6: ["six", "seks"],
  7: ["seven", "sju", "syv"],
  8: ["eight", "åtte", "aatte", "atte"],
  9: ["nine", "ni"],
  T: ["ten", "ti", "10"],
  J: ["jack", "knekt"],
  Q: ["queen", "dame", "dronning"],
  K: ["king", "konge"],
};

const SUIT_NAMES: Readonly<Record<Suit, Names>> = {
  S: ["spades", "spar", "spade", "♠", "♤"],
  H: ["hearts", "hjerter", "heart", "♥", "♡", "❤"],
  D: ["diamonds", "ruter", "diamond", "♦", "♢"],
  C: ["clubs", "kløver", "club", "kloever", "klover", "♣", "♧"],
};

export function cardName(card: Card, language: Language): string {
  const [rank, suit] = [RANK_NAMES[rankOf(card)], SUIT_NAMES[suitOf(card)]];
  return language === "en" ? `${rank[0]} of ${suit[0]}` : `${suit[1]} ${rank[1]}`;
}

function spellings<Key extends string>(keys: readonly Key[], names: Record<Key, Names>): Map<string, Key> {
  return new Map(keys.flatMap((key) => [key.toLowerCase(), ...names[key]].map((name) => [name, key])));
}

const RANK_SPELLINGS = spellings(RANKS, RANK_NAMES);
const SUIT_SPELLINGS = spellings(SUITS, SUIT_NAMES);

const ANY_RANK = `(?<rank>${[...RANK_SPELLINGS.keys()].join("|")})`;
const RANK_FIRST = new RegExp(`^${ANY_RANK}(?: of | i | )?(?<suit>${[...SUIT_SPELLINGS.keys()].join("|")})$`);
// A suit's letter never leads: to a Norwegian, DK is as likely "dame kløver" as the king of diamonds.
const SUIT_FIRST = new RegExp(`^(?<suit>${Object.values(SUIT_NAMES).flat().join("|")}) ?${ANY_RANK}$`);

/** Text with case, spacing, composed letters and emoji selectors made uniform. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Variation_Selector}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** Reads `TH`, `10h`, `10♥`, `ten of hearts` or `hjerter ti`. */
export function parseCard(text: string): Card | undefined {
  const plain = plainText(text);
  const parts = (RANK_FIRST.exec(plain) ?? SUIT_FIRST.exec(plain))?.groups;
  // "kings" and "aces" are no spades.
  if (/^\p{L}{2,}[shdc]$/u.test(plain) && parts?.suit?.length === 1) return undefined;
  const rank = RANK_SPELLINGS.get(parts?.rank ?? "");
  const suit = SUIT_SPELLINGS.get(parts?.suit ?? "");
  return rank && suit ? `${rank}${suit}` : undefined;
}

export function isRank(word: string): boolean {
  return RANK_SPELLINGS.has(plainText(word));
}

export function isSuit(word: string): boolean {
  return SUIT_SPELLINGS.has(plainText(word));
}
