import { existsSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { type DealCard, DRAWN, ENTRY, type Entry, OPENING, SETTINGS } from "../core/dealing/schema.js";
import type { Input } from "../core/table/inputs.js";
import type { Activity } from "../core/table/state.js";
import { USUAL_PROCEDURE } from "../core/training/house.js";
import { EXAM_PLAN, SCHOOL_FACT, type SchoolFact, TRAINEE } from "../core/training/school/schema.js";
import { comparableName, isSameName } from "../core/wagers/guests/names.js";
import { summaryOfNight } from "../core/wagers/guests/season.js";
import { guestOf } from "../core/wagers/guests/seating.js";
import { applyFact, withRegulars } from "../core/wagers/ledger.js";
import { isRunning, NO_NIGHT, seatOf } from "../core/wagers/night.js";
import {
  FACT,
  type Fact,
  GUEST,
  type Guest,
  NIGHT,
  type Night,
  type NightSummary,
  SETTLEMENT,
} from "../core/wagers/schema.js";
import { localClock } from "./clock.js";
import { openForReading } from "./journal/read-only.js";

// What earlier releases stored, and how it is read today.

/** The old form is built only when today's does not fit, so that it costs most starts nothing. */
function orOld<Value, Old = Value>(
  today: z.ZodType<Value>,
  old: () => z.ZodType<Old>,
): z.ZodType<Value | Old> {
  return z.union([today, z.lazy(old)]);
}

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

/** A record of a shoe, in any format. */
export const STORED_ENTRY = orOld(ENTRY, () =>
  z.discriminatedUnion("type", [
    OPENING.extend({ type: z.literal("shoe"), settings: STORED_SETTINGS }),
    z.object({ type: z.literal("move"), move: oldMove, isOld: z.literal(true).default(true) }),
  ]),
);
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

/** A fact of a game night. Earlier journals lacked the fields that have defaults here. */
export const STORED_FACT = orOld<Fact>(FACT, () => {
  const { rules } = SETTLEMENT.shape;
  const settlement = SETTLEMENT.extend({
    rules: rules.extend({ smallestChip: rules.shape.smallestChip.default(1) }),
  });
  const today = NIGHT.shape;
  const seat = today.seats.element;
  const night = NIGHT.extend({
    began: today.began.default(0),
    afterwards: today.afterwards.default("nothing"),
    style: today.style.default("bets"),
    smallestChip: today.smallestChip.default(1),
    countdown: today.countdown.default(0),
    minimum: today.minimum.default(0),
    riseEvery: today.riseEvery.default(0),
    seats: z.array(
      seat
        .omit({ person: true, skips: true, turns: true, hereFor: true })
        .extend({ buyIns: seat.shape.buyIns.default([]), outAfter: seat.shape.outAfter.default(null) })
        .transform((old) => ({ ...old, person: old.id, skips: [], turns: 0, hereFor: 0 })),
    ),
    regulars: today.regulars.default([]),
    season: today.season.default({ starts: [], merged: [], takenOut: [] }),
    lastSeat: today.lastSeat.default(0),
    settled: z.array(settlement),
    due: today.due.default(null),
    owed: today.owed.default([]),
    countedAt: today.countedAt.default(0),
    returned: today.returned.default([]),
  }).transform((old) => ({ ...old, lastSeat: Math.max(old.lastSeat, ...old.seats.map(({ id }) => id)) }));
  return z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("checkpoint"), night }),
    z.object({
      kind: z.literal("guest"),
      guest: GUEST.omit({ person: true }).transform((old) => ({ ...old, person: old.id })),
    }),
    z.object({ kind: z.enum(["settled", "reversed"]), settlement, corrects: z.boolean() }),
  ]);
});

/** Whether this night was stored by a release that knew a guest only by their name. */
export function lacksPeople({ number, began }: Night): boolean {
  return number > 0 && began === 0;
}

/** From the whole ledger of such a release: a summary of each earlier night, and the latest with everyone who has played. */
export function findPeople(facts: Iterable<{ readonly fact: Fact; readonly at: number }>): {
  earlier: NightSummary[];
  latest: Night;
} {
  let nights: Night[] = [];
  let night = NO_NIGHT;
  // Who had a seat when the night ended, if it has since been given to someone else.
  const namesAtEnd = new Map<number, string>();
  for (const { fact, at } of facts) {
    const before = night;
    night = applyFact(before, fact);
    if (night.number !== before.number) {
      const seats = before.seats.map((seat) => ({ ...seat, name: namesAtEnd.get(seat.id) ?? seat.name }));
      if (before.number > 0)
        nights.push({ ...before, seats, settled: [], chart: [], requests: [], owed: [] });
      night = { ...night, began: Math.max(1, localClock(at)) };
      namesAtEnd.clear();
    } else if (fact.kind === "checkpoint") {
      const seats = night.seats.map((seat) => {
        const { turns = 0, hereFor = 0 } = seatOf(before, seat.id) ?? {};
        return { ...seat, turns, hereFor };
      });
      night = { ...night, began: before.began, seats };
    }
    const oldName = fact.kind === "renamed" ? seatOf(before, fact.seat)?.name : undefined;
    if (fact.kind !== "renamed" || !oldName) continue;
    if (!fact.isSomeoneElse) nights = renameInAll(nights, oldName, fact.name);
    else if (!isRunning(before) && !namesAtEnd.has(fact.seat)) namesAtEnd.set(fact.seat, oldName);
  }

  const people = new Map<string, Guest>(night.seats.map((seat) => [comparableName(seat.name), seat]));
  const regulars: Guest[] = [];
  let lastSeat = Math.max(night.lastSeat, ...nights.map((each) => each.lastSeat));
  for (const seat of nights.toReversed().flatMap(({ seats }) => seats)) {
    if (seat.turns === 0 || people.has(comparableName(seat.name))) continue;
    const isKeyInUse = [...people.values()].some(({ key }) => key === seat.key);
    const guest = { ...guestOf(seat), id: ++lastSeat, person: lastSeat, key: isKeyInUse ? null : seat.key };
    people.set(comparableName(seat.name), guest);
    regulars.push(guest);
  }
  const earlier = nights.map((each) =>
    summaryOfNight({
      ...each,
      seats: each.seats.map((seat) => ({
        ...seat,
        person: people.get(comparableName(seat.name))?.person ?? 0,
      })),
    }),
  );
  const seats = night.seats.map((seat) => ({ ...seat, hereFor: night.number }));
  return { earlier, latest: { ...night, seats, regulars: withRegulars(regulars, NO_NIGHT), lastSeat } };
}

/** If the new name had nights of its own, a returning guest was recognised. Both names then kept their nights. */
function renameInAll(nights: Night[], oldName: string, name: string): Night[] {
  const isKnown = nights.some(({ seats }) => seats.some((seat) => isSameName(seat.name, name)));
  if (isKnown && !isSameName(oldName, name)) return nights;
  return nights.map((night) => ({
    ...night,
    seats: night.seats.map((seat) => (isSameName(seat.name, oldName) ? { ...seat, name } : seat)),
  }));
}

/** Journal 1 stored the whole school in one checkpoint. That is a snapshot of each trainee. */
export const STORED_SCHOOL_FACTS = orOld<readonly SchoolFact[]>(
  SCHOOL_FACT.transform((fact) => [fact]),
  () => {
    const { onRoster, units, auditions } = TRAINEE.shape;
    const trainee = TRAINEE.extend({
      onRoster: onRoster.default(false),
      units: units.default({}),
      auditions: auditions.default([]),
    });
    return z
      .object({
        kind: z.literal("checkpoint"),
        school: z.object({ trainees: z.array(trainee), plan: EXAM_PLAN }),
      })
      .transform(({ school: { trainees, plan } }) => {
        const ids = trainees.map(({ id }) => id);
        const settings = {
          ids,
          plan,
          sitting: null,
          procedure: USUAL_PROCEDURE,
          lastId: Math.max(0, ...ids),
        };
        return trainees.map((each) => ({ kind: "snapshot", trainee: each, ...settings }) as const);
      });
  },
);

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

/** Release 0.1.0 kept a copy of every table's records in `room.db`. Gives the export's path, if it was made just now. */
export async function exportOldRoom(folder: string): Promise<string | undefined> {
  const [source, target] = [join(folder, "room.db"), join(folder, "room-export.jsonl")];
  if (!existsSync(source) || existsSync(target)) return undefined;
  const db = openForReading(source);
  function* lines(): Generator<string> {
    const sql = "SELECT id, name, body FROM records WHERE id > ? ORDER BY id LIMIT 200";
    for (let after: number | undefined = 0; after !== undefined; ) {
      const rows: { id: number; name: string; body: string }[] = db.rows(sql, after);
      yield rows.map(({ name, body }) => `{"table":${JSON.stringify(name)},"record":${body}}\n`).join("");
      after = rows.at(-1)?.id;
    }
  }
  await writeFile(`${target}.new`, lines(), { flush: true }).finally(() => db.close());
  await rename(`${target}.new`, target);
  return target;
}
