import type { Reason } from "../../../core/rules/reasons.js";
import type { Catalogue } from "../catalogue.js";

export const hands: Catalogue["hands"] = {
  player: "Spiller",
  banker: "Bank",
  right: "Høyre",
  left: "Venstre",
};

const PLACES = ["første", "andre", "tredje"];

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
  if (why.third === null) return `Bank ${does}: når Spiller står, er regelen at ${row}.`;
  return `Bank ${does} mot et tredje kort verdt ${why.third}: ${BANKER_ROWS[why.total]}.`;
}

export const buttons: Catalogue["buttons"] = {
  draw: "TREKK",
  stand: "STÅ",
  ok: "OK",
  undo: "ANGRE",
  new: "NY",
  "long-undo": "Hold ANGRE",
  "long-draw": "Hold TREKK",
  "long-new": "Hold NY",
};

export const actions: Catalogue["actions"] = {
  draw: "TREKK",
  stand: "STÅ",
  choose: "VELG",
  natural: "NAT",
  wins: "VANT",
  loses: "TAPTE",
  tie: "LIKT",
};

export const say: Catalogue["say"] = {
  reason,
  slips: {
    unread: (count, hand) =>
      count === 1
        ? `${hand ? `Kortet til ${hand}` : "Et kort"} kom ut av skoen og ble ikke lest. Før det forbi leseren for hånd, eller trykk på det på giverens side. Hvis det ikke kom noe kort, trykk ANGRE.`
        : `${count} kort kom ut av skoen og ble ikke lest. Før dem forbi leseren for hånd, i rekkefølge${hand ? `, med kortet til ${hand} først` : ""}. Var det første en falsk alarm, trykk ANGRE.`,
    passUnread: "Før det uleste kortet forbi igjen.",
    inDoubt: "Det er tvil om et kort.",
    together: (cards, hand) =>
      `${cards} kom samtidig, så rekkefølgen er ukjent. Før dem forbi ett om gangen, slik de ble gitt${hand ? `, med kortet til ${hand} først` : ""}. Hvis det ikke kom noe kort, trykk ANGRE.`,
    stray: (cards) => `Sensoren så ikke ${cards} komme ut av skoen.`,
    impossible: (cards) => `Allerede gitt: ${cards}.`,
    useOrDealOn: "Trykk OK for å bruke det som ble lest. Fortsett å gi for å overse det.",
    whichCard:
      "Et kort kom ut av skoen. Er det dette, trykk OK. Er det et annet, trykk ANGRE og før det forbi.",
    shuffled: "Hvis du har stokket, trykk NY.",
    waiting: (count) => `${count === 1 ? "Ett" : count} senere kort venter til dette er avklart.`,
    setAside: (cards) =>
      `${cards} ble lagt til side, og er ikke i noen hånd. Hvis du ga det, trykk OMIGJEN og før rundens kort forbi på nytt. Hvis du har stokket, trykk NY først.`,
    gap: (at) =>
      `Les kortet som manglet, så blir det kort ${at} i runden. Vil du flytte luken, les kortet som kom etter det, eller trykk TREKK eller STÅ.`,
  },
  count: {
    question: "Hvor mange kort ligger på duken?",
    unchecked: "Ikke kontrollert ennå",
    extra: (cards) =>
      `${cards} kom da ingen hånd skulle ha kort. Tell det som ligger på duken, også et ekstra kort der.`,
    differs: (counted) =>
      `Du telte ${counted} kort, og bordet leste et annet antall. La kortene ligge der de er.`,
    shoeDiffers: (counted) =>
      `Du telte ${counted} kort, og skoen meldte et annet antall. Trykk OK for å telle på nytt, eller gi ANNULLER.`,
    pass: (hand, card) => `Les ${PLACES[card - 1]} kort til ${hand} på nytt.`,
    orAgain: "Telte du feil, trykk OK. Ligger et kort på feil hånd, er runden feilgitt: gi ANNULLER.",
    orNone: "Ligger det ikke noe kort der, trykk ANGRE.",
    misdealt:
      "Feilgitt: kortene ligger ikke slik reglene gir dem. Gi ANNULLER, så går innsatsene tilbake, og rydd duken. Trykk OK hvis du telte feil, eller kan ta bort et kort som ikke hører til noen hånd.",
    orSwept: "Har du ryddet bort den runden, så gi ANNULLER.",
    dealtOn:
      "Dette er kortene til neste runde. Forrige runde ble ryddet bort uten telling, og kan ikke kontrolleres. Gi ANNULLER, som gir innsatsene tilbake, og rydd duken.",
  },
  dealOrder: "To kort til hver, annenhver gang: Spiller, Bank, Spiller, Bank.",
  opening: (hand, card, of) => `Åpningskort ${card} av ${of}: ${hand}.`,
  cardTo: (hand) => `Kort til ${hand}.`,
  wins: (hand, high, low) => `${hand} vinner, ${high} mot ${low}.`,
  tie: (total) => `Uavgjort på ${total}.`,
  coup: (shoe, coup) => `Sko ${shoe}, runde ${coup}`,
  cardsLeft: (count) => `${count} kort igjen`,
  burn: (owed) => (owed === "turn" ? "Snu ett kort, og brenn like mange som verdien." : `Brenn ${owed} til.`),
  burned: (card, left) => `Brente ${card}; ${left} igjen å brenne.`,
  overdraw: (cards, canReuse) =>
    `Kort for mye: ${cards} kom etter at runden var over, og resultatet står. Trykk OK for å brenne det${canReuse ? ", eller TREKK for å bruke det i neste runde" : ""}.`,
  underdraw: (hand) => `Kort for lite: ${hand} skal ha ett til. Gi det, eller ta ett tilbake med ANGRE.`,
  choose: (hand) => `${hand}: kort eller stå?`,
  natural: (hand) => `${hand} har naturlig.`,
  turn: "Snu kortene med OK.",
  early: (hand) =>
    `${hand} har ikke valgt ennå. Kortet venter, og går til neste hånd som trekker. ANGRE legger det tilbake.`,
  breach: (hand, { total, drew }) => `${hand} ${drew ? "trakk" : "stod"} på ${total}, mot husets regel.`,
  irregular: (breaches, cards) =>
    `${[...breaches, ...(cards ? [`${cards} var allerede gitt.`] : [])].join(" ")} Trykk OK for å godta runden, eller ANNULLER for å stryke den.`,
  advice: (against, draw, stand) =>
    `Slår ${against}: ${draw.replace(".", ",")} % ved å trekke, ${stand.replace(".", ",")} % ved å stå.`,
  assumption:
    "Dette forutsetter at banken spiller som i punto banco, og at en spiller med fritt valg kan gjøre begge deler. Det teller bare kortene du har sett.",
  betting: (open, bettors, guests) =>
    `Det er ${open ? "åpent" : "stengt"} for innsatser: ${bettors} av ${guests} har satset.`,
  pages: (link, pin) => `Sider: ${link}  PIN ${pin}`,
  retracted: "Et resultat er tatt tilbake.",
  endings: {
    "one-more": "Det kommer én runde etter denne.",
    last: "Siste runde i skoen.",
    shuffle: "Skoen er ferdig: stokk. Neste kort starter en ny sko.",
  },
  device: (device, online) =>
    `${{ reader: "Leseren", panel: "Panelet", sensor: "Sensoren", camera: "Kameraet", broker: "Megleren" }[device]} er ${online ? "tilkoblet" : "frakoblet"}.`,
  logging: (logging) =>
    logging ? "Logger igjen." : "Logger ikke. Du kan fortsette å gi. Rundene lagres når disken virker igjen.",
  correct: "Riktig gitt.",
  wrong: (code, hand) =>
    code === "overdraw"
      ? `Kort for mye: ${hand} har fått ett for mye.`
      : `Kort for lite: ${hand} skal ha ett til.`,
};

export const terminal: Catalogue["terminal"] = {
  alert: "VARSEL",
  virtual: "virtuelt bord",
  keyboard: "tastatur",
  tooSmall: "Gjør terminalen større: 80 x 24.",
  cardsOrTag: "Hvis du mente kort, skriv ett på hver linje. Til sammen ligner de koden til en brikke.",
  howToType: "Skriv et kort som 7h, 10s eller ac, eller en kommando som angre.",
  typeHere: [
    "Skriv kort (AS, 10h, hjerter dame), så Enter. Q avslutter.",
    "Kommandoer: OK ANGRE OMIGJEN BRENN ANNULLER KUTT NY TREKK STÅ",
  ],
  keys: {
    card: "kort",
    auto: "automatisk",
    miss: "ulest kort",
    passAgain: "les det",
    count: "antall",
    redo: "OMIGJEN",
    menu: "meny",
    quit: "avslutt",
  },
};
