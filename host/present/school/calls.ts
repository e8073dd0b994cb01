import type { ShownCoup, ShownHand } from "../../core/dealing/layout.js";
import { winnersOf } from "../../core/dealing/result.js";
import type { Result, ResultHand } from "../../core/dealing/schema.js";
import type { HandName } from "../../core/rules/game.js";
import { type Language, PHRASES, type Phrases } from "../i18n/languages.js";

// What a dealer says aloud, at the table and in the drill of calls.

function sayNumber(total: number, { calls }: Phrases): string {
  return calls.numbers[total] ?? String(total);
}

function sayTotal(hand: HandName, total: number, hasDrawn: boolean, phrases: Phrases): string {
  const usual = hasDrawn || hand === "banker" ? "has" : "shows";
  const call = !hasDrawn && total >= 8 ? "natural" : usual;
  return phrases.calls[call](phrases.hands[hand], sayNumber(total, phrases));
}

type Win = { readonly total: number; readonly against: number; readonly isNatural: boolean };

function sayWin(hand: HandName, { total, against, isNatural }: Win, phrases: Phrases): string {
  const { calls, hands } = phrases;
  const withNatural = total > against ? calls.winsWithNatural : calls.beatsDrawn;
  const wins = isNatural ? withNatural : calls.wins;
  return wins(hands[hand], sayNumber(total, phrases), sayNumber(against, phrases));
}

export function sayActions(shown: readonly ShownHand[], { calls, hands }: Phrases): string[] {
  return shown.flatMap(({ name, action }) =>
    action === "draw" || action === "stand" || action === "choose" ? [calls[action](hands[name])] : [],
  );
}

/** The hands after the last that drew, unless naturals have ended the coup. */
export function handsStillToCall({ hands }: ShownCoup): readonly ShownHand[] {
  const nobodyDraws =
    hands.at(-1)?.action === "natural" || hands.slice(0, -1).every(({ action }) => action === "natural");
  return nobodyDraws ? [] : hands.slice(hands.findLastIndex(({ cards }) => cards.length === 3) + 1);
}

/** The calls that follow the latest card, but for the result. They use only what `coup` shows. */
export function callsAfterCard(coup: ShownCoup, phrases: Phrases): string[] {
  if (coup.hands.some(({ cards }) => cards.length < 2)) return [];
  const lastToDraw = coup.hands.findLast(({ cards }) => cards.length === 3);
  const totals = (lastToDraw ? [lastToDraw] : coup.hands).flatMap(({ name, cards, total }) =>
    total === null ? [] : [sayTotal(name, total, cards.length === 3, phrases)],
  );
  return [...totals, ...sayActions(handsStillToCall(coup), phrases)];
}

/** The calls that follow a free choice: the choice itself, and the question to the next hand. */
export function callsAfterChoice({ hands }: ShownCoup, phrases: Phrases): string[] {
  const chooser = hands.findLastIndex(({ action }) => action === "draw" || action === "stand");
  return sayActions(hands.slice(Math.max(0, chooser)), phrases);
}

export function callsOfResult(result: Result, phrases: Phrases): string[] {
  const winOf = ({ cards, total }: ResultHand, loser: ResultHand): Win => ({
    total,
    against: loser.total,
    isNatural: cards.length === 2 && total >= 8,
  });
  return winnersOf(result).flatMap(([side, winner]) => {
    const [own, banker] = [result.hands[side], result.hands.banker];
    if (!own || !banker) return [];
    if (winner === "player") return sayWin(side, winOf(own, banker), phrases);
    // In banque the banker meets two hands.
    const where = side === "player" ? "" : `${phrases.hands[side]}: `;
    if (winner === "tie") return where + phrases.calls.tie(sayNumber(own.total, phrases));
    return where + sayWin("banker", winOf(banker, own), phrases);
  });
}

/** A call of the drill, such as `wins:banker:7:5`, in the words that the table itself says. */
export function sayPatter(name: string, language: Language): string {
  const phrases = PHRASES[language];
  const [type, ...values] = name.split(":");
  const hand = values[0] as HandName;
  const [first = 0, second = 0, third = 0] = values.map(Number);
  switch (type) {
    case "totals":
      return `${sayTotal("player", first, false, phrases)} ${sayTotal("banker", second, false, phrases)}`;
    case "draw":
    case "stand":
      return phrases.calls[type](phrases.hands[hand]);
    case "wins":
    case "natural-wins":
      return sayWin(hand, { total: second, against: third, isNatural: type === "natural-wins" }, phrases);
    case "tie":
      return phrases.calls.tie(sayNumber(first, phrases));
    default:
      return phrases.calls[type === "open" ? "place-bets" : "no-more-bets"];
  }
}
