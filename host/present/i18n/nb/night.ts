import { formatCount } from "../../numbers.js";
import type { Catalogue } from "../catalogue.js";

const coups = (count: number): string => formatCount(count, { one: "runde", other: "runder" }, "nb");

export const night: Catalogue["night"] = {
  returned: {
    void: "Runden ble annullert.",
    "taken-back": "Giveren gikk tilbake til forrige runde.",
    "new-shoe": "En ny sko ble startet.",
    rules: "Reglene for den innsatsen ble endret.",
    correction: "En tidligere runde ble rettet.",
    limit: "Den er over tapsgrensen.",
    left: "Gjesten forlot bordet.",
    "bank-changed": "Banken er endret.",
    "night-ended": "Kvelden er over.",
    "not-covered": "Banken dekket den ikke.",
    "not-repeated": "Samme innsats kunne ikke settes igjen.",
    dealer: "Giveren endret innsatsen.",
  },
  stakeBack: (chips) => `${chips} er gitt tilbake.`,
  pickBack: "Valget ditt er strøket.",
  notPlaced: (chips) => `${chips} ble ikke satset.`,
  takenBack: "tatt tilbake",
  forced: "minsteinnsatsen",

  kind: "Hva slags kveld?",
  kinds: { bets: "Innsatser", counted: "Telte stabler", tournament: "Turnering", points: "Poeng" },
  kindHints: {
    bets: "Hver innsats føres, på en mobil eller av deg. Bordet sier hva du skal ta inn og betale.",
    counted: "Spill med ekte sjetonger, uten å føre innsatser. Du teller stablene i pausen og til slutt.",
    tournament:
      "Alle starter med like mange sjetonger, og må satse minst minsteinnsatsen. Innsatsene i siste runde er hemmelige.",
    points:
      "Ingen sjetonger. Hver gjest velger Spiller, Bank eller Uavgjort, og får ett poeng for riktig valg.",
  },
  decks: "Kortstokker i skoen",
  smallestChip: "Minste sjetong",
  minimum: "Minsteinnsats",
  riseEvery: "Runder til minsteinnsatsen dobles (0 for aldri)",
  countdown: "Sekunder til å satse (0 for ubegrenset)",
  countdownHint:
    "Nedtellingen starter ved rundens første innsats. Når den er ute, stenges det for innsatser.",

  count: "Tell stablene",
  countHint: "Skriv hva hver gjest har nå. Et tomt felt beholder forrige telling.",
  endUnsaved: "Tallene du skrev, er ikke lagret. Avslutte kvelden uten dem?",
  saveCounts: "Lagre tellingen",
  countFirst: "Tell alle stablene før du avslutter kvelden. En avsluttet kveld kan ikke endres.",
  undoBuy: (chips) => `Ta tilbake innkjøpet på ${chips}`,
  newName: "Nytt navn",
  rename: "Endre navn",
  someoneElse: "Dette er en annen: la tidligere kvelder stå på det gamle navnet",

  out: "ute",
  youAreOut: (place) => `Du er ute, på ${place}. plass.`,
  watching: "Turneringen har begynt. Du kan bli med i den neste.",
  countedHint: "Sats med sjetongene på bordet. Giveren teller stablene.",
  least: (chips) => `Minst ${chips}`,
  rise: (chips, count) => `${chips} om ${coups(count)}`,
  secretBets: "Hemmelige innsatser",
  extraCoup: "Ekstrarunde",
  lastCoup: "Siste runde",
  withdrawBid: "Trekk budet",

  season: "Sesongen",
  "season-hint": "Tabellen, og alle tidligere kvelder",
  noNights: "Ingen kveld er ferdig ennå.",
  leagueHint: "Gjestene rangeres etter sjetongene de har vunnet, og så etter kveldene de har vunnet.",
  nights: "Kvelder",
  wins: "Seire",
  pastNights: "Tidligere kvelder",
  night: (number) => `Kveld ${number}`,
  coups,
  countChart: "Hver gjests stabel ved hver telling",
  damaged:
    "En oppføring fra en kveld kan ikke leses, så tabellen kan være feil. Kjør sabot verify for å finne den.",
  loading: "Leser loggen …",

  asTheGame: "Bruk spillets vanlige regel",
  setAtStart: "Satt av kommandoen som startet bordet",
  overridden: (label) =>
    `«${label}» ble satt av kommandoen som startet bordet, og kan ikke endres her. Start bordet uten det valget.`,
  rulesHint:
    "En innsats gis tilbake bare hvis du endrer grensene eller utbetalingen for den. Endrer du spillet eller antall kortstokker, starter en ny sko.",
  notSettled:
    "Ingen sjetonger flyttes når du retter denne runden: kvelden er avsluttet, eller runden hadde ingen innsatser.",
};
