import type { Catalogue } from "../catalogue.js";

export const room: Catalogue["room"] = {
  class: "Klassen ved alle bord",
  "no-broker":
    "Dette bordet er ikke koblet til andre bord. For å koble det til setter du mqtt.url i oppsettet til adressen til en MQTT-megler.",
  "no-tables": "Ingen bord har meldt seg ennå.",
  "no-trainees": "Ingen har øvd ved disse bordene ennå.",
  full: (most) => `Rommet har plass til ${most} bord. Resten vises ikke.`,
  live: "Direkte",
  awaited: "Venter …",
  offline: "Ikke tilkoblet",
  virtual: "virtuelt",
  place: (shoe, coup) => `Sko ${shoe}, runde ${coup}`,
  trainee: "Elev",
  coups: "Runder i denne skoen",
  pace: "Runder i timen",
  latest: "Siste vinnere",
  open: "Åpne bordets sider",
  "local-only": "Sidene åpnes bare på bordets egen maskin. Start det med --lan.",
  unreadable: "Sabot kan ikke lese det som bordet sender. Gi alle bord samme utgave av Sabot.",
  missing: (table) => `${table}: resultatene mangler til bordet kobler seg til igjen.`,
  remove: "Fjern dette bordet",
  removing: "Fjerner …",
  "not-removed": "Bordet kunne ikke fjernes. Sjekk megleren, og prøv igjen.",
  "trainee-mistake": "Eleven har gjort en feil.",
  "unknown-code": "Det ble lest noe som ikke er et av bordets kort.",
  winner: "Vinner",
  call: "Melding",
  fault: "Feil",
};

export const brokerTroubles: Catalogue["brokerTroubles"] = {
  "wrong-login": ({ url }) => [
    `${url} avviste brukernavnet eller passordet.`,
    "Sett mqtt.username og mqtt.password til det som ble gitt til mosquitto_passwd.",
  ],
  "name-taken": ({ name }) => [
    `Et annet bord heter allerede «${name}», så dette sender ingenting.`,
    "Gi dette bordet sitt eget table.name, og start det på nytt.",
  ],
  "not-allowed": ({ url, detail }) => [
    `${url} lar ikke denne brukeren bruke ${detail}.`,
    "La den lese og skrive sabot/# i meglerens acl_file.",
  ],
  "unknown-host": ({ url }) => [
    `Finner ikke maskinen i ${url}.`,
    "Sjekk mqtt.url, og at denne maskinen er på nettet.",
  ],
  unreachable: ({ url }) => [
    `Ingen svarer på ${url}.`,
    "Sjekk mqtt.url, og at Mosquitto kjører der og lytter på den porten.",
  ],
  "no-answer": ({ url }) => [
    `${url} har ikke svart på 10 sekunder.`,
    "Sjekk nettet, eller start megleren på nytt.",
  ],
  "hung-up": ({ url }) => [
    `${url} brøt forbindelsen.`,
    "Hvis det varer, sjekk at porten passer til mqtt:// eller mqtts://, og les meglerens logg.",
  ],
  untrusted: ({ url, detail }) => [
    `Sertifikatet til ${url} er ikke klarert: ${detail}.`,
    "Sett mqtt.ca til sertifikatfilen, bruk navnet fra den i mqtt.url, og sjekk datoen på denne maskinen.",
  ],
  "no-certificate": ({ detail }) => [
    `Kan ikke lese sertifikatet ${detail}.`,
    "Skriv hele stien i mqtt.ca, og sjekk tilgangen til filen.",
  ],
  "old-broker": ({ url }) => [`${url} snakker ikke MQTT 5.`, "Bruk Mosquitto 2 eller nyere."],
  misbehaves: ({ url }) => [
    `${url} svarer ikke slik en megler skal.`,
    "Sjekk porten i mqtt.url, og les meglerens logg.",
  ],
  other: ({ url, detail }) => [`Kan ikke bruke ${url}: ${detail}.`, "Kjør sabot doctor."],
};
