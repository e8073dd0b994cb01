import type { Card } from "../../../core/rules/card.js";
import { cardNames } from "./cards.js";

/** The questions of enrolment, the mending of a tag, and the voice. */
export const proving = {
  lcd: {
    suitQuestion: (card: string) => [`Was that card ${card}?`, `Was that ${card}?`],
    look: ["Look at its face", "Look at it"],
    deckDone: (deck: string) => [`${deck} is done`, `${deck} done`, "Deck is done"],
    guess: (card: string) => [`Is this card ${card}?`, `Is this ${card}?`],
    which: (card: string) => [`Choose the card: ${card}`, `Choose card: ${card}`],
    count: (count: number) => `Card ${count}`,
  },
  say: {
    suitQuestion: (card: Card) => `Look at the card that you passed last. Is it the ${cardNames.name(card)}?`,
    deckDone: (deck: string) => `${deck} is done. Go on with another deck, or end here?`,
    guess: (card: Card) => `This tag named the wrong card. Is this card the ${cardNames.name(card)}?`,
    which: "Which card is it really?",
  },
  /** What to type at each question, in the command's own terminal. */
  typing: {
    "suit-question": "Type yes or no.",
    "deck-done": "Type next or done.",
    guess: "Type yes, or the right card, as in 7H.",
    which: "Type the card, as in 7H. Type undo if the name was right.",
  },
  page: { yes: "Yes", no: "No", nextDeck: "Next deck", wrong: "That is wrong", speak: "Speak" },
  aloud: {
    next: (card: string) => `Next: ${card}`,
    which: (card: string) => `Choose. ${card}?`,
    on: "The voice is on.",
    unknown: "Unknown card",
    clean: "Every card is there, once.",
    notClean: "Something is wrong with the deck. Read the list.",
    enrolled: "Enrolment is done.",
    notEnrolled: "Enrolment has stopped. Some cards are not done.",
  },
  voice: {
    missing:
      "The voice needs espeak-ng, which is not installed. Run sudo apt install espeak-ng, or set voice.enabled = false. Everything else still works.",
    failed: (cause: string) =>
      `The voice cannot speak (${cause}). Run espeak-ng hello to test the speaker, and check that this user is in the group audio. Everything else still works.`,
    notInBrowser:
      "This browser cannot speak. Install a voice for the table's language, or use another browser.",
  },
};
