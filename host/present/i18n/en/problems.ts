import { messageOf } from "../../error-text.js";

const UART =
  "On the Pi's own UART, check that TX and RX are crossed and turn the serial login off in raspi-config. On a Pi 5 use /dev/ttyAMA0, because serial0 is the debug connector.";

/** What to check when a kind of reader is silent. */
const ifSilent: Readonly<Record<string, string>> = {
  pn532: `Check the board's power, and that its switches are set to HSU. ${UART}`,
  em4100: `Check the antenna, and that the tags are 125 kHz ones. ${UART}`,
  "angel-eye": "The shoe speaks RS-232: check the adapter, and try a null-modem cable.",
  line: `A scanner may be in keyboard mode: switch it to serial, or use --reader hid:PATH. ${UART}`,
  hid: "This may be the wrong input device. Look in /dev/input/by-id for a name that ends in event-kbd.",
};

/** What has gone wrong with a device or a disk, and the cure. */
export const problems = {
  /** What the system or a library said. That is in English, so another language goes by the error's code. */
  cause: (error: unknown): string => messageOf(error).split("\n")[0] ?? "",
  ifSilent: (kind: string): string => ifSilent[kind] ?? UART,
  notThere: (path: string) => `${path} is not there. Plug the device in, or check the name under /dev.`,
  notAllowed: (path: string, group: string) =>
    `This user may not open ${path}. Run \`sudo usermod -aG ${group} $USER\`, then log in again.`,
  consoleOwnsUart:
    "If it is the Pi's own UART, the login console may own it: turn the serial login off in raspi-config.",
  portIsTaken: (path: string) =>
    `Another program holds ${path}, such as a serial monitor or ModemManager. Find it with \`fuser -v ${path}\`.`,
  notSerial: (path: string) =>
    `${path} is not a serial port. Find the right one with \`ls /dev/serial/by-id /dev/ttyUSB* /dev/ttyACM*\`.`,
  notInput: (path: string) =>
    `${path} is not an input event device. Find the right one with \`ls /dev/input/by-id\`.`,
  wouldNotOpen: (path: string, cause: string) =>
    `${path} would not open (${cause}). Unplug the device and plug it in again.`,
  portsSwapped: (path: string) => `${path} is now the other device. Plug in both the reader and the panel.`,
  silent: (path: string, cure: string) =>
    `${path} is open, but has sent nothing yet. If you have passed a card: ${cure}`,
  noCardYet: (path: string) =>
    `${path} sends something, but no card yet. If you have passed one, run sabot doctor --listen to see what it sends.`,
  noAnswer: (path: string, kind: string, baud: number, cure: string) =>
    `${path} is open, but no ${kind} answers at ${baud} baud. ${cure}`,
  nonsense: (path: string, kind: string, baud: number) =>
    `${path} sends bytes that make no sense for the reader kind ${kind} at ${baud} baud. Check reader.baud and reader.kind.`,
  noFirmware: (path: string) =>
    `${path} is open, but Sabot's firmware does not answer. Check the port, or run sabot flash ${path}.`,
  wrongFirmware: (path: string, version: string) =>
    `The shoe on ${path} has firmware ${version}, which this Sabot cannot use. Run sabot flash ${path}.`,
  hasReset: (path: string) => `The board on ${path} has reset. If this happens again, check its power.`,
  stoppedAnswering: (path: string) =>
    `The board on ${path} stopped answering. Check its cable and its power.`,
  mayHaveMissed: (path: string) =>
    `The shoe on ${path} may have missed a card. If this happens again, check the RC522's wires.`,
  shoeHasNoLcd: (path: string, address: string, other: string) =>
    `The shoe on ${path} finds no LCD at ${address}. Check its wires to A4 and A5, try panel.lcd_address = ${other}, or set panel.lcd = "none".`,
  shoeHasNoReader: (path: string) =>
    `The shoe on ${path} finds no RC522. Check its 3.3 V supply, and its wires on the pins from D9 to D13.`,
  shoeHasNoSensor: (path: string, pin: string) =>
    `The shoe on ${path} finds no card sensor on ${pin}. Check the sensor's power, and that the wire is on its digital output. An Uno does not have this pin. On an Uno, use another pin, and name it in panel.pins.sensor.`,
  notFirmata: (path: string) => `${path} sent bytes that are not Firmata. Check the cable and the port.`,
  uploadFirmata: "Upload StandardFirmata from the Arduino IDE, or check the port.",
  noSuchPin: (pin: string, part: string) =>
    `This board has no digital pin ${pin}. Change panel.pins.${part}.`,
  lcdNeedsPin: (pin: string, part: string) => `The LCD needs pin ${pin} for I2C. Change panel.pins.${part}.`,
  deviceIsSilent: "The board did not answer. Check its cable.",
  noHeader: (folder: string) =>
    `${folder} has no Raspberry Pi header. --panel pi needs a Pi whose kernel offers its pins there. On another machine, use --panel firmata:PATH or shoe:PATH.`,
  headerIsTaken: "Another Sabot is using the Pi's header. Stop it, or run with --panel none.",
  pinsNotAllowed:
    "This user may not use the Pi's pins. Run `sudo usermod -aG gpio $USER`, then log in again.",
  pinWouldNotOpen: (pin: number, cause: string) =>
    `GPIO${pin} would not open (${cause}). Move that part in panel.pins.`,
  pinIsTaken: (pin: number, owner: string) =>
    `GPIO${pin} is taken. Turn ${owner || "the interface that uses it"} off in raspi-config, or move that part in panel.pins.`,
  pinHasFailed: (pin: string, cause: string) =>
    `${pin} has failed (${cause}). Stop whatever else uses it, and restart Sabot.`,
  stuckButton: (button: string, pin: number, line: string) =>
    `The ${button} button on GPIO${pin} reads as pressed. ${line ? `Add ${line} to config.txt and reboot` : "Check its wires"}.`,
  noModule: (name: string, cause: string) =>
    `The panel needs the native module ${name}, which did not load (${cause}). Run sudo apt-get install build-essential python3, then install Sabot again: npm ci in a checkout, or sudo npm install -g --allow-scripts=epoll,i2c-bus FILE.`,
  noI2c: (path: string) => `The LCD needs ${path}. Turn I2C on in raspi-config, or set panel.lcd = "none".`,
  lcdIsSilent: (address: string, bus: number, cause: string) =>
    `The LCD at ${address} does not answer (${cause}). Check its wires. Then run \`i2cdetect -y ${bus}\`, from the package i2c-tools, and put the address that it shows in panel.lcd_address.`,
  diskIsSilent: (seconds: number) => `The disk has not answered for ${seconds} seconds.`,
  diskFailed: (cause: string) => `The cause: ${cause}. Check the data folder and its disk.`,
  resultsLost: (count: number) => `${count} results were lost.`,
  tagsNotWritten: (cause: string) =>
    `The tags could not be written: ${cause}. Check the data folder and its disk.`,
  configNotWritten: (path: string, cause: string, keys: string) =>
    `${path} is unchanged: ${cause}. Edit the file yourself: ${keys}.`,
  setKey: (line: string) => `set ${line}`,
  removeKey: (key: string) => `remove ${key}`,
  notShutDown: (cause: string) => `${cause} Run sudo sabot service again.`,
  webPortIsTaken: (port: number) =>
    `No pages are served: port ${port} is taken. Stop the program that uses it, or choose another, as in --set web.port=8090. Dealing goes on.`,
  webPortNotAllowed: (port: number) =>
    `No pages are served: this user may not use port ${port}. Set web.port above 1023. Dealing goes on.`,
  webHostIsForeign: (host: string) =>
    `No pages are served: ${host} is not an address of this machine. Check web.host. Dealing goes on.`,
  badLine: (line: number, why: string) => `Line ${line}: ${why}.`,
  noSuchPage: "There is no such page.",
};
