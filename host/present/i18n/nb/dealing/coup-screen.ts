import type { Catalogue } from "../../catalogue.js";

export const coupScreen: Catalogue["coupScreen"] = {
  doubleTap: "Et dobbelttrykk teller én gang. Mente du to, så trykk igjen.",
  needsSuit: "Dette bordet trenger også fargen på hvert kort, som i KS eller 10h.",
  typeRanks: "Skriv verdier (A, 7, 10, K), så Enter. Skriv AVSLUTT for å slutte.",
  otherNumber: "Annet antall",
  more: "Mer",
  sounds: "Klikk og varsler",

  seats: "Plasser",
  columns: {
    player: "Spiller",
    tie: "Likt",
    banker: "Bank",
    right: "Høyre",
    cheval: "Cheval",
    left: "Venstre",
  },
  due: {
    paid: (coup) => `Ta inn og betal, runde ${coup}`,
    "taken-back": (coup) => `Gjør om runde ${coup}`,
    corrected: (coup) => `Rett runde ${coup}`,
    void: (coup) => `Runde ${coup} er annullert`,
  },
  side: (chips) => `side ${chips}`,
  lastTime: (chips) => `${chips} sist`,
  sameAgain: "Som sist",
  andClose: "og steng",
  none: "Ingen",
  countedHint: "I kveld føres ingen innsatser. Tell sjetongene under Gjester.",

  unread: "et ulest kort",
  insertAt: (place) => `Sett inn et manglende kort som kort ${place}`,
  insertHint: "Mangler et kort? Trykk på plassen i hendene der det hører hjemme, og så på kortet.",
  whichCard: (place) => `Hvilket kort mangler? Det blir kort ${place} i runden.`,
  handsChanged: "Hendene er endret. Trykk en gang til på plassen der kortet mangler, eller på Avbryt.",
  ifInserted: "Med dette kortet:",
  staysFaceDown: "Kortene forblir skjult. Valg som kom etter dette kortet, må tas på nytt.",
  insert: "Sett inn kortet",

  askStrike: (coup) => `Annullere resultatet av runde ${coup}, og ta tilbake det som er betalt?`,
  askNew: "Starte en ny sko?",
  menuDoes: "Panelets meny",
  endLesson: "Avslutt økten",
  sensorIs: { on: "Fortsett uten kortsensoren", off: "Kortsensoren er av" },
};

export const board: Catalogue["board"] = {
  secondsToBet: "Sekunder igjen til å satse",
  backersOf: (spot) => `Innsatser på ${spot}`,
  winnersOf: (coup) => `Vinnere i runde ${coup}`,
  playersLeft: (count) => `${count} er med`,
  podium: "Seierspallen",
};
