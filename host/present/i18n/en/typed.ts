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
  quit: "q|quit",
  hint: "?|h|hint",
};
