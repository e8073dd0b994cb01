import type { HandName } from "../../core/rules/game.js";
import { type Language, PHRASES } from "../i18n/languages.js";
import { type Call, wordsOfCall } from "./calls.js";

function callsNamed(name: string): Call[] {
  const [type, ...values] = name.split(":");
  const hand = values[0] as HandName;
  const [first = 0, second = 0, third = 0] = values.map(Number);
  switch (type) {
    case "totals":
      return [
        { type: first >= 8 ? "natural" : "shows", hand: "player", total: first },
        { type: second >= 8 ? "natural" : "has", hand: "banker", total: second },
      ];
    case "draw":
    case "stand":
      return [{ type, hand }];
    case "wins":
    case "natural-wins":
      return [{ type: "wins", hand, total: second, against: third, isNatural: type === "natural-wins" }];
    case "tie":
      return [{ type, total: first }];
    default:
      return [{ type: type === "open" ? "place-bets" : "no-more-bets" }];
  }
}

/** A call of the drill, such as `wins:banker:7:5`, in the words that the table itself says. */
export function sayPatter(name: string, language: Language): string {
  return callsNamed(name)
    .map((call) => wordsOfCall(call, PHRASES[language]))
    .join(" ");
}
