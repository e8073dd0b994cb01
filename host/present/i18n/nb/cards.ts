import { rankOf, suitOf } from "../../../core/rules/card.js";
import type { Meaning } from "../../../core/tags/tags.js";
import { formatCount } from "../../numbers.js";
import type { Catalogue } from "../catalogue.js";
import { countCommands } from "./dealing/count.js";

const ranks = {
  A: "ess",
  2: "to",
  3: "tre",
  4: "fire",
  5: "fem",
  6: "seks",
  7: "sju",
  8: "åtte",
  9: "ni",
  T: "ti",
  J: "knekt",
  Q: "dame",
  K: "konge",
};
const suits = { S: "spar", H: "hjerter", D: "ruter", C: "kløver" };

export const cardNames: Catalogue["cardNames"] = {
  ranks,
  suits,
  name: (card) => {
    const [rank, suit] = [ranks[rankOf(card)], suitOf(card)];
    return suit ? `${suits[suit]} ${rank}` : rank;
  },
};

export function countDecks(decks: number): string {
  return formatCount(decks, { one: "kortstokk", other: "kortstokker" }, "nb");
}

export function nameMeaning(meaning: Meaning): string {
  if ("card" in meaning) {
    const deck = meaning.deck === "any" ? "alle kortstokker" : `kortstokk ${meaning.deck}`;
    return `${cardNames.name(meaning.card)} i ${deck}`;
  }
  return meaning.command === "cut"
    ? "kuttkortet"
    : `kommandoen ${cards.paper.commands[meaning.command].name}`;
}

export const cards: Catalogue["cards"] = {
  deck: (deck) => (deck === "any" ? "Alle" : `Stokk ${deck}`),
  suits: { S: "Spar", H: "Hjerter", D: "Ruter", C: "Kløver" },
  offer: (decks) => [
    `Bruke ${formatCount(decks, { one: "stokk", other: "stokker" }, "nb")}?`,
    `${decks} stokker?`,
  ],
  lcd: {
    enrol: "Registrer",
    pass: (what) => [`Les ${what}`],
    again: ["Les det en gang til", "En gang til"],
    find: ["Les det gamle kortet", "Les gammelt kort"],
    check: (count) => [`Kortsjekk: ${count}`],
  },
  say: {
    next: (meaning) => `Les brikken for ${nameMeaning(meaning)}.`,
    again: "Les det en gang til, så bordet er sikkert på at brikken ble lest riktig.",
    find: "Les det skadede kortet, så bordet vet hvilket det er.",
    check: (count) => (count === 0 ? "Les alle kortene. OK avslutter sjekken." : `${count} så langt.`),
    offer: (decks) => `Skal bordet spille med ${countDecks(decks)}?`,
  },
  paper: {
    cutCard: "kuttkort",
    title: "Sabot: giverens kommandoer",
    countsTitle: "Sabot: hvor mange kort ligger på duken?",
    commands: {
      ...countCommands,
      cut: { name: "KUTT", does: "Kuttkortet er ute" },
      new: { name: "NY", does: "Start en ny sko" },
      ok: { name: "OK", does: "Avslutt runden, eller godta" },
      undo: { name: "ANGRE", does: "Ta tilbake siste kort" },
      redo: { name: "OMIGJEN", does: "Nullstill runden, og les kortene på nytt" },
      burn: { name: "BRENN", does: "Kast siste kort" },
      void: { name: "ANNULLER", does: "Annuller runden" },
      draw: { name: "TREKK", does: "Bruk det ekstra kortet i neste runde" },
      stand: { name: "STÅ", does: "Hopp over resten av brenningen" },
    },
  },
};
