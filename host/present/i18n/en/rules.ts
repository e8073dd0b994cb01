const AMOUNT = "a number of chips from 0.01 to 1000000, with at most two decimals";

/** The dealer's Rules tab. */
export const rules = {
  /** By config key. An error names the field by what comes before a colon or a comma. */
  labels: {
    game: "Game",
    decks: "Decks",
    burn: "Burn: none, first-card or a count",
    after_cut: "After the cut card",
    reshuffle: "Shuffling",
    hold_seconds: "Seconds to hold a result",
    suits: "Cards have suits: untick to enter only the rank",
    confirm: "Clear each coup with OK",
    face_down: "Keep cards secret until OK",
    player_free: "Player may choose on",
    banker_free: "Banker may choose on: any, or cases such as 3v9 (3 against a 9)",
    advice: "Give advice",
    payout: "Banker pays",
    tie_pays: "A tie pays",
    rounding: "Round commission up to",
    ride: "Stakes stay on after a tie",
    min_bet: "Least bet",
    max_bet: "Most on Player or Banker",
    max_side_bet: "Most on other bets",
    loss_limit: "Loss limit, or 0 for none",
    live_odds: "Live odds on the scoreboard",
    cagnotte: "Cagnotte: the house's percentage of the bank's winnings",
    rebuys: "Buy-ins for a banker with no chips left",
  },
  options: {
    "one-more": "One more coup",
    finish: "Finish the coup",
    announced: "When the shoe is over, or with NEW",
    "any-time": "Between any two coups",
    five: "5 only",
    any: "Any total",
    commission: "0.95 to 1",
    "super-6": "Super 6",
    ez: "EZ",
    exact: "0.01",
    quarter: "0.25",
    chip: "A whole chip",
  },
  /** The words that the dealer may type in place of a number or a list. */
  words: { none: "none", "first-card": "first-card", any: "any", stand: "stand" },
  /** What a typed field takes. Each ends the sentence of `wrong`. */
  allowed: {
    decks: "a whole number from 1 to 12",
    burn: '"none", "first-card" or a count from 0 to 40',
    hold_seconds: "a number of seconds from 0 to 600",
    banker_free: '"any", or cases such as 3v9 5v4 6vstand',
    min_bet: AMOUNT,
    max_bet: AMOUNT,
    max_side_bet: AMOUNT,
    loss_limit: `0 or ${AMOUNT}`,
    cagnotte: "a percentage from 0 to 20",
    rebuys: "a whole number from 0 to 99",
  },
  oneOfTheChoices: "one of the choices on the page",
  wrong: (label: string, value: string, allowed: string) => `"${label}" is ${value}; it must be ${allowed}.`,
  conflicts: {
    "burn-with-reshuffles":
      'With shuffles between any two coups, the table cannot know when a burn is due. Set "Burn" to none.',
    "minimum-too-high": '"Least bet" is above "Most on Player or Banker" or "Most on other bets". Lower it.',
    "not-punto-banco": 'A casino shoe deals punto banco only. Set "Game" to Punto banco.',
  },
};
