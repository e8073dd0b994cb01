import type { Catalogue } from "../catalogue.js";

export const setup: Catalogue["setup"] = {
  lookingAt: (ports) => `Undersøker ${ports}`,
  found: (device, port) => `Fant ${device} på ${port}`,
  devices: {
    line: "en strekkodeleser eller en annen tekstleser",
    hid: "en leser som virker som et tastatur",
    pn532: "en PN532-brikkeleser",
    em4100: "en brikkeleser for 125 kHz",
    "angel-eye": "en Angel Eye-sko",
    shoe: "Sabots egen sko",
    firmata: "et Firmata-panel",
  },
  noPort: "Ingen leser er koblet til.",
  passCard:
    "Før et kort med etikett eller brikke forbi leseren, én gang i sekundet, til Sabot finner leseren.",
  listenAgain: "Ingenting ble lest. Lytte en gang til?",
  passMore: "Les tre kort, ett om gangen, så Sabot ser hva leseren sender.",
  haveAce:
    "Skannerens tastaturoppsett er ennå ukjent. Legg fra deg de andre kortene. Har du et ess i hånden?",
  passAce: "Les esset.",
  layoutIs: (layout) => `Skannerens tastaturoppsett leses som "${layout}".`,
  layoutUnknown: 'Ess og damer godtas ikke før reader.layout er satt til "us", "de" eller "fr".',
  noReader: "Fant ingen leser. Hvor kommer kortene fra?",
  sources: {
    virtual: "En virtuell sko",
    none: "Giverens side",
    keyboard: "Tastaturet",
    camera: "Et kamera over duken",
  },

  keepPanel: "Panelet ble ikke funnet. Skal du koble det til igjen?",
  onHeader: "Er et panel koblet til pinnene på Pi-en?",
  whichLcd: "Hvilken LCD har panelet?",
  noLcd: "Ingen",
  tryPanel: "Prøve lampene og knappene?",
  tryAnyway: "Prøve delene likevel?",
  seesLcd: "Står det Sabot på LCD-en?",
  lcdCure: (address) =>
    `Vri på kontrastskruen, og sjekk ledningene og at adressen er ${address} (panel.lcd_address).`,
  lamps: {
    player_draw: "SPILLER TREKK",
    player_stand: "SPILLER STÅ",
    banker_draw: "BANK TREKK",
    banker_stand: "BANK STÅ",
    alert: "VARSEL",
  },
  seesLamp: (lamp) => `Lyser lampen ${lamp}, og ingen andre?`,
  lampCure: (lamp, pin) => `Sjekk at ${lamp} står på ${pin}, med det lange beinet mot den pinnen.`,
  heardBuzzer: "Pep det to ganger?",
  buzzerCure: (pin) => `Sjekk at summeren er av den aktive typen, og står på ${pin}.`,
  press: (button) => `Trykk ${button}`,
  otherPress: (button) => `Det var ${button}.`,
  noPress: "Det kom ikke noe trykk.",
  buttonCure: (button, pin) => `Sjekk at ${button} står mellom ${pin} og jord.`,
  panelTried: "Testen av panelet er ferdig.",

  sensor: {
    hasOne: "Har skoen en kortsensor?",
    sources: { none: "Nei", pin: "Ja, koblet til en pinne", reader: "Ja, og leseren sender SENSED" },
    isUncovered: "Ta bort kort som ligger på sensoren. Er den fri?",
    coverIt: "Dekk nå sensoren med et kort.",
    works: { low: "Sensoren virker, og er aktiv lav.", high: "Sensoren virker, og er aktiv høy." },
    noChange: (pin) =>
      `${pin} endret seg ikke. Sjekk at sensorens DO er koblet dit, og vri på sensorens justeringsskrue.`,
    tryAgain: "Prøve sensoren igjen?",
    doWithout: "Gi kort uten sensoren inntil videre?",
  },

  count:
    "En leser kan gå glipp av et kort uten å vite det. Derfor spør Sabot etter hver runde hvor mange kort som ligger på duken. Svar med én knapp, ett trykk eller et utskrevet tellekort. Med en kortsensor slipper du å telle.",
  noCount:
    "Sensoren kontrollerer hver runde. Sabot ber deg bare telle kortene hvis den og leseren er uenige.",
  decks: "Hvor mange kortstokker er det i skoen?",
  shuffling: "Når stokker du?",
  shuffles: {
    announced: "Når bordet sier det. Stokker jeg tidligere, trykker jeg NY.",
    "any-time": "Når som helst mellom rundene, uten å si fra til bordet",
  },
  decksCure: "Oppgi et tall fra 1 til 12.",
  language: "Hvilket språk snakker bordet?",
  network: "Kan mobiler og en TV på nettverket ditt åpne sidene?",
  pin: "Hvilken PIN skal giveren ha?",
  pinCure: "Oppgi 4 til 8 sifre.",

  page: {
    needed: "Dette bordet er ikke satt opp ennå.",
    running: "Oppsettet pågår, så ingen kort blir lest.",
    open: "Åpne oppsettet",
    intro:
      "Koble til kamera, leser eller lampepanel, hvis du har det. Så finner Sabot dem. Ellers trykker du inn kortene.",
    begin: "Begynn",
    redo: "Sett opp på nytt",
    redoHint:
      "Sett opp på nytt for å legge til kamera, leser eller panel. Bordet leser ingen kort imens. En påbegynt runde beholdes, men en økt eller en registrering avsluttes.",
    working: "Et øyeblikk …",
    yes: "Ja",
    no: "Nei",
    next: "Neste",
    choose: "Trykk på ett av svarene.",
    again: "Let på nytt",
    keep: "Samme leser som før",
    cancel: "Avbryt oppsettet",
    stopping: "Stopper …",
    saved: "Innstillingene er lagret, og bordet er i gang.",
    unchanged: "Oppsettet er avsluttet, og ingenting ble endret.",
    cards: "Kortene dine",
    labelsTitle: "Strekkodeetiketter",
    labels:
      "En strekkodeleser leser etiketter. Skriv dem ut i faktisk størrelse, og fest én på hvert kort. De trenger ingen registrering.",
    labelsOn: { a4: "Etiketter på A4", letter: "Etiketter på Letter" },
    enrol:
      "Har kortene brikker, eller kom de med strekkoder, må Sabot lære dem én gang. Det kalles å registrere dem. Sorter en kortstokk, og trykk på knappen som viser det første kortet i hver farge i din rekkefølge. Før så hvert kort forbi leseren når Sabot ber om det.",
    deal: "Gå til giverens side",
  },
};
