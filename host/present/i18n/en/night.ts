import { formatCount } from "../../numbers.js";

const coups = (count: number): string => formatCount(count, { one: "coup", other: "coups" }, "en");

/** The words of the night's own pages: starting it, the guests, the phone, the summary and the season. */
export const night = {
  /** Why a stake was given back. Each follows `stakeBack`. */
  returned: {
    void: "The coup was voided.",
    "taken-back": "The dealer went back to the coup before.",
    "new-shoe": "A new shoe was started.",
    rules: "The rules for that bet were changed.",
    correction: "An earlier coup was corrected.",
    limit: "It is over the loss limit.",
    left: "The guest left the table.",
    "bank-changed": "The bank has changed.",
    "night-ended": "The night is over.",
    "not-covered": "The bank did not cover it.",
    "not-repeated": "The same bet could not be placed again.",
    dealer: "The dealer changed the bet.",
  },
  stakeBack: (chips: string) => `${chips} given back.`,
  pickBack: "Your pick is cancelled.",
  notPlaced: (chips: string) => `${chips} not placed.`,
  takenBack: "taken back",
  forced: "the minimum",

  kind: "What kind of night?",
  kinds: { bets: "Bets", counted: "Counted stacks", tournament: "Tournament", points: "Points" },
  kindHints: {
    bets: "Every bet is entered, on a phone or by you. The table says what to take and pay.",
    counted: "Play with real chips, and enter no bets. You count each stack at a break and at the end.",
    tournament:
      "All guests start with the same chips, and must bet at least the minimum. The last coup's bets are secret.",
    points: "No chips. Each guest picks Player, Banker or Tie, and gets a point when right.",
  },
  decks: "Decks in the shoe",
  smallestChip: "Smallest chip",
  minimum: "Minimum bet",
  riseEvery: "Coups until the minimum doubles (0 for never)",
  countdown: "Seconds to bet (0 for no limit)",
  countdownHint: "The countdown starts at the first bet of each coup. When it ends, the bets close.",

  count: "Count the stacks",
  countHint: "Type what each guest has now. An empty field keeps the last count.",
  endUnsaved: "The counts that you typed are not saved. End the night without them?",
  saveCounts: "Save the counts",
  countFirst: "Count every stack before you end the night. An ended night cannot be changed.",
  undoBuy: (chips: string) => `Take back the buy-in of ${chips}`,
  newName: "New name",
  rename: "Rename",
  someoneElse: "This is someone else: leave earlier nights under the old name",

  out: "out",
  youAreOut: (place: number) => `You are out, in place ${place}.`,
  watching: "The tournament has begun. You can play in the next one.",
  countedHint: "Bet with the chips on the table. The dealer counts the stacks.",
  least: (chips: string) => `Minimum ${chips}`,
  rise: (chips: string, count: number) => `${chips} in ${coups(count)}`,
  secretBets: "Secret bets",
  extraCoup: "Extra coup",
  lastCoup: "Last coup",
  withdrawBid: "Withdraw the bid",

  season: "The season",
  "season-hint": "The league table, and every past night",
  noNights: "No night has been finished yet.",
  leagueHint: "Guests are ranked by the chips that they won, and then by the nights that they won.",
  nights: "Nights",
  wins: "Wins",
  pastNights: "Past nights",
  night: (number: number) => `Night ${number}`,
  coups,
  countChart: "Each guest's stack at each count",
  damaged:
    "A record of a night cannot be read, so the league table may be wrong. Run sabot verify to find the record.",
  loading: "Reading the journal…",

  asTheGame: "Use the game's usual rule",
  setAtStart: "Set by the command that started the table",
  overridden: (label: string) =>
    `"${label}" was set by the command that started the table, so it cannot be changed here. Start the table without that option.`,
  rulesHint:
    "A bet is given back only if you change its limits or its payout. If you change the game or the number of decks, a new shoe starts.",
  notSettled: "Correcting this coup moves no chips: its night has ended, or it had no bets to settle.",
};
