import type { Reading } from "../../core/table/inputs.js";
import { parseCard } from "../../present/cards/card-names.js";
import { noCodeIn } from "./chatter.js";

// No maker's specification is public. This follows one public program for the shoe, so it is unofficial.

/** The shoe's mode and one field, as in `[Game]<Card:4S>`. It may have no line end. */
const MESSAGE = /\[([^[\]]*)\]\s*<(\w+):?([^<>]*)>$/;

export function isBeeTekMessage(text: string): boolean {
  return MESSAGE.test(text);
}

/** Undefined for any other text, and for a field that is neither a card nor an alarm. */
export function readBeeTek(text: string): Reading | undefined {
  const [, mode = "", field = "", value = ""] = MESSAGE.exec(text) ?? [];
  if (/^alarm/i.test(field)) return { type: "alarm", text: value.trim() };
  if (!/^card$/i.test(field)) return undefined;
  const card = parseCard(value);
  if (card && /burn/i.test(mode)) return { type: "card", card, burned: true };
  return card && /game/i.test(mode) ? { type: "card", card } : noCodeIn(text);
}
