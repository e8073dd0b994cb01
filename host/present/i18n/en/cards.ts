import { type Card, rankOf, suitOf } from "../../../core/rules/card.js";
import type { Deck, Meaning } from "../../../core/tags/tags.js";
import { plural } from "../../numbers.js";
import { countCommands } from "./dealing/count.js";

const ranks = {
  A: "ace",
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
};
const suits = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const cardNames = {
  ranks,
  suits,
  name: (card: Card) => {
    const [rank, suit] = [ranks[rankOf(card)], suitOf(card)];
    return suit ? `${rank} of ${suits[suit]}` : rank;
  },
};

export function nameMeaning(meaning: Meaning): string {
  if ("card" in meaning) {
    const deck = meaning.deck === "any" ? "any deck" : `deck ${meaning.deck}`;
    return `the ${cardNames.name(meaning.card)} of ${deck}`;
  }
  return meaning.command === "cut" ? "the cut card" : `the ${meaning.command.toUpperCase()} command`;
}

/** For enrolment, the deck check and printed labels. */
export const cards = {
  deck: (deck: Deck) => (deck === "any" ? "Any deck" : `Deck ${deck}`),
  suits: { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" },
  offer: (decks: number) => [`Play with ${plural(decks, "deck")}?`, `Use ${plural(decks, "deck")}?`],
  lcd: {
    enrol: "Enrol",
    pass: (what: string) => [`Pass ${what}`],
    again: ["Pass it once more", "Once more"],
    find: ["Pass the old card", "Pass old card"],
    check: (count: number) => [`Deck check: ${count}`],
  },
  say: {
    next: (meaning: Meaning) => `Pass the tag for ${nameMeaning(meaning)}.`,
    again: "Pass it once more, so that the table is sure that it read the tag correctly.",
    find: "Pass the damaged card, so that the table knows which it is.",
    check: (count: number) => (count === 0 ? "Pass every card. OK ends the check." : `${count} so far.`),
    offer: (decks: number) => `Set the table to play with ${plural(decks, "deck")}?`,
  },
  paper: {
    cutCard: "cut card",
    title: "Sabot: the dealer's commands",
    countsTitle: "Sabot: how many cards lie on the felt?",
    commands: {
      ...countCommands,
      cut: { name: "CUT", does: "The cut card is out" },
      new: { name: "NEW", does: "Start a new shoe" },
      ok: { name: "OK", does: "Clear the coup, or accept" },
      undo: { name: "UNDO", does: "Take back the last card" },
      redo: { name: "REDO", does: "Clear the coup, to pass its cards again" },
      burn: { name: "BURN", does: "Discard the last card" },
      void: { name: "VOID", does: "Cancel the coup" },
      draw: { name: "DRAW", does: "Use the extra card in the next coup" },
      stand: { name: "STAND", does: "Skip the rest of the burn" },
    },
  },
};
