/** Other spellings of the names in `cardNames`. */
const cardWords: Record<string, string> = {
  two: "deuce",
  spades: "spade",
  hearts: "heart",
  diamonds: "diamond",
  clubs: "club",
};

/** Words that people type, in lower case, with `|` between spellings. Every table reads every language's words. */
export const typed = {
  commands: {
    new: "new",
    cut: "cut",
    ok: "ok",
    undo: "undo",
    redo: "redo",
    burn: "burn",
    void: "void",
    draw: "draw",
    stand: "stand",
  },
  /** The word before the number of cards on the felt. */
  count: "count",
  cardWords,
  /** The word between a rank and its suit. */
  of: "of",
  /** Answers in the dealer school, besides the words on its buttons. */
  answers: {
    yes: "y|yes",
    no: "n|no",
    draw: "d|card",
    stand: "s",
    player: "p|punto",
    banker: "b|banco",
    tie: "t",
    correct: "c|ok|none",
  },
  /** The answer when a bet neither wins nor loses. */
  push: "push",
  /** Column headings in a tag file. */
  headings: {
    card: "card|card name|face",
    rank: "rank|card rank|value|card value",
    suit: "suit|card suit",
    deck: "deck|deck no|deck number",
    tag: "tag|code|barcode|card code",
  },
  /** In a tag file's deck column: every deck has this code. */
  anyDeck: "any|all",
  /** A card list's heading, and the last word of "cut card". */
  card: "card",
  quit: "q|quit",
  hint: "?|h|hint",
};
