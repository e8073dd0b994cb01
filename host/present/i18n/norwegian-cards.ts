import { cardName } from "../../core/rules/card-names.js";
import type { Meaning } from "../../core/tags/tags.js";
import type { CardPhrases } from "./types.js";

export function nameMeaning(meaning: Meaning): string {
  if ("card" in meaning) return `${cardName(meaning.card, "nb")} i kortstokk ${meaning.deck}`;
  return meaning.command === "cut"
    ? "kuttkortet"
    : `kommandoen ${NORWEGIAN_CARDS.paper.commands[meaning.command][0]}`;
}

export const NORWEGIAN_CARDS: CardPhrases = {
  deck: (deck) => `Stokk ${deck}`,
  suits: { S: "Spar", H: "Hjerter", D: "Ruter", C: "Kløver" },
  offer: (decks) => [`Bruke ${decks} ${decks === 1 ? "stokk" : "stokker"}?`, `${decks} stokker?`],
  lcd: {
    enrol: "Registrer",
    pass: (what) => [`Les ${what}`],
    again: ["Les det en gang til", "En gang til"],
    find: ["Les det gamle kortet", "Les gammelt kort"],
    check: (count) => [`Kortsjekk: ${count}`],
  },
  say: {
    next: (meaning) => `Les brikken for ${nameMeaning(meaning)}.`,
    again: "Les det en gang til, for å være sikker på at det ikke var støy.",
    find: "Les det skadede kortet, så bordet vet hvilket det er.",
    check: (count) => (count === 0 ? "Les alle kortene, og si så OK." : `${count} så langt.`),
    offer: (decks) => `Skal bordet spille med ${decks} ${decks === 1 ? "kortstokk" : "kortstokker"}?`,
  },
  paper: {
    cutCard: "kuttkort",
    title: "Sabot: giverens kommandoer",
    commands: {
      cut: ["KUTT", "Kuttkortet er ute"],
      new: ["NY", "Start en ny sko"],
      ok: ["OK", "Avslutt runden, eller godta"],
      undo: ["ANGRE", "Ta tilbake siste kort"],
      redo: ["OMIGJEN", "Nullstill runden, og les kortene på nytt"],
      burn: ["BRENN", "Kast siste kort"],
      void: ["ANNULLER", "Stryk runden"],
      draw: ["TREKK", "Bruk kortet for mye i neste runde"],
      stand: ["STÅ", "Hopp over resten av brenningen"],
    },
  },
};
