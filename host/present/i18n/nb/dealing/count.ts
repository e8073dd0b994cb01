import { COUNTS, type CountCommand, countCommand } from "../../../../core/dealing/commands.js";
import type { Catalogue } from "../../catalogue.js";
import { message } from "../../messages.js";

const PLACES = ["første", "andre", "tredje"];

export const countSentences: Catalogue["say"]["count"] = {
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
};

export const countRows: Catalogue["lcd"]["count"] = {
  question: ["Antall kort på duken?", "Hvor mange kort?", "Antall?"],
  extra: ["Ekstra? Tell alle", "Ekstra? Tell"],
  picked: (count) => [`${count} kort?`],
  differs: ["Ulikt antall"],
  pass: (hand, card) => [`Les ${hand} kort ${card}`, `Les ${hand} ${card}`],
  misdealt: ["FEILGITT: annuller", "FEILGITT"],
};

export const countCommands = Object.fromEntries(
  COUNTS.map((count) => [countCommand(count), { name: `ANTALL${count}`, does: `${count} kort på duken` }]),
) as Record<CountCommand, { name: string; does: string }>;

export const countNotices = {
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
};
