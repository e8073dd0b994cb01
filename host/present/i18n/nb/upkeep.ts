import type { Catalogue } from "../catalogue.js";

export const upkeep: Catalogue["upkeep"] = {
  claimTitle: "Et nytt bord",
  claimHint:
    "Velg en PIN som bare giveren kjenner. Velg også et passord til bordets eget Wi-Fi, som gjestene kan se.",
  claim: "Dette bordet er mitt",
  newPin: "Ny PIN, 4 til 8 sifre",
  hotspotPassword: "Passord til bordets eget Wi-Fi, 8 til 16 tegn",
  rejoin: (name, password) =>
    `${name} har nå passordet ${password}. Koble til på nytt med det, og kom så tilbake hit.`,
  passwordIs: (password) => `Passord: ${password}`,
  fromSetup: "Eller gjenopprett en sikkerhetskopi, eller koble til Wi-Fi",
  wrongClock: (time) => `Klokken på bordet viser ${time}, som ikke er tiden på denne enheten.`,
  setClock: "Bruk tiden herfra",
  keepAwake:
    "Denne skjermen varsler ikke mens den sover. Sett automatisk lås eller tidsavbrudd til Aldri i skjerminnstillingene.",
  backups: "Sikkerhetskopier",
  noCopy: "Ingen sikkerhetskopi har forlatt dette kortet ennå. Går kortet i stykker, er alt tapt.",
  lastCopy: {
    stick: (time) => `Siste kopi gikk til en minnepinne, ${time}.`,
    download: (time) => `Siste kopi ble lastet ned ${time}.`,
  },
  stick: {
    none: "Sett i en minnepinne, så får den også hver daglige kopi.",
    ready: "En minnepinne står i, og får hver daglige kopi.",
    failed: "Minnepinnen kunne ikke skrives. Sjekk at den har plass og ikke er låst.",
  },
  download: "Last ned en sikkerhetskopi",
  nothingToBackUp: "Ingenting er spilt med ekte kort ennå, så det er ingenting å kopiere.",
  chooseFile: "Gjenopprett en kopi fra denne enheten",
  restoreByCommand: "For å gjenopprette, stopp bordet og kjør sabot restore.",
  fromStick: (name) => `Gjenopprett ${name} fra minnepinnen`,
  tooLarge: (megabytes) =>
    `Filen er over grensen på ${megabytes} MB. Velg en sikkerhetskopi som Sabot har laget.`,
  checking: "Sjekker …",
  unusable:
    "Filen er ikke en sikkerhetskopi som denne Sabot kan lese, så ingenting er endret. Velg en annen.",
  holds: (results) => `Denne kopien har ${results} ${results === 1 ? "resultat" : "resultater"}.`,
  damaged: "En del av den er skadet eller passer ikke til dette bordet, og blir utelatt.",
  drops: (results) =>
    `Bordet har spill som kopien mangler, med ${results} ${results === 1 ? "resultat" : "resultater"}. Det går tapt.`,
  pinAfter: {
    "pin-from-backup": "Etter gjenopprettingen er PIN-en den som bordet hadde da kopien ble laget.",
    "same-pin": "PIN-en blir som den er.",
  },
  restore: "Gjenopprett",
  restoring: "Gjenoppretter. Bordet er straks tilbake.",
  restored: "Sikkerhetskopien er gjenopprettet.",
  failed: "Gjenopprettingen mislyktes. Feilrapporten har årsaken.",
  onHotspot: (name) => `Bordet lager sitt eget nett, ${name}.`,
  onNetwork: "Bordet er på",
  onNoWifi: "Bordet er ikke på noe Wi-Fi.",
  open: "uten passord",
  network: "Navn på nettet",
  password: "Passord til nettet",
  join: "Flytt bordet dit",
  joinFailed: "bordet kom ikke inn. Sjekk passordet, og at nettet er innen rekkevidde.",
  moving: (address, hotspot) =>
    `Bordet flytter. Koble til det nettet, og åpne ${address}. Går det ikke, er ${hotspot} tilbake om et minutt.`,
  saved: "Lagret.",
  changePin: "Endre",
  pinChanged: (pin) => `PIN-en er nå ${pin}. Alle andre enheter må logge inn på nytt.`,
  forgotten:
    "Glemmer du den, sett kortet i en datamaskin og lag en tom fil der som heter reset.txt. Dataene beholdes.",
  table: "Bordet",
  name: "Navn på bordet",
  addressIs: (address) => `Med dette navnet er adressen ${address}`,
  speaker: "Les opp meldingene på",
  noVoice: "Ingen høyttaler",
  usualSpeaker: "Den vanlige høyttaleren",
  scoreboard: "Vis resultattavlen over HDMI",
  restarting: "Lagret. Bordet er straks tilbake.",
  room: "Flere bord",
  roomHint: "Et rom viser flere bord på én side. Ett av dem er vert, og hvert må ha sitt eget navn.",
  roles: { none: "Alene", host: "Vær vert", guest: "Bli med" },
  hostAddress: "Adressen til vertsbordet",
  roomPassword: "Passordet til rommet, 8 til 16 tegn",
  othersJoin: (address) => `De andre bordene blir med ved å oppgi ${address} og dette passordet.`,
  updateImage:
    "Slik oppdaterer du: last ned en sikkerhetskopi, skriv den nye utgaven til kortet, og gjenopprett kopien under oppsettet.",
  updatePackage:
    "Slik oppdaterer du: last ned en sikkerhetskopi, og installer den nye utgaven slik du gjorde med denne.",
  doctor: "Let etter feil (svar på engelsk)",
  report: "Last ned en feilrapport",
  power: { reboot: "Start på nytt", poweroff: "Slå av" },
  powerDone: { reboot: "Bordet starter på nytt.", poweroff: "Slår av. Ta strømmen om 20 sekunder." },
  refusals: {
    badPin: "Oppgi en PIN på 4 til 8 sifre.",
    badPassword: "Oppgi et passord på 8 til 16 bokstaver fra A til Z, sifre eller tegn.",
    badNetwork: "Oppgi navnet på nettet, på høyst 32 tegn.",
    badWifiPassword: "Et Wi-Fi-passord har 8 til 63 tegn. La det stå tomt hvis nettet ikke har noe.",
    badName: "Oppgi et navn på høyst 64 tegn, uten / + eller #.",
    badAddress: "Oppgi adressen til vertsbordet, for eksempel sabot.local.",
    staleOffer:
      "Ingenting ble gjenopprettet, for bordet er brukt etter at kopien ble sjekket. Velg den på nytt.",
    needsService: "Bare ferdigkortet og Debian-pakken kan gjøre det fra en side.",
  },
};
