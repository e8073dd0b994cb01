import { COUNTS, type CountCommand, countCommand } from "../../../../core/dealing/commands.js";
import { plural } from "../../../numbers.js";
import { message, type Wordings } from "../../messages.js";

// The dealer's count of the felt, and the repair that follows if it differs.

const PLACES = ["first", "second", "third"];

export const countSentences = {
  question: "How many cards lie on the felt?",
  unchecked: "Not yet checked",
  extra: (cards: string) =>
    `${cards} came when no hand was owed a card. Count what lies on the felt, with any extra card there.`,
  differs: (counted: number) =>
    `You counted ${plural(counted, "card")}, and the table read another number. Leave the cards where they lie.`,
  shoeDiffers: (counted: number) =>
    `You counted ${plural(counted, "card")}, and the shoe reported another number. Press OK to count again, or give VOID.`,
  pass: (hand: string, card: number) => `Pass ${hand}'s ${PLACES[card - 1]} card again.`,
  orAgain: "If you miscounted, press OK. If a card lies on the wrong hand, the coup is misdealt: give VOID.",
  orNone: "If no card lies there, press UNDO.",
  misdealt:
    "Misdealt: the cards do not lie as the rules deal them. Give VOID, which returns the bets, and sweep the felt. If you miscounted, or can take away a card that is in no hand, press OK.",
  orSwept: "If you have swept that coup, give VOID.",
  dealtOn:
    "These are the next coup's cards. The last coup was swept without its count, so it cannot be checked. Give VOID, which returns the bets, and sweep the felt.",
};

export const countRows = {
  question: ["Cards on the felt?", "How many?", "Cards?"] as Wordings,
  extra: ["One extra? Count all", "Extra? Count"] as Wordings,
  picked: (count: number): Wordings => [`${plural(count, "card")}?`],
  differs: ["Count differs"] as Wordings,
  pass: (hand: string, card: number): Wordings => [`Pass ${hand} card ${card}`, `Pass ${hand} ${card}`],
  misdealt: ["MISDEALT: void it", "MISDEALT"] as Wordings,
};

export const countCommands = Object.fromEntries(
  COUNTS.map((count) => [
    countCommand(count),
    { name: `COUNT${count}`, does: `${plural(count, "card")} on the felt` },
  ]),
) as Record<CountCommand, { name: string; does: string }>;

export const countNotices = {
  "counted-already": message("That coup is final already.", ["Counted already"]),
  "nothing-to-count": message(
    "No coup waits for a count, so nothing changed. If the display is not what lies on the felt, give REDO for the last coup, or pass the new cards again.",
    ["No coup to count"],
    ["Check the cards"],
  ),
  "count-first": message(
    "This coup has no result yet. Give its count, or cancel it with VOID.",
    ["Count it first"],
    ["or VOID it"],
  ),
  "not-graded": message(
    "The table's cards were not confirmed by the count, so that coup is not graded. Sweep the felt, and deal the next one.",
    ["Coup not graded"],
    ["Deal the next"],
  ),
  "not-checked": message(
    "The shoe went on before the last coup was checked, so that coup is void, and its bets are returned.",
    ["Last coup is void", "Last coup void"],
    ["Not checked"],
  ),
};
