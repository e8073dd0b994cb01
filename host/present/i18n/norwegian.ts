import type { Reason } from "../../core/rules/reasons.js";
import { NORWEGIAN_CARDS } from "./norwegian-cards.js";
import { NORWEGIAN_NOTICES } from "./norwegian-notices.js";
import type { Phrases } from "./types.js";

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
  language: "nb",
  notices: NORWEGIAN_NOTICES,
  cards: NORWEGIAN_CARDS,
  buttons: {
    draw: "TREKK",
    stand: "STÅ",
    ok: "OK",
    undo: "ANGRE",
    new: "NY",
    "long-undo": "Hold ANGRE",
    "long-new": "Hold NY",
  },
  actions: {
    deal: "NESTE",
    draw: "TREKK",
    stand: "STÅ",
    choose: "VELG",
    natural: "NAT",
    wins: "VANT",
    loses: "TAPTE",
    tie: "LIKT",
  },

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
      pass: ["hopp over", "hopp"],
      done: ["ferdig"],
      choose: ["velg kort", "velg"],
      card: ["kort", "+"],
      "no-card": ["nei", "-"],
      turn: ["snu kortene"],
      allow: ["godta", "ja"],
      void: ["stryk"],
    },
    menu: {
      cut: ["Kuttkort"],
      burn: ["Brenn siste kort", "Brenn kort"],
      void: ["Annuller runden", "Annuller"],
      redo: ["Runden om igjen", "Om igjen"],
      new: ["Ny sko"],
      train: ["Trening"],
      "shut-down": ["Slå av"],
      pages: ["Adresse og PIN", "Adresse, PIN"],
      replace: ["Bytt ut et kort", "Bytt kort"],
      check: ["Sjekk kortstokk", "Kortsjekk"],
      enrol: ["Registrer stokk", "Registrer"],
      commands: ["Kommandobrikker", "Kommandoer"],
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
    impossible: (cards) => [`${cards} er alt gitt`, `${cards} igjen?`],
    underdraw: (hand) => [
      [`${hand} mangler kort`, `${hand} mangler`],
      ["Gi det, eller ANGRE", "Gi, eller ANGRE"],
    ],
    choose: (hand) => [`${hand}: TREKK/STÅ?`, `${hand}: kort?`],
    early: (hand) => [`${hand} må velge`],
    breach: (hand, { total, drew }) => [
      `${hand} ${drew ? "trakk" : "stod"} på ${total}`,
      `${hand[0]} ${drew ? "trakk" : "stod"} på ${total}`,
    ],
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
    blind: [["Ingen veiledning"], ["Følg skoen"]],
    noBank: ["Ingen har banken"],
    askShutDown: ["Slå av Pi-en?"],
    shutDown: [["Slår av"], ["Bryt strømmen om 20s", "Vent i 20 s"]],
    silent: ["INGEN KONTAKT", "Sjekk Pi-en"],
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
    choose: (hand) => `${hand}: kort eller stå?`,
    natural: (hand) => `${hand} har naturlig.`,
    turn: "Snu kortene med OK.",
    early: (hand) =>
      `${hand} har ikke valgt ennå. Kortet venter, og går til neste hånd som trekker. ANGRE legger det tilbake.`,
    breach: (hand, { total, drew }) => `${hand} ${drew ? "trakk" : "stod"} på ${total}, mot husets regel.`,
    irregular: (breaches, cards) =>
      `${[...breaches, ...(cards ? [`${cards} kan ikke ha vært igjen i denne skoen.`] : [])].join(" ")} OK lar runden stå; ANNULLER stryker den.`,
    advice: (against, draw, stand) =>
      `Slår ${against}: ${draw.replace(".", ",")} % ved å trekke, ${stand.replace(".", ",")} % ved å stå.`,
    assumption:
      "Dette forutsetter at den andre hånden spiller som i punto banco, og teller bare kortene du har sett.",
    betting: (open, bettors, guests) =>
      `Det er ${open ? "åpent" : "stengt"} for innsatser: ${bettors} av ${guests} har satset.`,
    pages: (link, pin) => `Sider: ${link}  PIN ${pin}`,
    retracted: "Det siste resultatet er trukket tilbake.",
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
