// A season is the summaries of its nights, read through what the host has put right since.

import type { Cents } from "../chips.js";
import { isRunning, isTakenOut, ranked, withPlaces } from "../night.js";
import type { Night, NightSummary, SeasonEdits } from "../schema.js";
import { knownGuests } from "./seating.js";

type Row = NightSummary["guests"][number];

export function summaryOfNight({ number, began, scoring, style, coups, seats }: Night): NightSummary {
  const guests = seats
    .filter(({ turns }) => turns > 0)
    .map(({ id, person, name, balance, bought, outAfter }) => ({
      seat: id,
      person,
      name,
      net: balance - bought,
      outAfter,
    }));
  return { number, began, scoring, style, coups, guests };
}

/** Who a person has become, after any merges. */
function personNow({ merged }: SeasonEdits, person: number): number {
  return merged.reduce((now, { from, into }) => (now === from ? into : now), person);
}

function namesByPerson(latest: Night): Map<number, string> {
  return new Map(knownGuests(latest).map(({ person, name }) => [person, name]));
}

/** A past night, with its guests as they are known today. */
export function asKnownToday(past: Night, summary: NightSummary, latest: Night): Night {
  const names = namesByPerson(latest);
  const seats = past.seats.map((seat) => {
    const guest = summary.guests.find((each) => each.seat === seat.id);
    // In a night of release 0.1.0, only the summary says who a seat was.
    if (!guest && past.began === 0) return { ...seat, turns: 0 };
    const { person, name } = guest ?? seat;
    const nameToday = names.get(personNow(latest.season, person)) ?? name;
    return { ...seat, person, name: nameToday, turns: guest ? 1 : 0 };
  });
  return { ...past, began: summary.began, ended: true, seats, season: latest.season };
}

interface SeasonStanding {
  readonly person: number;
  readonly name: string;
  readonly place: number;
  readonly nights: number;
  /** The nights that the guest won, alone or shared. */
  readonly wins: number;
  /** The chips won on all nights. A points game adds none. */
  readonly net: Cents;
}

export interface Season {
  readonly number: number;
  /** How many seasons there are. */
  readonly seasons: number;
  /** The nights that are over and that someone took part in, oldest first. */
  readonly nights: readonly (Omit<NightSummary, "guests"> & { readonly winners: readonly string[] })[];
  readonly league: readonly SeasonStanding[];
}

/** `earlier` are the nights before the latest. Guests are ranked by the chips that they won, and then by the nights. */
export function seasonOf(
  earlier: readonly NightSummary[],
  latest: Night,
  number = latest.season.starts.length + 1,
): Season {
  const { starts } = latest.season;
  const [first, next] = [starts[number - 2] ?? 1, starts[number - 1] ?? Number.POSITIVE_INFINITY];
  const names = namesByPerson(latest);
  const totals = new Map<number, Omit<SeasonStanding, "place">>();
  const nights: Season["nights"][number][] = [];
  for (const summary of isRunning(latest) ? earlier : [...earlier, summaryOfNight(latest)]) {
    const { guests: _, ...night } = summary;
    if (night.number < first || night.number >= next) continue;
    const rows = ranked(peopleOf(summary, latest.season, names));
    for (const { person, name, place, net } of rows) {
      const sum = totals.get(person) ?? { nights: 0, wins: 0, net: 0 };
      const wins = sum.wins + Number(place === 1);
      const won = night.scoring === "chips" ? net : 0;
      totals.set(person, { person, name, nights: sum.nights + 1, wins, net: sum.net + won });
    }
    const winners = rows.filter(({ place }) => place === 1).map(({ name }) => name);
    if (rows.length > 0) nights.push({ ...night, winners });
  }
  const league = withPlaces(
    [...totals.values()],
    (one, other) => other.net - one.net || other.wins - one.wins,
  );
  return { number, seasons: starts.length + 1, nights, league };
}

/** One row for each person, under today's name. Someone who played a night under two names has the sum of both. */
function peopleOf({ number, guests }: NightSummary, edits: SeasonEdits, names: Map<number, string>): Row[] {
  const people = new Map<number, Row>();
  for (const guest of guests.filter(({ person }) => !isTakenOut(edits, number, person))) {
    const person = personNow(edits, guest.person);
    const name = names.get(person) ?? guest.name;
    const other = people.get(person) ?? { net: 0, outAfter: 0 };
    const outAfter =
      guest.outAfter === null || other.outAfter === null ? null : Math.max(guest.outAfter, other.outAfter);
    people.set(person, { ...guest, person, name, net: guest.net + other.net, outAfter });
  }
  return [...people.values()];
}
