import { isOutcome, type Outcome, RULES_VERSION } from "./announcements.js";
import { applyDealingInput, type Dealing, type DealingStep, freshDealing, needsNewShoe } from "./dealing.js";
import { applyMove } from "./procedure.js";
import { handsOf, winnersOf } from "./result.js";
import type { Closing, Entry, Opening, Settings } from "./schema.js";
import { openShoe, type Shoe } from "./shoe.js";

/** One shoe as the journal has it. */
export interface ShoeLog {
  readonly opening: Opening;
  readonly entries: readonly Entry[];
}

/** A shoe that lacks some of its records. */
export interface BrokenShoe {
  readonly isClosed: boolean;
  readonly shoe: number;
  readonly nextResultId: number;
}

/** Either side is null where the other has an outcome too many. */
export interface Difference {
  readonly stored: Outcome | null;
  readonly replayed: Outcome | null;
}

/** Plays a shoe's stored moves again, and compares the outcomes with those announced at the time. */
export function replayShoe({ opening, entries }: ShoeLog): { shoe: Shoe; difference: Difference | null } {
  let shoe = openShoe(opening);
  const replayed: Outcome[] = [];
  for (const entry of entries) {
    if (entry.type !== "move") continue;
    const next = applyMove(shoe, entry.move);
    shoe = next.shoe;
    replayed.push(...next.announced.filter(isOutcome));
  }

  const stored = entries.filter(isOutcome);
  for (let index = 0; index < Math.max(stored.length, replayed.length); index++) {
    const pair = { stored: stored[index] ?? null, replayed: replayed[index] ?? null };
    if (comparable(pair.stored) !== comparable(pair.replayed)) return { shoe, difference: pair };
  }
  return { shoe, difference: null };
}

// Only what dealing decides is compared, so that results can gain fields.
function comparable(outcome: Outcome | null): string {
  if (outcome?.type !== "result") return `retracted ${outcome?.id}`;
  const hands = handsOf(outcome).map(([name, { cards, total }]) => [name, cards, total]);
  return [outcome.id, outcome.shoe, outcome.coup, winnersOf(outcome), hands].join(" ");
}

/** Takes up the journal's last shoe, or closes it if it cannot go on under these settings and rules. */
export function resume(log: ShoeLog | BrokenShoe | null, settings: Settings): DealingStep {
  if (!log) return { dealing: freshDealing(settings), announced: [] };
  const closed = (dealing: Dealing, reason: Closing): DealingStep => ({
    dealing,
    announced: [{ type: "closed", reason }],
  });
  if ("shoe" in log) {
    const dealing = freshDealing(settings, log.shoe + 1, log.nextResultId);
    return log.isClosed ? { dealing, announced: [] } : closed(dealing, "records-lost");
  }
  const { opening, entries } = log;
  const last = entries.findLast((entry) => entry.type === "result");
  const fresh = freshDealing(settings, opening.shoe + 1, last ? last.id + 1 : opening.firstResult);

  if (entries.some((entry) => entry.type === "closed")) return { dealing: fresh, announced: [] };
  if (needsNewShoe(opening.settings, settings)) return closed(fresh, "settings-changed");
  const { shoe, difference } = replayShoe(log);
  if (difference || opening.rules !== RULES_VERSION) return closed(fresh, "replays-differently");
  return applyDealingInput({ settings, shoe, pendingOpening: null }, { type: "restart", settings });
}
