import type { Catalogue } from "../catalogue.js";

const results = (count: number): string => (count === 1 ? "1 resultat" : `${count} resultater`);

export const storage: Catalogue["storage"] = {
  recovered: (count, backups) =>
    `Den har nå ${results(count)}${backups.length > 0 ? `, med hjelp av ${backups.join(" og ")}` : ""}.`,
  nothingMissing: "Ingenting mangler.",
  notLogged: "Bordet stoppet mens disken var full eller sviktet.",
  gap: ({ records, from, to, mayBeMore }) => {
    const count = to.nextResult - from.nextResult;
    const after =
      from.coup > 0 ? `etter runde ${from.coup} i sko ${from.shoe}` : `fra starten av sko ${from.shoe || 1}`;
    if (mayBeMore) return `Det som ble spilt ${after}, kan mangle.`;
    const others = `${records === 1 ? "1 oppføring" : `${records} oppføringer`} om kort, innsatser, innkjøp eller svar`;
    if (count <= 0) return `Mangler ${after}: ingen resultater, men ${others}.`;
    const upTo = to.coup > 0 ? `runde ${to.coup} i` : "slutten av";
    const ids = count === 1 ? `nr. ${from.nextResult}` : `nr. ${from.nextResult} til ${to.nextResult - 1}`;
    return `Mangler ${after}, til og med ${upTo} sko ${to.shoe}: ${results(count)} (${ids}), og innsatser, innkjøp og svar fra den tiden.`;
  },
  moreGaps: (count) => `Det er ${count} hull til, som \`sabot verify\` viser.`,
  notOpened: (backups) => `${backups.join(" og ")} kunne ikke åpnes, og kan ha det som mangler.`,
  keptAs: (path) => `Den skadde filen er tatt vare på som ${path}.`,
  fromSpare: "Den er hentet fra reservekopien, og ingenting mangler.",
  fromBackup: (path) => `Den er slik den var i ${path}. Senere endringer mangler.`,
  noTagsLeft: "Det fantes ingen god kopi. Importer brikkene, eller registrer dem på nytt.",
  newPin: "Bordet har ny PIN-kode, og alle må logge inn på nytt.",
  mendedAtStart: "Start bordet på nytt når det passer, så reparerer det alt det kan.",
  contradicts: "Noen av oppføringene motsier hverandre. Kjør `sabot verify` for å se detaljene.",
};
