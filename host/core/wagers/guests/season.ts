// A season is the summaries of its nights, read through what the host has put right since.

import type { Cents } from "../chips.js";
import { isRunning, isTakenOut, ranked } from "../night.js";
import type { Night, NightSummary, SeasonEdits } from "../schema.js";
import { knownGuests } from "./seating.js";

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
  const seats = past.seats.flatMap((seat) => {
    const guest = summary.guests.find((each) => each.seat === seat.id);
    return guest
      ? {
          ...seat,
          person: guest.person,
          name: names.get(personNow(latest.season, guest.person)) ?? guest.name,
          turns: 1,
        }
      : [];
  });
  return { ...past, began: summary.began, ended: true, seats, season: latest.season };
}

export interface SeasonStanding {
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
  const nights = [...earlier, ...(isRunning(latest) ? [] : [summaryOfNight(latest)])]
    .filter((night) => night.number >= first && night.number < next)
    .flatMap(({ guests, ...night }) => {
      const rows = ranked(
        peopleOf(
          guests.filter(({ person }) => !isTakenOut(latest.season, night.number, person)),
          latest.season,
        ),
      );
      const nameOf = ({ person, name }: (typeof rows)[number]): string => names.get(person) ?? name;
      for (const row of rows) {
        const { nights = 0, wins = 0, net = 0 } = totals.get(row.person) ?? {};
        const won = night.scoring === "chips" ? row.net : 0;
        totals.set(row.person, {
          person: row.person,
          name: nameOf(row),
          nights: nights + 1,
          wins: wins + Number(row.place === 1),
          net: net + won,
        });
      }
      return rows.length > 0
        ? { ...night, winners: rows.filter(({ place }) => place === 1).map(nameOf) }
        : [];
    });
  const compare = (one: Omit<SeasonStanding, "place">, other: typeof one): number =>
    other.net - one.net || other.wins - one.wins;
  const sorted = [...totals.values()].sort(compare);
  const league = sorted.map((row) => ({
    ...row,
    place: sorted.findIndex((other) => compare(row, other) === 0) + 1,
  }));
  return { number, seasons: starts.length + 1, nights, league };
}

/** One row for each person. Someone who played a night under two names has the sum of both. */
function peopleOf(guests: NightSummary["guests"], edits: SeasonEdits): NightSummary["guests"] {
  const people = new Map<number, NightSummary["guests"][number]>();
  for (const guest of guests) {
    const person = personNow(edits, guest.person);
    const other = people.get(person) ?? { net: 0, outAfter: 0 };
    const outAfter =
      guest.outAfter === null || other.outAfter === null ? null : Math.max(guest.outAfter, other.outAfter);
    people.set(person, { ...guest, person, net: guest.net + other.net, outAfter });
  }
  return [...people.values()];
}
