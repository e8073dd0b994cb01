/** What a dealer says aloud. Totals are words, because a voice may read "7." as "seventh". */
export const calls = {
  numbers: ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
  "place-bets": "Place your bets.",
  "no-more-bets": "No more bets.",
  shows: (hand: string, total: string) => `${hand} shows ${total}.`,
  has: (hand: string, total: string) => `${hand} has ${total}.`,
  natural: (hand: string, total: string) => `${hand} has a natural ${total}.`,
  draw: (hand: string) => `Card for ${hand}.`,
  stand: (hand: string) => `${hand} stands.`,
  choose: (hand: string) => `${hand}: card or stand?`,
  wins: (hand: string, total: string, against: string) => `${hand} wins, ${total} over ${against}.`,
  winsWithNatural: (hand: string, total: string, against: string) =>
    `${hand} wins with a natural, ${total} over ${against}.`,
  /** In banque a natural beats a drawn hand that is as high or higher. */
  beatsDrawn: (hand: string, total: string, against: string) =>
    `${hand} wins: a natural ${total} beats a drawn ${against}.`,
  awaitsRuling: "The dealer must rule on this coup.",
  tie: (total: string) => `Tie at ${total}.`,
};
