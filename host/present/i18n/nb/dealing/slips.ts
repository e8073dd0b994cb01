import type { Catalogue } from "../../catalogue.js";
import { message, type Wordings } from "../../messages.js";

export const slipSentences: Catalogue["say"]["slips"] = {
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
};

export const slipRows: Catalogue["lcd"]["slips"] = {
  unread: (count) =>
    count === 1
      ? ["Ulest: les på nytt", "Ulest: les igjen"]
      : [`${count} uleste: les igjen`, `${count} uleste kort`],
  together: ["To kort: les hvert", "To: les hvert"],
  stray: (cards) => [`${cards} ikke fra sko`, `Løst ${cards}`],
  setAside: (cards) => [[`${cards} lagt til side`, `${cards} til side`], ["Sjekk hendene"]],
  gap: ["Les manglende kort", "Les nytt kort"],
};

const SWITCH_OFF: Wordings = ["Meny: Sensor av"];

export const slipNotices = {
  "pass-again": message(
    "Ny sko. Et kort ble lagt til side, så rekkefølgen i denne runden er ukjent. Før kortene forbi på nytt, i rekkefølge.",
    ["Ny sko"],
    ["Les kortene på nytt", "Les dem på nytt"],
  ),
  inserted: ({ at }: { readonly at: number }) =>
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
    SWITCH_OFF,
  ),
};

export const sensorTroubles = {
  "sensor-offline": [["SENSOR FRAKOBLET"], SWITCH_OFF],
  "sensor-stuck": [["SENSOR HENGER"], SWITCH_OFF],
  "sensor-dead": [["SENSOR DØD"], SWITCH_OFF],
};
