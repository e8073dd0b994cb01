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
  /** For a reader that answers its decoder's greeting: the answer in hex, by which setup knows it. */
  readonly answer?: RegExp;
  /** For a reader that speaks only when a card passes: whether this could come from no other kind. */
  isProof?(decoded: Decoded): boolean;
  /** Other rates at which setup listens for it. */
  readonly otherBauds?: readonly number[];
}

/** Bytes at the wrong rate decode to noise, but hardly ever to a card, a UID or a barcode's number. */
function isCode(decoded: Decoded): boolean {
  if (decoded.type === "unknown")
    return looksLikeUid(decoded.code) || /^(?=.*\d)[\w./-]{4,}$/.test(decoded.code);
  if (decoded.type === "misread") return decoded.cause !== "no-code";
  return ["card", "command"].includes(decoded.type);
}

/** Setup tries them in this order. The text readers come last, since a 125 kHz frame would pass for text. */
export const PROTOCOLS: Readonly<Record<PortReader, Protocol>> = {
  pn532: { decoder: () => new Pn532Decoder(), answer: /00ff02fed51516/ },
  shoe: { decoder: () => new ReportDecoder() },
  em4100: { decoder: () => new Em4100Decoder(), isProof: ({ type }) => type === "tag" },
  "angel-eye": { decoder: () => new AngelEyeDecoder(), isProof: ({ type }) => type === "shoe-report" },
  line: { decoder: () => new LineDecoder(), isProof: isCode, otherBauds: [115_200, 57_600, 38_400, 19_200] },
  hid: { decoder: (eventBytes, layout) => new HidDecoder(eventBytes, layout), isProof: isCode },
};
