import type { Mistake, Result } from "../dealing/announcements.js";
import { type Card, formatCard } from "../rules/card.js";
import type { Coup, Winner } from "../rules/coup.js";
import { reasonsFor } from "../rules/reasons.js";
import type { Notice } from "../table/state.js";
import type { Phrases } from "./phrases.js";
import { printable } from "./printable.js";

export function sayCards(cards: readonly Card[]): string {
  return cards.map(formatCard).join(" ");
}

export function sayMistake(mistake: Mistake, { say, hands }: Phrases): string {
  if (mistake.code === "underdraw") return say.underdraw(hands[mistake.hand]);
  return (mistake.code === "overdraw" ? say.overdraw : say.impossible)(sayCards(mistake.cards));
}

export function sayNotice(notice: Notice, { say }: Phrases): string {
  if (notice.code === "unknown-card") return say.unknown(printable(notice.text));
  if (notice.code === "extras-burned") return say.extrasBurned(sayCards(notice.cards));
  if (notice.code !== "repaired") return say.notices[notice.code];
  if (notice.card === "cut") return say.cutTakenBack;
  return say.repaired[notice.repair](notice.card ? formatCard(notice.card) : "");
}

export function sayWinner(winner: Winner, totals: readonly number[], { say, hands }: Phrases): string {
  const [high, low] = [Math.max(...totals), Math.min(...totals)];
  return winner === "tie" ? say.tie(high) : say.wins(hands[winner], high, low);
}

export function sayResult({ winner, hands }: Result, phrases: Phrases): string {
  return sayWinner(winner, [hands.player.total, hands.banker.total], phrases);
}

/** Why the rule says draw or stand: the coup's latest ruling, if it has had one. */
export function sayRuling(coup: Coup, { say }: Phrases): string | undefined {
  const reasons = reasonsFor(coup);
  // Of two naturals, the higher one is the news.
  const latest = (
    reasons[0]?.rule === "natural" ? reasons.toSorted((one, other) => one.total - other.total) : reasons
  ).at(-1);
  return latest && say.reason(latest);
}
