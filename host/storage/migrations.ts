import * as z from "zod";
import type { Entry } from "../core/dealing/announcements.js";
import type { DealCard } from "../core/dealing/deal.js";
import type { Input } from "../core/table/inputs.js";
import type { Activity } from "../core/table/state.js";
import { DRAWN, ENTRY, SETTINGS } from "./journal/format.js";

// What earlier releases stored, and how it is read today.

/** Format 1 had none of these. Format 2 had no check. */
export const STORED_SETTINGS = SETTINGS.extend({
  reshuffle: SETTINGS.shape.reshuffle.default("announced"),
  suits: SETTINGS.shape.suits.default(true),
  check: SETTINGS.shape.check.default("none"),
});

const place = z.object({ filling: DRAWN.or(z.literal("cut")).nullable(), afterPause: z.boolean() });
const oldMove = z.discriminatedUnion("type", [
  z.object({ type: z.literal("restart"), settings: STORED_SETTINGS }),
  z.object({ type: z.literal("set-aside"), cards: z.array(DRAWN) }),
  z.object({ type: z.literal("held"), places: z.array(place), takenBack: z.array(DRAWN.nullable()) }),
]);

const count = z.int().nonnegative();
const OLD_ENTRY = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("shoe"),
    shoe: count,
    rules: count,
    firstResult: count,
    settings: STORED_SETTINGS,
  }),
  z.object({ type: z.literal("move"), move: oldMove, isOld: z.literal(true).default(true) }),
]);

/** A record of a shoe, in any format. */
export const STORED_ENTRY = z.union([ENTRY, OLD_ENTRY]);
export type StoredEntry = z.output<typeof STORED_ENTRY>;

/**
 * One shoe's records in today's format. Format 2 stored the sensor's queue whole, as `held`, after each change.
 * Only the last of those still matters. Its cards join the deal where the old records end, which is at a restart.
 */
export function upgradeShoe(stored: readonly StoredEntry[]): Entry[] {
  const entries: Entry[] = [];
  let held: DealCard[] = [];
  const carry = (cards: readonly DealCard[]): void => {
    if (cards.length > 0) entries.push({ type: "move", move: { type: "carried", cards } });
  };

  for (const entry of stored) {
    if (!("isOld" in entry)) {
      if (entry.type === "move" && entry.move.type === "restart") carry(held.splice(0));
      entries.push(entry);
      continue;
    }
    const { move } = entry;
    if (move.type === "restart") entries.push({ type: "move", move });
    else if (move.type === "set-aside") carry(move.cards.map((drawn) => ({ ...drawn, ruling: "aside" })));
    else
      held = [
        ...move.takenBack.map((drawn): DealCard => ({ card: null, ...drawn, ruling: "back" })),
        ...move.places.map(cardOfPlace),
      ];
  }
  // A closed shoe's queue went on into the next shoe.
  if (!stored.some(({ type }) => type === "closed")) carry(held);
  return entries;
}

function cardOfPlace({ filling, afterPause }: z.output<typeof place>): DealCard {
  if (filling === "cut") return { card: null, isCutCard: true, afterPause };
  return { card: null, ...filling, left: "sensed", afterPause };
}

/** The first release's enrolment and deck check asked no questions, so its recordings lack the answers. */
export function unrecordedAnswer(
  header: { readonly recording: number; readonly provesTags?: boolean },
  activity: Activity,
): Input | undefined {
  if (header.recording > 1 || header.provesTags) return undefined;
  if (activity.type === "suit-question") return { type: "job-command", command: "yes" };
  if (activity.type === "deck-done") return { type: "job-command", command: "finish" };
  return activity.type === "naming" ? { type: "job-command", command: "undo" } : undefined;
}
