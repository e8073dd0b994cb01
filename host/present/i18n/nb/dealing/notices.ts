import { firstAndCount, sayCard, sayCards } from "../../../cards/card-lists.js";
import { addressRows } from "../../../lcd/address-rows.js";
import { printable } from "../../../printable.js";
import { message, type NoticePhrases, type Wordings } from "../../messages.js";
import { countDecks } from "../cards.js";
import { jobNotices } from "./job-notices.js";
import { MISREADS } from "./misreads.js";

const AGAIN: Wordings = ["Les kortet på nytt", "Les det på nytt"];
const SHUFFLE: Wordings = ["Sko lukket: stokk", "Stokk på nytt"];
const FOLLOW: Wordings = ["Følg skoen"];
const WINNERS = { player: "Spiller", banker: "Bank", tie: "uavgjort" };
const SHOE_ERRORS: Readonly<Record<number, string>> = {
  1: "uleselig kort",
  3: "resultatknappen",
  4: "kort skjøvet tilbake",
  5: "kort skjøvet tilbake",
  6: "feil kortkode",
  7: "tidsavbrudd",
};

export const notices: NoticePhrases = {
  repaired: ({ repair, card }) => {
    if (card === "cut")
      return message("Tok tilbake kuttkortet.", ["Kuttkortet er angret", "Kuttkort angret"]);
    if (repair === "void") return message("Runden er annullert.", ["Runden er annullert", "Runde annullert"]);
    if (repair === "redo")
      return message("Runden er nullstilt: les kortene på nytt, i rekkefølge.", [
        "Les kortene på nytt",
        "Les dem på nytt",
      ]);
    const done = `${repair === "undo" ? "Tok tilbake" : "Brente"} ${card === "choice" ? "valg" : card ? sayCard(card === "face-down" ? null : card) : "hopp"}`;
    return message(`${done}.`, [done]);
  },
  "nothing-to-repair": message(
    "Det er ingenting å ta tilbake. Du kan bare endre denne runden, eller den som nettopp er ferdig.",
    ["Ingenting å angre", "Kan ikke angre"],
  ),
  "no-choice": message(
    "Ingen hånd har noe valg å ta nå. Ingenting er endret.",
    ["Ingen skal velge"],
    ["Følg lampene"],
  ),
  amended: message("Runden er rettet.", ["Runden er rettet"]),
  "rules-set": message("Husreglene er endret.", ["Nye regler"]),
  "night-damaged": message(
    "Noen oppføringer mangler, så sjekk sjetongene til hver gjest.",
    ["Skadet logg"],
    ["Sjekk saldoene"],
  ),
  "lesson-over": ({ right, asked, verdict }) => {
    const what = verdict
      ? { passed: "Bestått", failed: "Ikke bestått", unfinished: "Ikke fullført" }[verdict]
      : "Økten er over";
    return message(
      `${what}: ${right} av ${asked} riktige.`,
      [what],
      [`${right} av ${asked} riktige`, `${right}/${asked}`],
    );
  },

  "pass-again": message(
    "Ny sko. Et kort ble lagt til side, så rekkefølgen i denne runden er ukjent. Før kortene forbi på nytt, i rekkefølge.",
    ["Ny sko"],
    ["Les kortene på nytt", "Les dem på nytt"],
  ),
  inserted: ({ at }) =>
    message(`Kortet som manglet er nå kort ${at} i runden.`, [`Satt inn som kort ${at}`, `Nå kort ${at}`]),
  "not-inserted": message(
    "Det kortet er allerede gitt, så det ble ikke satt inn. Ingenting er endret.",
    ["Allerede gitt"],
    ["Ikke satt inn"],
  ),
  "place-removed": message("Den tomme plassen er fjernet.", ["Tom plass fjernet", "Plass fjernet"]),
  "sensor-on": message("Kortsensoren er på.", ["Sensoren er på"]),
  "sensor-off": message(
    "Kortsensoren er av til bordet starter på nytt. Sjekk at hendene stemmer.",
    ["Sensoren er av"],
    ["Sjekk kortene"],
  ),
  "sensor-stuck": message(
    "Kortsensoren har vært dekket i 10 sekunder. Fjern det som dekker den, og skjerm den for sollys. Eller velg Sensor av i menyen.",
    ["Sensoren henger"],
    ["Gjør den fri"],
  ),
  "sensor-dead": message(
    "Kortsensoren har gått glipp av tre kort på rad. Sjekk ledningene, eller velg Sensor av i menyen.",
    ["Sensor ser ingen kort", "Sensoren er død"],
    ["Meny: Sensor av"],
  ),

  "counted-already": message("Den runden er allerede endelig.", ["Allerede telt"]),
  "nothing-to-count": message(
    "Ingen runde venter på telling, så ingenting er endret. Viser ikke skjermen det som ligger på duken, gi OMIGJEN for siste runde, eller les de nye kortene på nytt.",
    ["Ingenting å telle", "Ikke noe å telle"],
    ["Sjekk kortene"],
  ),
  "count-first": message(
    "Denne runden har ikke noe resultat ennå. Oppgi antall kort, eller gi ANNULLER.",
    ["Tell først"],
    ["eller ANNULLER"],
  ),
  "not-graded": message(
    "Tellingen bekreftet ikke bordets kort, så runden blir ikke vurdert. Rydd duken, og gi neste runde.",
    ["Ikke vurdert"],
    ["Gi neste runde"],
  ),
  "not-checked": message(
    "Skoen gikk videre før forrige runde var kontrollert, så den er annullert, og innsatsene er gitt tilbake.",
    ["Forrige annullert", "Annullert"],
    ["Ikke kontrollert"],
  ),

  "decks-not-set": message(
    "Antall kortstokker kan ikke endres nå. Fullfør runden, og sett det så under Regler.",
    ["Stokker ikke endret", "Ikke endret"],
    ["Fullfør runden"],
  ),
  "no-lesson": message(
    "En økt kan ikke begynne nå. Fullfør eller annuller runden først.",
    ["Kan ikke øve nå"],
    ["Fullfør runden"],
  ),
  "not-that-card": message(
    "Det er ikke det neste kortet. Legg det tilbake.",
    ["Feil kort"],
    ["Legg det tilbake"],
  ),
  stacked: message("Stokken er lagt. Snu bunken og legg den i skoen.", ["Stokken er lagt"], ["Snu bunken"]),
  address: ({ url }) => {
    const [host, port] = addressRows(url, 16);
    return message(`Sidene er på ${url}`, [host], [port || "i en nettleser"]);
  },
  "shutting-down": message("Slår av. Bryt strømmen om 20 sekunder.", ["Slår av"]),
  "not-shut-down": message("Pi-en slo seg ikke av.", ["Kan ikke slå av"], ["Kjør doctor"]),
  "new-shoe": message("Ny sko.", ["Ny sko"]),
  "cut-card": message("Kuttkortet er ute.", ["Kuttkort"]),
  "check-cards": message(
    "Sjekk at kortene som vises, er de som ligger på bordet. Hvis ikke, trykk OMIGJEN og les dem på nytt.",
    ["Sjekk kortene"],
  ),
  "extras-burned": ({ cards }) =>
    message(
      `${sayCards(cards)} var for mye, og er brent. Vil du heller begynne runden med det, trykk ANGRE og så TREKK.`,
      [`${firstAndCount(cards)} ble brent`],
      ["Bruk: ANGRE, TREKK", "ANGRE, så TREKK"],
    ),
  reminder: message(
    "Runden er ikke over. Gi neste kort.",
    ["Et kort mangler"],
    ["Gi det, eller ANGRE", "Gi, eller ANGRE"],
  ),
  "settings-changed": message(
    "Spillet, antall kortstokker eller typen sko er endret, så den åpne skoen er lukket. Stokk og gi.",
    ["Nytt oppsett"],
    SHUFFLE,
  ),
  "replays-differently": message(
    "Kortene i loggen gir ikke lenger resultatene for denne skoen, så den er lukket. Stokk og gi. Kjør `sabot verify` for å se detaljene.",
    ["Kan ikke fortsette", "Må starte om"],
    SHUFFLE,
  ),
  "pin-damaged": message("Filen med PIN-koden var skadet eller borte.", ["PIN var skadet"], ["Se siden"]),
  "no-backup": message("Dagens sikkerhetskopi kunne ikke lages.", ["INGEN KOPI"], ["Sjekk disken"]),
  "records-lost": message(
    "Noen oppføringer fra denne skoen mangler, så den er lukket. Stokk og gi.",
    ["Kan ikke fortsette", "Må starte om"],
    SHUFFLE,
  ),
  "journal-damaged": message(
    "Loggen var skadet eller ufullstendig.",
    ["Loggen var skadet", "Skadet logg"],
    ["Se siden"],
  ),

  "unknown-card": ({ text, cause }) => {
    const code = printable(text);
    const heading = [`Ukjent kort ${code}`, `Ukjent ${code}`, "Ukjent kort"];
    if (!cause) return message(`«${code}» er ikke et av bordets kort. Ingenting er endret.`, heading, AGAIN);
    const [cure, shortCure] = MISREADS[cause];
    return message(`«${code}» ble ikke godtatt som et kort. ${cure}`, heading, shortCure);
  },
  "garbled-read": ({ wrongBaud }) => {
    const said = "Leseren sendte en uleselig kode. Ingenting er endret: les kortet på nytt.";
    if (!wrongBaud) return message(said, ["Lesefeil"], AGAIN);
    return message(
      `${said} Baudraten ser ut til å være feil: sjekk reader.baud.`,
      ["Lesefeil"],
      ["Sjekk baudraten"],
    );
  },
  "few-decks": ({ enrolled, decks }) =>
    message(
      `table.decks er ${decks}, men bordet har bare brikker for ${countDecks(enrolled)}. Registrer de andre stokkene, eller sett table.decks = ${enrolled}. Har alle stokkene de samme kodene, kjør sabot enrol --deck any. Inntil da blir det andre eksemplaret av et kort oversett.`,
      [`${enrolled} av ${decks} stokker`],
      ["Registrer resten"],
    ),
  "reader-alarm": ({ text }) =>
    message(
      `Leseren slo alarm: «${printable(text)}». Sammenlign skjermen med duken, og les kort som mangler på nytt.`,
      [`Alarm: ${printable(text)}`, "Alarm fra leser"],
      ["Sjekk kortene"],
    ),
  "no-read": message(
    "Leseren så ingen kode. Gikk et kort forbi, så les det på nytt.",
    ["Ingenting lest"],
    AGAIN,
  ),
  collision: message(
    "To kort kom samtidig, og ingen av dem ble tatt. Løft begge, og les ett om gangen.",
    ["To kort samtidig"],
    ["Les ett om gangen", "Ett om gangen"],
  ),

  ...jobNotices,

  "deck-damaged": message(
    "En fil med kameraets kortstokk var skadet eller borte.",
    ["Skadet kortfil"],
    ["Se siden"],
  ),
  "tags-damaged": message("Brikkefilen var skadet eller borte.", ["Skadet brikkefil"], ["Se siden"]),
  "not-saved": message(
    "Endringen kunne ikke lagres, så den gjelder bare til bordet stopper.",
    ["IKKE LAGRET"],
    ["Sjekk disken"],
  ),

  "values-withheld": message(
    "Skoen holder kortverdiene skjult, så bordet kan ikke si Trekk eller Stå. Runden blir likevel regnet ut og logget.",
    ["Skjulte verdier"],
    FOLLOW,
  ),
  "card-missed": message(
    "Skoen har gitt et kort som bordet ikke fikk med seg eller ikke ventet, så bordet kan ikke si Trekk eller Stå. Følg skoen i denne runden.",
    ["Mistet et kort"],
    FOLLOW,
  ),
  overdraw: message("Skoen melder ett kort for mye. Rett det på selve skoen.", ["Kort for mye"], FOLLOW),
  "shoe-error": ({ number }) =>
    message(
      `Skoen melder feil ${number}${SHOE_ERRORS[number] ? `: ${SHOE_ERRORS[number]}` : ""}. Rett det på selve skoen.`,
      [`Feil ${number} i skoen`],
      FOLLOW,
    ),
  "result-differs": ({ dispute: { ours, shoe } }) => {
    const table = !ours
      ? "kunne ikke regne ut runden"
      : ours.winner === shoe.winner
        ? "har andre kort eller par"
        : `sier ${WINNERS[ours.winner]}`;
    return message(
      `Skoen sier ${WINNERS[shoe.winner]}, og bordet ${table}. ${ours?.id === null ? "Sjekk kortene. Trykk OK hvis bordet har rett, eller gi ANNULLER." : `Begge er logget. Sjekk kortene${ours ? ", og trykk ANNULLER hvis bordet tar feil" : ""}.`}`,
      [`Skoen sier ${WINNERS[shoe.winner]}`, `Skoen: ${WINNERS[shoe.winner]}`],
      ["Sjekk kortene"],
    );
  },
};
