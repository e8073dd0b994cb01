import type { PortReader } from "../../storage/config/kinds.js";
import { ReportDecoder } from "../firmware/link/decoder.js";
import { AngelEyeDecoder } from "./angel-eye.js";
import type { Decoder } from "./decoder.js";
import { Em4100Decoder } from "./em4100.js";
import { HidDecoder } from "./hid.js";
import { LineDecoder } from "./line.js";
import { Pn532Decoder } from "./pn532.js";

interface Protocol {
  decoder(eventBytes?: number): Decoder;
  /** The likely cause when the port opens and stays silent. */
  readonly ifSilent: string;
}

const UART =
  "On the Pi's own UART, check that TX and RX are crossed and that raspi-config has the serial login off; on a Pi 5 use /dev/ttyAMA0, as serial0 is the debug connector.";

export const PROTOCOLS: Readonly<Record<PortReader, Protocol>> = {
  line: {
    decoder: () => new LineDecoder(),
    ifSilent: `A scanner may be in keyboard mode: switch it to serial, or use --reader hid:PATH. ${UART}`,
  },
  hid: {
    decoder: (eventBytes) => new HidDecoder(eventBytes),
    ifSilent: "It may be another input device: the reader's is in /dev/input/by-id, and ends in event-kbd.",
  },
  pn532: {
    decoder: () => new Pn532Decoder(),
    ifSilent: `Check the board's power, and that its switches are set to HSU. ${UART}`,
  },
  em4100: {
    decoder: () => new Em4100Decoder(),
    ifSilent: `Check the antenna, and that the tags are 125 kHz ones. ${UART}`,
  },
  "angel-eye": {
    decoder: () => new AngelEyeDecoder(),
    ifSilent: "The shoe speaks RS-232: check the adapter, and try a null-modem cable.",
  },
  shoe: { decoder: () => new ReportDecoder(), ifSilent: "Write the firmware with sabot flash." },
};
