import type { Settings } from "../core/dealing/schema.js";
import type { Card } from "../core/rules/card.js";
import { printable } from "../present/printable.js";
import { acceptRank, parseCardList } from "../storage/card-lists/card-list.js";
import { InputError } from "../storage/errors.js";

/** The cards in one argument. `name` says which, in an error. `zero` stands for `0`, where only values matter. */
export function parseHand(name: string, text: string, { suits }: Settings, zero?: Card): Card[] {
  const entries = parseCardList(text);
  const cards = (suits ? entries : entries.map(acceptRank)).map((entry) => {
    if ("problem" in entry && entry.text === "0" && zero && !suits) return zero;
    if ("problem" in entry)
      throw new InputError(`${name}: cannot read "${printable(entry.text)}": ${entry.problem}.`);
    if (entry.reading.type === "card") return entry.reading.card;
    const word = entry.reading.type === "command" ? entry.reading.command : entry.reading.type;
    throw new InputError(`${name}: ${word.toUpperCase()} is a command, not a card.`);
  });
  if (cards.length === 0)
    throw new InputError(`${name} is empty. Write each hand in quotes, as in "4S KH 5C" "3S 2H".`);
  return cards;
}
