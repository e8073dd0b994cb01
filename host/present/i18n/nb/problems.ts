import { codeOf } from "../../error-text.js";
import type { Catalogue } from "../catalogue.js";

const UART =
  "På Pi-ens egen UART må TX og RX være krysset, og seriell innlogging slått av i raspi-config. Bruk /dev/ttyAMA0 på en Pi 5.";

const ifSilent: Readonly<Record<string, string>> = {
  pn532: `Sjekk strømmen, og at bryterne står på HSU. ${UART}`,
  em4100: `Sjekk antennen, og at brikkene er på 125 kHz. ${UART}`,
  "angel-eye": "Skoen bruker RS-232: sjekk overgangen, og prøv en nullmodemkabel.",
  line: `En skanner kan stå som tastatur: sett den til seriell. ${UART}`,
  hid: "Dette kan være feil enhet. Se etter et navn i /dev/input/by-id som slutter på event-kbd.",
};

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)/, "disken er full"],
  [/^(EROFS|EACCES|EPERM|SQLITE_READONLY)/, "Sabot får ikke skrive der"],
  [/^(EIO|SQLITE_IOERR)/, "disken svikter"],
  [/^(ENOENT|SQLITE_CANTOPEN)/, "filen eller mappen er borte"],
];

export const problems: Catalogue["problems"] = {
  cause: (error) =>
    CAUSES.find(([code]) => code.test(codeOf(error)))?.[1] ?? (codeOf(error) || "en ukjent feil"),
  ifSilent: (kind) => ifSilent[kind] ?? UART,
  notThere: (path) => `${path} finnes ikke. Sett i enheten, eller sjekk navnet under /dev.`,
  notAllowed: (path, group) =>
    `Denne brukeren får ikke åpne ${path}. Kjør \`sudo usermod -aG ${group} $USER\`, og logg inn på nytt.`,
  consoleOwnsUart:
    "Er det Pi-ens egen UART, kan innloggingen ha tatt den: slå av seriell innlogging i raspi-config.",
  portIsTaken: (path) =>
    `Et annet program bruker ${path}, for eksempel ModemManager. Finn det med \`fuser -v ${path}\`.`,
  notSerial: (path) =>
    `${path} er ikke en serieport. Finn den riktige med \`ls /dev/serial/by-id /dev/ttyUSB* /dev/ttyACM*\`.`,
  notInput: (path) => `${path} er ikke en inndataenhet. Finn den riktige med \`ls /dev/input/by-id\`.`,
  wouldNotOpen: (path, cause) =>
    `${path} kunne ikke åpnes (${cause}). Trekk ut enheten, og sett den i igjen.`,
  portsSwapped: (path) => `${path} er nå den andre enheten. Sett i både leseren og panelet.`,
  silent: (path, cure) => `${path} er åpen, men har ikke sendt noe. Hvis du har ført et kort forbi: ${cure}`,
  noCardYet: (path) =>
    `${path} sender noe, men ingen kort. Har du ført et kort forbi, viser sabot doctor --listen hva den sender.`,
  noAnswer: (path, kind, baud, cure) => `${path} er åpen, men ingen ${kind} svarer på ${baud} baud. ${cure}`,
  nonsense: (path, kind, baud) =>
    `${path} sender noe som ikke gir mening for lesertypen ${kind} på ${baud} baud. Sjekk reader.baud og reader.kind.`,
  noFirmware: (path) =>
    `${path} er åpen, men Sabots fastvare svarer ikke. Sjekk porten, eller kjør sabot flash ${path}.`,
  wrongFirmware: (path, version) =>
    `Skoen på ${path} har fastvare ${version}, som Sabot ikke kan bruke. Kjør sabot flash ${path}.`,
  hasReset: (path) => `Enheten på ${path} har startet på nytt. Skjer det igjen, sjekk strømmen.`,
  stoppedAnswering: (path) => `Enheten på ${path} sluttet å svare. Sjekk kabelen og strømmen.`,
  mayHaveMissed: (path) =>
    `Skoen på ${path} kan ha gått glipp av et kort. Skjer det igjen, sjekk ledningene til RC522.`,
  shoeHasNoLcd: (path, address, other) =>
    `Skoen på ${path} finner ingen skjerm på ${address}. Sjekk ledningene til A4 og A5, prøv panel.lcd_address = ${other}, eller sett panel.lcd = "none".`,
  shoeHasNoReader: (path) =>
    `Skoen på ${path} finner ingen RC522. Sjekk at den får 3,3 V, og ledningene på D9 til D13.`,
  shoeHasNoSensor: (path, pin) =>
    `Skoen på ${path} finner ingen kortføler på ${pin}. Sjekk strømmen, og at ledningen står på den digitale utgangen. En Uno mangler denne pinnen: bruk en annen, og skriv den i panel.pins.sensor.`,
  notFirmata: (path) => `${path} sendte noe som ikke er Firmata. Sjekk kabelen og porten.`,
  uploadFirmata: "Last opp StandardFirmata fra Arduino IDE, eller sjekk porten.",
  noSuchPin: (pin, part) => `Enheten har ingen digital pinne ${pin}. Endre panel.pins.${part}.`,
  lcdNeedsPin: (pin, part) => `Skjermen trenger pinnen ${pin} til I2C. Endre panel.pins.${part}.`,
  deviceIsSilent: "Enheten svarte ikke. Sjekk kabelen.",
  noHeader: (folder) =>
    `${folder} har ikke pinnene til en Raspberry Pi. Paneltypen pi krever kjernen fra Raspberry Pi OS. Velg et annet panel.`,
  headerIsTaken: "En annen Sabot bruker pinnene på Pi-en. Stopp den.",
  pinsNotAllowed:
    "Denne brukeren får ikke bruke pinnene. Kjør `sudo usermod -aG gpio $USER`, og logg inn på nytt.",
  pinWouldNotOpen: (pin, cause) => `GPIO${pin} kunne ikke åpnes (${cause}). Flytt delen i panel.pins.`,
  pinIsTaken: (pin, owner) =>
    `GPIO${pin} er opptatt. Slå av ${owner || "det som bruker den"} i raspi-config, eller flytt delen i panel.pins.`,
  pinHasFailed: (pin, cause) =>
    `${pin} har sviktet (${cause}). Stopp det andre som bruker den, og start Sabot på nytt.`,
  stuckButton: (button, pin, line) =>
    `Knappen ${button} på GPIO${pin} står som trykket. ${line ? `Legg ${line} til i config.txt, og start på nytt` : "Sjekk ledningene"}.`,
  noModule: (name, cause) =>
    `Panelet trenger modulen ${name}, som ikke ble lastet (${cause}). Kjør sudo apt-get install build-essential python3, og installer Sabot på nytt.`,
  noI2c: (path) => `Skjermen trenger ${path}. Slå på I2C i raspi-config, eller sett panel.lcd = "none".`,
  lcdIsSilent: (address, bus, cause) =>
    `Skjermen på ${address} svarer ikke (${cause}). Sjekk ledningene. Kjør så \`i2cdetect -y ${bus}\`, og skriv adressen i panel.lcd_address.`,
  diskIsSilent: (seconds) => `Disken har ikke svart på ${seconds} sekunder.`,
  diskFailed: (cause) => `Årsak: ${cause}. Sjekk datamappen og disken.`,
  resultsLost: (count) => `${count} resultater gikk tapt.`,
  tagsNotWritten: (cause) => `Brikkene kunne ikke lagres: ${cause}. Sjekk datamappen og disken.`,
  configNotWritten: (path, cause, keys) => `${path} er uendret: ${cause}. Endre filen selv: ${keys}.`,
  setKey: (line) => `sett ${line}`,
  removeKey: (key) => `fjern ${key}`,
  notShutDown: (cause) => `Årsak: ${cause}. Kjør sudo sabot service på nytt.`,
  webPortIsTaken: (port) =>
    `Sidene vises ikke: port ${port} er opptatt. Stopp programmet som bruker den, eller endre web.port. Spillet går videre.`,
  webPortNotAllowed: (port) =>
    `Sidene vises ikke: denne brukeren får ikke bruke port ${port}. Sett web.port over 1023. Spillet går videre.`,
  webHostIsForeign: (host) =>
    `Sidene vises ikke: ${host} er ikke en adresse til denne maskinen. Sjekk web.host. Spillet går videre.`,
  badLine: (line) => `Linje ${line} er verken et kort eller en kommando.`,
  noSuchPage: "Denne siden finnes ikke.",
};
