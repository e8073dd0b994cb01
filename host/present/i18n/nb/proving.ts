import type { Catalogue } from "../catalogue.js";
import { cardNames } from "./cards.js";

export const proving: Catalogue["proving"] = {
  lcd: {
    suitQuestion: (card) => [`Var kortet ${card}?`],
    look: ["Se på forsiden"],
    deckDone: (deck) => [`${deck} er ferdig`, `${deck} ferdig`, "Ferdig stokk"],
    guess: (card) => [`Er dette ${card}?`],
    which: (card) => [`Velg kortet: ${card}`],
    count: (count) => `Kort ${count}`,
  },
  say: {
    suitQuestion: (card) => `Se på kortet du leste sist. Er det ${cardNames.name(card)}?`,
    deckDone: (deck) => `${deck} er ferdig. Vil du ta en stokk til, eller avslutte?`,
    guess: (card) => `Denne brikken viste feil kort. Er dette ${cardNames.name(card)}?`,
    which: "Hvilket kort er det egentlig?",
  },
  typing: {
    "suit-question": "Skriv ja eller nei.",
    "deck-done": "Skriv neste eller ferdig.",
    guess: "Skriv ja, eller riktig kort, som hjerter 7.",
    which: "Skriv kortet, for eksempel hjerter 7. Skriv angre hvis navnet var riktig.",
  },
  page: { yes: "Ja", no: "Nei", nextDeck: "Neste stokk", wrong: "Det er feil", speak: "Les høyt" },
  aloud: {
    next: (card) => `Neste: ${card}`,
    which: (card) => `Velg. ${card}?`,
    on: "Stemmen er på.",
    unknown: "Ukjent kort",
    clean: "Alle kortene er med, én gang.",
    notClean: "Noe er galt med stokken. Les listen.",
    enrolled: "Registreringen er ferdig.",
    notEnrolled: "Registreringen er stoppet. Noen kort gjenstår.",
  },
  voice: {
    missing:
      "Stemmen trenger espeak-ng, som ikke er installert. Kjør sudo apt install espeak-ng, eller sett voice.enabled = false. Alt annet virker.",
    failed: (cause) =>
      `Stemmen virker ikke (${cause}). Prøv høyttaleren med espeak-ng hei, og sjekk at brukeren er i gruppen audio. Alt annet virker.`,
    notInBrowser:
      "Denne nettleseren kan ikke snakke. Installer en norsk stemme, eller bruk en annen nettleser.",
  },
};
