import { cardName } from "../../core/rules/card-names.js";
import type { Meaning } from "../../core/tags/tags.js";
import type { CardPhrases } from "./types.js";

export function nameMeaning(meaning: Meaning): string {
  if ("card" in meaning) return `the ${cardName(meaning.card, "en")} of deck ${meaning.deck}`;
  return meaning.command === "cut" ? "the cut card" : `the ${meaning.command.toUpperCase()} command`;
}

export const ENGLISH_CARDS: CardPhrases = {
  deck: (deck) => `Deck ${deck}`,
  suits: { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" },
  offer: (decks) => [
    `Play with ${decks} ${decks === 1 ? "deck" : "decks"}?`,
    `Use ${decks} ${decks === 1 ? "deck" : "decks"}?`,
  ],
  lcd: {
    enrol: "Enrol",
    pass: (what) => [`Pass ${what}`],
    again: ["Pass it once more", "Once more"],
    find: ["Pass the old card", "Pass old card"],
    check: (count) => [`Deck check: ${count}`],
  },
  say: {
    next: (meaning) => `Pass the tag for ${nameMeaning(meaning)}.`,
    again: "Pass it once more, to be sure that it was not noise.",
    find: "Pass the damaged card, so that the table knows which it is.",
    check: (count) => (count === 0 ? "Pass every card. OK ends the check." : `${count} so far.`),
    offer: (decks) => `Set the table to play with ${decks} ${decks === 1 ? "deck" : "decks"}?`,
  },
  paper: {
    cutCard: "cut card",
    title: "Sabot: the dealer's commands",
    commands: {
      cut: ["CUT", "The cut card is out"],
      new: ["NEW", "Start a new shoe"],
      ok: ["OK", "Clear the coup, or accept"],
      undo: ["UNDO", "Take back the last card"],
      redo: ["REDO", "Clear the coup, to pass its cards again"],
      burn: ["BURN", "Discard the last card"],
      void: ["VOID", "Strike the coup"],
      draw: ["DRAW", "Carry an overdrawn card over"],
      stand: ["STAND", "Skip the rest of the burn"],
    },
  },
};
