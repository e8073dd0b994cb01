import { type Card, RANKS, type Rank, SUITS, type SuitedCard } from "../../core/rules/card.js";
import { plainText } from "../../core/rules/plain-text.js";
import { type Language, PHRASES, type Phrases, patternOf, spellingsOf } from "../i18n/languages.js";

const SUIT_SYMBOLS = { S: "♠♤", H: "♥♡❤", D: "♦♢", C: "♣♧" };

export function cardName(card: Card, language: Language): string {
  return PHRASES[language].cardNames.name(card);
}

/** A rank's or a suit's name in every language, and the other spellings of those names. */
function namesOf(pick: (names: Phrases["cardNames"]) => string): string[] {
  return [
    ...spellingsOf(({ cardNames }) => pick(cardNames)),
    ...spellingsOf(({ cardNames, typed }) => typed.cardWords[pick(cardNames)]),
  ].map(plainText);
}

const RANK_SPELLINGS = new Map(
  RANKS.flatMap((rank) =>
    [rank.toLowerCase(), ...namesOf(({ ranks }) => ranks[rank])].map((name) => [name, rank] as const),
  ),
).set("10", "T");
const SUIT_NAMES = new Map(
  SUITS.flatMap((suit) =>
    [...SUIT_SYMBOLS[suit], ...namesOf(({ suits }) => suits[suit])].map((name) => [name, suit] as const),
  ),
);
const SUIT_SPELLINGS = new Map([...SUITS.map((suit) => [suit.toLowerCase(), suit] as const), ...SUIT_NAMES]);

/** A pattern for the word between a rank and its suit. */
export const OF = patternOf(({ typed }) => typed.of);
const ANY_RANK = `(?<rank>${[...RANK_SPELLINGS.keys()].join("|")})`;
const RANK_FIRST = new RegExp(`^${ANY_RANK}(?: ${OF} | )?(?<suit>${[...SUIT_SPELLINGS.keys()].join("|")})$`);
// A suit's letter never leads: to a Norwegian, DK is as likely "dame kløver" as the king of diamonds.
const SUIT_FIRST = new RegExp(`^(?<suit>${[...SUIT_NAMES.keys()].join("|")}) ?${ANY_RANK}$`);

/** Reads `TH`, `10h`, `10♥`, `ten of hearts` or `hjerter ti`. */
export function parseCard(text: string): SuitedCard | undefined {
  const plain = plainText(text);
  const parts = (RANK_FIRST.exec(plain) ?? SUIT_FIRST.exec(plain))?.groups;
  // "kings" and "aces" are no spades.
  if (/^\p{L}{2,}[shdc]$/u.test(plain) && parts?.suit?.length === 1) return undefined;
  const rank = RANK_SPELLINGS.get(parts?.rank ?? "");
  const suit = SUIT_SPELLINGS.get(parts?.suit ?? "");
  return rank && suit ? `${rank}${suit}` : undefined;
}

/** Reads `T`, `10`, `ten` or `ti`. */
function parseRank(text: string): Rank | undefined {
  return RANK_SPELLINGS.get(plainText(text));
}

/** At a table that takes no suits. With no suit after it, 1 cannot be a ten that lost its zero. */
export function parseLoneRank(text: string): Rank | undefined {
  return plainText(text) === "1" ? "A" : parseRank(text);
}

export function isRank(word: string): boolean {
  return parseRank(word) !== undefined;
}

export function isSuit(word: string): boolean {
  return SUIT_SPELLINGS.has(plainText(word));
}
