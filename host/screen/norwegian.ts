import type { Reason } from "../rules/reasons.js";
import type { Phrases } from "./phrases.js";

const hands = { player: "Spiller", banker: "Bank", right: "Høyre", left: "Venstre" };

const BANKER_ROWS = [
  "0-2 trekker alltid",
  "0-2 trekker alltid",
  "0-2 trekker alltid",
  "3 trekker mot alt unntatt 8",
  "4 trekker mot 2-7",
  "5 trekker mot 4-7",
  "6 trekker mot 6-7",
  "7 står alltid",
];

function reason(why: Reason): string {
  if (why.rule === "natural") return `${hands[why.hand]} har naturlig ${why.total}: ingen trekker.`;
  const does = `${why.draws ? "trekker" : "står"} på ${why.total}`;
  const row = why.draws ? "0-5 trekker" : "6-7 står";
  if (why.rule === "player") return `Spiller ${does}: ${row}.`;
  if (why.third === null) return `Bank ${does}: når Spiller står, gjelder ${row}.`;
  return `Bank ${does} mot et tredje kort verdt ${why.third}: ${BANKER_ROWS[why.total]}.`;
}

export const NORWEGIAN: Phrases = {
  hands,
  buttons: {
    draw: "TREKK",
    stand: "STÅ",
    ok: "OK",
    undo: "ANGRE",
    new: "NY",
    "long-undo": "Hold ANGRE",
    "long-new": "Hold NY",
  },
  actions: { deal: "NESTE", draw: "TREKK", stand: "STÅ", choose: "VELG", wins: "VANT", tie: "LIKT" },

  lcd: {
    hints: {
      use: ["bruk"],
      shuffled: ["stokket", "sko"],
      ignore: ["overse"],
      burn: ["brenn", "kast"],
      keep: ["bruk", "ta"],
      back: ["tilbake", "fjern"],
      redo: ["om igjen", "ta om"],
      clear: ["neste runde"],
      skip: ["hopp over"],
      yes: ["ja"],
      no: ["nei"],
      next: ["neste"],
      do: ["velg"],
      exit: ["lukk"],
    },
    menu: {
      cut: ["Kuttkort"],
      burn: ["Brenn siste kort", "Brenn kort"],
      void: ["Annuller runden", "Annuller"],
      redo: ["Runden om igjen", "Om igjen"],
      new: ["Ny sko"],
    },
    menuTitle: "Meny",
    askNew: ["Starte en ny sko?", "Ny sko?"],
    cardTo: (hand) => [`Kort til ${hand}`],
    wins: (hand, high, low) => [
      `${hand} VINNER ${high} mot ${low}`,
      `${hand} VINNER ${high}-${low}`,
      `${hand} VINNER`,
    ],
    tie: (total) => [`UAVGJORT på ${total}`],
    counts: (shoe, coup) => [`Sko ${shoe}  Runde ${coup}`, `Runde ${coup}`],
    burn: (owed) => (owed === "turn" ? ["BRENN: snu ett kort", "BRENN: snu ett"] : [`BRENN ${owed} til`]),
    burned: (card) => [`Brente ${card}`],
    overdraw: (cards) => [`Kort for mye: ${cards}`, `For mye: ${cards}`],
    extrasBurned: (cards) => [[`${cards} ble brent`], ["Bruk: ANGRE, TREKK", "ANGRE, så TREKK"]],
    impossible: (cards) => [`${cards} er alt gitt`, `${cards} igjen?`],
    underdraw: (hand) => [
      [`${hand} mangler kort`, `${hand} mangler`],
      ["Gi det, eller ANGRE", "Gi, eller ANGRE"],
    ],
    unknown: (code) => [
      [`Ukjent kort ${code}`, `Ukjent ${code}`, "Ukjent kort"],
      ["Les kortet på nytt", "Les det på nytt"],
    ],
    repaired: {
      undo: (card) => [`Tok tilbake ${card}`],
      burn: (card) => [`Brente ${card}`],
      redo: () => ["Les kortene på nytt", "Les dem på nytt"],
      void: () => ["Runden er annullert", "Runde annullert"],
    },
    cutTakenBack: ["Kuttkortet er angret", "Kuttkort angret"],
    notices: {
      "garbled-read": [["Lesefeil"], ["Les kortet på nytt", "Les det på nytt"]],
      "check-cards": [["Sjekk kortene"]],
      reminder: [["Et kort mangler"], ["Gi det, eller ANGRE", "Gi, eller ANGRE"]],
      "journal-damaged": [["Loggen var skadet", "Skadet logg"], ["Ny logg startet"]],
      "nothing-to-repair": [["Ingenting å rette", "Intet å rette"]],
      "new-shoe": [["Ny sko"]],
      "cut-card": [["Kuttkort"]],
      "settings-changed": [["Nytt oppsett"], ["Sko lukket: stokk", "Stokk på nytt"]],
      "replays-differently": [["Nye regler"], ["Sko lukket: stokk", "Stokk på nytt"]],
    },
    endings: {
      "one-more": [["Kutt: en runde til", "En runde til"]],
      last: [["SISTE RUNDE"]],
      shuffle: [["Sko ferdig: STOKK", "Skoen er ferdig"], ["STOKK"]],
    },
    troubles: {
      "reader-offline": [["LESER FRAKOBLET"], ["Sjekk kabelen"]],
      "panel-offline": [["PANEL FRAKOBLET"], ["Sjekk kabelen"]],
      "not-logging": [["LOGGER IKKE: disk", "LOGGER IKKE"], ["Sjekk disken"]],
    },
    stopped: ["Sabot har stoppet", "Sabot stoppet"],
  },

  say: {
    reason,
    dealOrder: "To kort til hver, annenhver gang: Spiller, Bank, Spiller, Bank.",
    cardTo: (hand) => `Kort til ${hand}.`,
    wins: (hand, high, low) => `${hand} vinner, ${high} mot ${low}.`,
    tie: (total) => `Uavgjort på ${total}.`,
    coup: (shoe, coup) => `Sko ${shoe}, runde ${coup}`,
    cardsLeft: (count) => `${count} kort igjen`,
    burn: (owed) =>
      owed === "turn" ? "Snu ett kort, og brenn like mange som verdien." : `Brenn ${owed} til.`,
    burned: (card, left) => `Brente ${card}; ${left} igjen å brenne.`,
    overdraw: (cards) =>
      `Kort for mye: ${cards} kom etter at runden var over, og resultatet står. OK brenner det; TREKK åpner neste runde med det.`,
    impossible: (cards) =>
      `${cards} kan ikke være igjen i denne skoen, og ble ikke gitt til noen. Gi videre for å overse det; OK godtar det; NY hvis du har stokket.`,
    underdraw: (hand) => `Kort for lite: ${hand} skal ha ett til. Gi det, eller ta ett tilbake med ANGRE.`,
    unknown: (code) => `«${code}» er ikke et av bordets kort. Ingenting er endret: les kortet på nytt.`,
    extrasBurned: (cards) =>
      `${cards} kom for tidlig og er brent. ANGRE og så TREKK åpner runden med det i stedet.`,
    retracted: "Det siste resultatet er trukket tilbake.",
    repaired: {
      undo: (card) => `Tok tilbake ${card}.`,
      burn: (card) => `Brente ${card}.`,
      redo: () => "Runden er nullstilt: les kortene på nytt, i rekkefølge.",
      void: () => "Runden er annullert.",
    },
    cutTakenBack: "Tok tilbake kuttkortet.",
    notices: {
      "garbled-read":
        "Leseren sendte en uleselig kode. Ingenting er endret: les kortet på nytt. Skjer det ofte, sjekk reader.baud.",
      "check-cards":
        "Sjekk at kortene som vises, er de som ligger på bordet. Hvis ikke: OMIGJEN, og les dem på nytt.",
      reminder: "Runden er ikke over: et kort mangler.",
      "journal-damaged": "Loggen var skadet. Den er lagt til side, og en ny er startet.",
      "nothing-to-repair": "Det er ingenting å rette: bare den åpne runden eller den siste kan rettes.",
      "new-shoe": "Ny sko.",
      "cut-card": "Kuttkortet er ute.",
      "settings-changed":
        "Spillet eller antall kortstokker er endret, så den åpne skoen er lukket. Stokk og gi.",
      "replays-differently":
        "Den åpne skoen gir ikke lenger de loggede resultatene, så den er lukket. Stokk og gi; `sabot verify` viser detaljene.",
    },
    endings: {
      "one-more": "Det kommer én runde etter denne.",
      last: "Siste runde i skoen.",
      shuffle: "Skoen er ferdig: stokk. Neste kort starter en ny sko.",
    },
    device: (device, online) =>
      `${device === "reader" ? "Leseren" : "Panelet"} er ${online ? "tilkoblet" : "frakoblet"}.`,
    logging: (logging) =>
      logging ? "Logger igjen." : "Logger ikke. Spillet fortsetter, og skrives når disken er tilbake.",
    correct: "Riktig gitt.",
    wrong: (code, hand) =>
      code === "overdraw"
        ? `Kort for mye: ${hand} har fått ett for mye.`
        : `Kort for lite: ${hand} skal ha ett til.`,
  },

  terminal: {
    alert: "VARSEL",
    virtual: "virtuelt bord",
    keyboard: "tastatur",
    tooSmall: "Gjør terminalen større: 80 x 24.",
    typeHere: [
      "Skriv kort (AS, 10h, hjerter dame), så Enter. Q avslutter.",
      "Kommandoer: OK ANGRE OMIGJEN BRENN ANNULLER KUTT NY TREKK STÅ",
    ],
    keys: { card: "kort", auto: "automatisk", redo: "OMIGJEN", menu: "meny", quit: "avslutt" },
  },
};
