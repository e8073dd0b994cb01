import type { Mistake, Result } from "../dealing/announcements.js";
import type { Coup, Winner } from "../rules/coup.js";
import { reasonsFor } from "../rules/reasons.js";
import type { Notice } from "../table/notices.js";
import type { JobView } from "../table/view.js";
import { sayCards, shortItem } from "./card-lists.js";
import type { Phrases, Words } from "./phrases/types.js";

export function sayMistake(mistake: Mistake, { say, hands }: Phrases): string {
  if (mistake.code === "underdraw") return say.underdraw(hands[mistake.hand]);
  return (mistake.code === "overdraw" ? say.overdraw : say.impossible)(sayCards(mistake.cards));
}

export function wordsFor(notice: Notice, { notices }: Phrases): Words {
  // The compiler cannot see that the function for a code takes the notice with that code.
  return (notices[notice.code] as (notice: Notice) => Words)(notice);
}

export function sayJob(job: JobView, { cards: { say } }: Phrases): string {
  if (job.again) return say.again;
  if (job.type === "enrol") return say.next(job.next);
  if (job.type === "find") return say.find;
  const { last, count } = job;
  return `${last ? `${shortItem("code" in last ? last.code : (last.tag ?? last.card))}: ` : ""}${say.check(count)}`;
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
