import { loadConfig } from "../config/load.js";
import { parseCardList } from "../deck/card-list.js";
import { InputError } from "../files/errors.js";
import type { Card } from "../rules/card.js";
import { checkCoup } from "../rules/check.js";
import { winnerOf } from "../rules/coup.js";
import { reasonsFor } from "../rules/reasons.js";
import { PHRASES } from "../screen/phrases/languages.js";
import { printable } from "../screen/printable.js";
import { sayWinner } from "../screen/sentences.js";
import { print, printJson } from "../terminal/stdout.js";
import type { CommonFlags } from "./options.js";

export function check(player: string, banker: string, flags: CommonFlags): number {
  const phrases = PHRASES[loadConfig(flags).language];
  const { say, hands } = phrases;
  const { coup, error } = checkCoup(parseHand("Player", player), parseHand("Banker", banker));
  const rules = reasonsFor(coup).map(say.reason);
  if (rules.length === 0) rules.push(say.dealOrder);
  const winner = error ? null : winnerOf(coup);
  const message = error ? say.wrong(error.code, hands[error.hand]) : say.correct;

  if (flags.json) {
    printJson({ type: "check", correct: !error, message, rules, winner, error });
  } else {
    for (const line of [message, ...rules]) print(line);
    if (winner)
      print(
        sayWinner(
          winner,
          coup.hands.map((hand) => hand.total),
          phrases,
        ),
      );
  }
  return error ? 1 : 0;
}

function parseHand(name: string, text: string): Card[] {
  const cards = parseCardList(text).map((entry) => {
    if ("problem" in entry)
      throw new InputError(`${name}'s hand: cannot read "${printable(entry.text)}": ${entry.problem}.`);
    if (entry.reading.type === "card") return entry.reading.card;
    throw new InputError(`${name}'s hand: ${entry.reading.command.toUpperCase()} is a command, not a card.`);
  });
  if (cards.length === 0)
    throw new InputError(`${name}'s hand is empty. Write each hand in quotes, as in "4S KH 5C" "3S 2H".`);
  return cards;
}
