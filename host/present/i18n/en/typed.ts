/** Message that people type, in lower case, with `|` between spellings. Every table reads every language's words. */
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
  /** Other spellings of the names in `cardNames`. */
  cardWords: { two: "deuce", spades: "spade", hearts: "heart", diamonds: "diamond", clubs: "club" } as Record<
    string,
    string
  >,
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
  quit: "q|quit",
  hint: "?|h|hint",
};
