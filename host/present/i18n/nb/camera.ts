import type { Catalogue } from "../catalogue.js";
import { message } from "../messages.js";

const parts = { clubs: "kløver", diamonds: "ruter", hearts: "hjerter", spades: "spar", back: "baksiden" };

export const camera: Catalogue["camera"] = {
  parts,
  doubts: {
    "unsure-card": (hand) =>
      message(
        `Kameraet er ikke sikkert på et kort hos ${hand}. Legg det for seg selv, eller trykk på hvilket kort det er. Er det ikke et kort, trykk ANGRE.`,
        [`${hand}: hvilket kort?`, "Hvilket kort?"],
        ["Flytt eller velg det", "Flytt eller velg"],
      ),
    "card-gone": (hand, card) =>
      message(
        `Kameraet ser ikke ${card} hos ${hand}. Legg det godt synlig der, eller ta det tilbake med ANGRE. Trykk OK for å spille ferdig runden uten kameraet.`,
        [`${hand} mangler ${card}`, `${card} er borte`],
        ["Legg det synlig"],
      ),
    "wrong-hand": (hand, card) =>
      message(
        `${card} ligger hos ${hand}, som ikke skulle ha kort. Flytt det til riktig hånd, eller annuller runden.`,
        [`${card}: feil hånd`],
        ["Flytt det"],
      ),
    "third-unknown": (hand) =>
      message(
        `Kortene til ${hand} kom samtidig, så kameraet vet ikke hvilket som er det tredje. Trykk på det, eller løft det bort og legg det ned igjen.`,
        ["Hvilket kom sist?", "Hva kom sist?"],
        ["Legg det på nytt"],
      ),
    "extra-card": (hand, card) =>
      message(
        `${card} kom til ${hand} før forrige runde var ryddet bort. Resultatet står. Rydd duken.`,
        [`Ekstra kort: ${card}`],
        ["Rydd duken"],
      ),
    "felt-differs": (hand, card) =>
      message(
        `${card} ligger hos ${hand}, men leseren ga det ikke til ${hand}. Legg kortene slik skjermen viser, eller annuller runden.`,
        [`Sjekk ${card}`],
        ["Sjekk hendene"],
      ),
  },
  asTheyLie: "Trykk OK for å godta kortene slik de ligger.",
  turnOver: "Snu kortene.",
  checking: "Kameraet sjekker duken.",

  noFfmpeg: "Kameraet trenger ffmpeg. Installer det med: sudo apt install ffmpeg",
  noPicture: (path) => `${path} er ikke en fil. Oppgi et bilde, for eksempel JPEG eller PNG.`,
  notPicture: (path) => `${path} er ikke et bilde som ffmpeg kan lese. Lagre det som JPEG eller PNG.`,
  tooLarge: (path, megapixels, megabytes) =>
    `${path} er for stort. Et bilde kan ha ${megapixels} megapiksler og ${megabytes} MB. Lagre en mindre kopi.`,
  notSaved: (cause) => `De innlærte kortene kunne ikke skrives: ${cause}. Sjekk datamappen og disken.`,
  teachAgain: "Ingen hel kopi er igjen, så lær inn den delen av kortstokken på nytt.",

  troubles: {
    unplugged: (source) => `${source} er koblet fra, eller finnes ikke. Koble til kameraet.`,
    refused: (source) =>
      `Denne brukeren får ikke åpne ${source}. Kjør \`sudo usermod -aG video $USER\`, og logg inn på nytt.`,
    unreadable: (source) =>
      `${source} gir ingen video. Sjekk at kameraet er på, at adressen og passordet stemmer, og at ikke noe annet bruker det.`,
    ended: (source) => `Videoen ${source} er slutt.`,
    stopped: () => "Kameraets prosess har stoppet, og startes på nytt.",
    frozen: () => "Kamerabildet har frosset. Varer det ved, koble kameraet fra og til igjen.",
    dark: () => "Kamerabildet er mørkt. Slå på lyset, eller ta bort det som dekker linsen.",
    covered: () => "Noe dekker for kameraet. Ta bort det som står foran.",
    moved: () => "Kameraet er flyttet. Sett det tilbake, eller rydd duken og sjekk feltene på kamerasiden.",
    unmarked: () => "Feltene til hendene ble merket for et annet spill. Merk dem på nytt på kamerasiden.",
    untaught: () =>
      "Kameraet har ikke lært hele kortstokken. Lær den inn på kamerasiden, eller med sabot camera teach.",
    teaching: () => "Kameraet lærer kortstokken. Trykk Ferdig på kamerasiden, og rydd duken.",
  },
  tapMeanwhile: "Imens kan du trykke inn kortene på giverens side.",

  advice: {
    noCards: "Legg noen kort fra hverandre med bildesiden opp, så sjekkes lys, fokus og størrelse.",
    good: "Lyset, fokuset og størrelsen på kortene er gode.",
    small: "Kortene er for små i bildet. Flytt kameraet nærmere.",
    dim: "Lyset er for svakt. Sett på en lampe til.",
    pale: "Kortene er knapt lysere enn duken. Bruk en mørk duk, og unngå gjenskinn fra lamper.",
    blurred: "Bildet er uskarpt. Vri på linsen, eller flytt kameraet lenger unna.",
  },

  teaching: {
    count: (found, wanted) =>
      `Bildet viser ${found} kort, og må vise ${wanted}. Legg dem fra hverandre på en mørk duk, helt synlige og uten noe annet i nærheten.`,
    colour: (place, isRed) =>
      `Kort ${place} er ikke ${isRed ? "rødt" : "svart"}. Sjekk at alle 13 er i denne fargen, og at lyset er hvitt.`,
    alike: (one, other) => `Kort ${one} og ${other} ser like ut. Legg ett av hvert, fra ess til konge.`,
    order: (place, known) =>
      `Kort ${place} har ikke samme verdi som på den plassen i ${parts[known]}. Legg kortene fra ess til konge, slik du leser en side. Ligger de slik, glem kortstokken og begynn på nytt.`,
    sameSuit: (known) =>
      `Disse kortene er lært inn som ${parts[known]}. Legg ut den andre fargen. Var det en feil, glem kortstokken og begynn på nytt.`,
    learnt: (part) => `Har lært ${parts[part]}.`,
    outdated: "Dette er en annen kortstokk, så den gamle er glemt.",
    left: (suits) => `Gjenstår: ${suits}.`,
    whole: "Hele kortstokken er lært inn.",
  },

  page: {
    none: "Dette bordet har ikke kamera. Koble til ett, og kjør oppsettet.",
    waiting: "Venter på kameraet …",
    picture: "Det kameraet ser",
    areas: "Merk feltene til hendene",
    areasHint:
      "Et kort hører til hånden som eier feltet det ligger i. Hold brukte kort og sjetonger utenfor.",
    tapCorner: (hand, isFirst) =>
      `Trykk på ${isFirst ? "ett hjørne" : "det motsatte hjørnet"} av feltet til ${hand} i bildet.`,
    overlap: "Feltene overlapper. Merk dem fra hverandre.",
    teachHint: "Innlæringen tar omtrent to minutter. Kameraet gir ingen kort imens.",
    teach: "Lær inn kortstokken",
    layOut: (part) =>
      part === "back"
        ? "Gir du med baksiden opp, legg ett kort slik, alene."
        : `Legg alle 13 i ${parts[part]} fra hverandre med bildesiden opp, i denne rekkefølgen slik bildet viser dem.`,
    learn: "Lær disse",
    check: "Sjekk at hvert kort har sitt eget navn under seg.",
    forget: "Glem kortstokken",
    unsure: "Kortet som kameraet ikke er sikkert på",
  },
  setup: {
    found: (source) => `Fant et kamera på ${source}`,
    asWitness: "Et kamera er koblet til. Skal det sjekke hver runde, så du slipper å telle?",
    address:
      "Hva er adressen til kameraet? En kamera-app på telefonen viser en, for eksempel http://192.168.1.20:8080/video.",
    addressCure: "Oppgi en adresse som begynner med http://, https:// eller rtsp://.",
    next: "Åpne så kamerasiden for å merke feltene til hendene og lære inn kortstokken.",
  },
};
