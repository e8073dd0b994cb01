/** The words of the dealer's coup screen. */
export const coupScreen = {
  doubleTap: "A double tap counts once. If you meant two, tap again.",
  needsSuit: "This table needs each card's suit too, as in KS or 10h.",
  typeRanks: "Type ranks (A, 7, 10, K), then Enter. Type QUIT to stop.",
  otherNumber: "Another number",
  more: "More",
  sounds: "Clicks and alerts",

  seats: "Seats",
  /** The heads of the grid's columns have room for six letters. */
  columns: { player: "Player", tie: "Tie", banker: "Banker", right: "Right", cheval: "Cheval", left: "Left" },
  due: {
    paid: (coup: number) => `Take and pay, coup ${coup}`,
    "taken-back": (coup: number) => `Take back coup ${coup}`,
    corrected: (coup: number) => `Correct coup ${coup}`,
    void: (coup: number) => `Coup ${coup} is void`,
  },
  side: (chips: string) => `side ${chips}`,
  lastTime: (chips: string) => `${chips} last time`,
  sameAgain: "Same again",
  andClose: "and close",
  none: "No bet",
  countedHint: "No bets are entered tonight. Count the stacks under Guests.",

  unread: "an unread card",
  insertAt: (place: number) => `Insert a missed card as card ${place}`,
  insertHint: "Was a card missed? Tap the place in the hands where it belongs, and then the card.",
  whichCard: (place: number) => `Which card was missed? It becomes card ${place} of the deal.`,
  handsChanged: "The hands have changed. Tap the missed card's place again, or Cancel.",
  ifInserted: "With this card:",
  staysFaceDown: "The cards stay face down. Any choice that came after this card must be made again.",
  insert: "Insert the card",

  askStrike: (coup: number) => `Cancel the result of coup ${coup}, and take back what it paid?`,
  askNew: "Start a new shoe?",
  menuDoes: "The panel's menu",
  endLesson: "End the lesson",
  sensorIs: { on: "Deal on without the card sensor", off: "The card sensor is off" },
};

/** The words of the TV. */
export const board = {
  secondsToBet: "Seconds left to bet",
  backersOf: (spot: string) => `Bets on ${spot}`,
  winnersOf: (coup: number) => `Winners of coup ${coup}`,
  playersLeft: (count: number) => `${count} still in`,
  podium: "The podium",
};
