import type { MisreadCures } from "../../messages.js";

export const MISREADS: MisreadCures = {
  layout: [
    `Its letters depend on the scanner's keyboard layout. Set reader.layout to the scanner's own: "us", "de" or "fr".`,
    ["Set reader.layout", "Set the layout"],
  ],
  split: [
    "The reader seems to print a UID one byte to a line. Make it print the UID on one line, and set reader.faces = false.",
    ["UID came in pieces", "UID in pieces"],
  ],
  faces: [
    "It is only a card's name, with no deck number, and reader.faces is false. Pass a label or a tag, or set reader.faces = true.",
    ["Use a label or tag", "Label or tag?"],
  ],
  ambiguous: [
    "It could be more than one of the table's tags. Enrol the cards with this reader, or set it to send the whole UID in hex.",
    ["It fits two tags"],
  ],
  "cut-short": [
    "It is only part of a tag's UID: the reader cuts UIDs short. Set it to send all seven bytes, or use another reader.",
    ["Reader cuts UIDs"],
  ],
  "stored-short": [
    "The table has only part of this UID, from a reader that cuts UIDs short. Enrol the cards again with this reader.",
    ["Enrol it again"],
  ],
  "no-code": [
    "The reader sent it, but it has no code that Sabot can find. If a card went by, pass it again. sabot doctor --listen shows all that the reader sends.",
    ["No code in it"],
  ],
  affix: [
    "It has a card's code inside it. Switch off the reader's prefix, suffix or check digit.",
    ["Prefix or suffix?", "Extra characters"],
  ],
};
