import type { ShownCoup, ShownHand } from "../../core/dealing/layout.js";
import { winnersOf } from "../../core/dealing/result.js";
import type { Result, ResultHand } from "../../core/dealing/schema.js";
import type { HandName, Side } from "../../core/rules/game.js";
import { type Language, PHRASES, type Phrases } from "../i18n/languages.js";

/** One thing that a dealer says aloud. `side` is set in banque, where the banker meets two hands. */
export type Call =
  | { readonly type: "place-bets" | "no-more-bets" }
  | { readonly type: "shows" | "has" | "natural"; readonly hand: HandName; readonly total: number }
  | { readonly type: "draw" | "stand" | "choose"; readonly hand: HandName }
  | { readonly type: "tie"; readonly total: number; readonly side?: Side }
  | {
      readonly type: "wins";
      readonly hand: HandName;
      readonly total: number;
      readonly against: number;
      readonly isNatural?: boolean;
      readonly side?: Side;
    };

export function wordsOfCall(call: Call, { calls, hands }: Phrases): string {
  const number = (total: number): string => calls.numbers[total] ?? String(total);
  const prefix = "side" in call && call.side ? `${hands[call.side]}: ` : "";
  switch (call.type) {
    case "place-bets":
    case "no-more-bets":
      return calls[call.type];
    case "shows":
    case "has":
    case "natural":
      return calls[call.type](hands[call.hand], number(call.total));
    case "draw":
    case "stand":
    case "choose":
      return calls[call.type](hands[call.hand]);
    case "tie":
      return prefix + calls.tie(number(call.total));
    case "wins": {
      const withNatural = call.total > call.against ? calls.winsWithNatural : calls.beatsDrawn;
      const wins = call.isNatural ? withNatural : calls.wins;
      return prefix + wins(hands[call.hand], number(call.total), number(call.against));
    }
  }
}

/** The calls that follow the latest card, but for the result. They use only what `coup` shows. */
export function callsAfterCard({ hands }: ShownCoup): Call[] {
  if (hands.some(({ cards }) => cards.length < 2)) return [];
  const lastToDraw = hands.findLastIndex(({ cards }) => cards.length === 3);
  const totals = lastToDraw < 0 ? hands : hands.slice(lastToDraw, lastToDraw + 1);
  const nobodyDraws =
    hands.at(-1)?.action === "natural" || hands.slice(0, -1).every(({ action }) => action === "natural");
  const undecided = nobodyDraws ? [] : hands.slice(lastToDraw + 1);
  return [...totals.flatMap(callOfTotal), ...undecided.flatMap(callOfAction)];
}

/** The calls that follow a free choice: the choice itself, and the question to the next hand. */
export function callsAfterChoice({ hands }: ShownCoup): Call[] {
  const chooser = hands.findLastIndex(({ action }) => action === "draw" || action === "stand");
  return hands.slice(Math.max(0, chooser)).flatMap(callOfAction);
}

export function callsOfResult(result: Result): Call[] {
  const banker = result.hands.banker;
  return winnersOf(result).flatMap(([side, winner]): Call[] => {
    const own = result.hands[side];
    if (!own || !banker) return [];
    if (winner === "player") return [callOfWin(side, own, banker)];
    const where = side === "player" ? {} : { side };
    if (winner === "tie") return [{ type: "tie", total: own.total, ...where }];
    return [{ ...callOfWin("banker", banker, own), ...where }];
  });
}

function callOfWin(hand: HandName, { cards, total }: ResultHand, loser: ResultHand): Call & { type: "wins" } {
  return { type: "wins", hand, total, against: loser.total, isNatural: cards.length === 2 && total >= 8 };
}

function callOfTotal({ name: hand, cards, total }: ShownHand): Call[] {
  if (total === null) return [];
  if (cards.length === 2 && total >= 8) return [{ type: "natural", hand, total }];
  return [{ type: cards.length === 2 && hand !== "banker" ? "shows" : "has", hand, total }];
}

function callOfAction({ name: hand, action }: ShownHand): Call[] {
  return action === "draw" || action === "stand" || action === "choose" ? [{ type: action, hand }] : [];
}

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
