import { looksLikeUid } from "../../core/tags/codes.js";
import type { LayoutSetting, PortReader } from "../../storage/config/kinds.js";
import { ReportDecoder } from "../firmware/link/decoder.js";
import { AngelEyeDecoder } from "./angel-eye.js";
import type { Decoded, Decoder } from "./decoder.js";
import { Em4100Decoder } from "./em4100.js";
import { HidDecoder } from "./hid.js";
import { LineDecoder } from "./line.js";
import { Pn532Decoder } from "./pn532.js";

interface Protocol {
  /** The arguments are for a reader that types. */
  decoder(eventBytes?: number, layout?: LayoutSetting): Decoder;
  /** The likely cause when the port opens and stays silent. */
  readonly ifSilent: string;
  /** For a reader that answers its decoder's greeting: the answer in hex, by which setup knows it. */
  readonly answer?: RegExp;
  /** For a reader that speaks only when a card passes: whether this could come from no other kind. */
  isProof?(decoded: Decoded): boolean;
  /** Other rates at which setup listens for it. */
  readonly otherBauds?: readonly number[];
}

const UART =
  "On the Pi's own UART, check that TX and RX are crossed and turn the serial login off in raspi-config. On a Pi 5 use /dev/ttyAMA0, because serial0 is the debug connector.";

/** Bytes at the wrong rate decode to noise, but hardly ever to a card, a UID or a barcode's number. */
function isCode(decoded: Decoded): boolean {
  if (decoded.type === "unknown")
    return looksLikeUid(decoded.code) || /^(?=.*\d)[\w./-]{4,}$/.test(decoded.code);
  if (decoded.type === "misread") return decoded.cause !== "no-code";
  return ["card", "command"].includes(decoded.type);
}

/** Setup tries them in this order. The text readers come last, since a 125 kHz frame would pass for text. */
export const PROTOCOLS: Readonly<Record<PortReader, Protocol>> = {
  pn532: {
    decoder: () => new Pn532Decoder(),
    ifSilent: `Check the board's power, and that its switches are set to HSU. ${UART}`,
    answer: /00ff02fed51516/,
  },
  shoe: { decoder: () => new ReportDecoder(), ifSilent: "Write the firmware with sabot flash." },
  em4100: {
    decoder: () => new Em4100Decoder(),
    ifSilent: `Check the antenna, and that the tags are 125 kHz ones. ${UART}`,
    isProof: ({ type }) => type === "tag",
  },
  "angel-eye": {
    decoder: () => new AngelEyeDecoder(),
    ifSilent: "The shoe speaks RS-232: check the adapter, and try a null-modem cable.",
    isProof: ({ type }) => type === "shoe-report",
  },
  line: {
    decoder: () => new LineDecoder(),
    ifSilent: `A scanner may be in keyboard mode: switch it to serial, or use --reader hid:PATH. ${UART}`,
    isProof: isCode,
    otherBauds: [115_200, 57_600, 38_400, 19_200],
  },
  hid: {
    decoder: (eventBytes, layout) => new HidDecoder(eventBytes, layout),
    ifSilent:
      "This may be the wrong input device. Look in /dev/input/by-id for a name that ends in event-kbd.",
    isProof: isCode,
  },
};
