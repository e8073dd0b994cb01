import type { Cents } from "../chips.js";
import { applyFact } from "../ledger.js";
import { isRunning, NO_NIGHT, seatOf, standings } from "../night.js";
import type { Fact, Night } from "../schema.js";
import { comparableName, isSameName } from "./seating.js";

// A season is every night in the journal. A guest is known from night to night by their name.

export interface DatedNight {
  readonly night: Night;
  /** When it began, in milliseconds since 1970. */
  readonly began: number;
}

export interface Season {
  readonly earlier: readonly DatedNight[];
  readonly latest: DatedNight;
}

export const NO_SEASON: Season = { earlier: [], latest: { night: NO_NIGHT, began: 0 } };

export function addToSeason(season: Season, fact: Fact, at: number): Season {
  const { earlier, latest } = season;
  const night = applyFact(latest.night, fact);
  if (night.number !== latest.night.number) {
    const kept = { ...latest, night: { ...latest.night, settled: [], requests: [] } };
    return { earlier: latest.night.number > 0 ? [...earlier, kept] : earlier, latest: { night, began: at } };
  }
  const renamesEarlier = fact.kind === "renamed" && !fact.isSomeoneElse;
  const oldName = renamesEarlier ? seatOf(latest.night, fact.seat)?.name : undefined;
  return {
    earlier: renamesEarlier && oldName ? renameInAll(earlier, oldName, fact.name) : earlier,
    latest: { ...latest, night },
  };
}

/** If the new name has nights of its own, a returning guest has been recognised. Both names then keep their nights. */
function renameInAll(nights: readonly DatedNight[], oldName: string, name: string): readonly DatedNight[] {
  const isKnown = nights.some(({ night }) => night.seats.some((seat) => isSameName(seat.name, name)));
  if (isKnown && !isSameName(oldName, name)) return nights;
  return nights.map(({ night, began }) => {
    const seats = night.seats.map((seat) => (isSameName(seat.name, oldName) ? { ...seat, name } : seat));
    return { night: { ...night, seats }, began };
  });
}

export function nightNumbered({ earlier, latest }: Season, number: number): DatedNight | undefined {
  return [...earlier, latest].find(({ night }) => night.number === number && number > 0);
}

/** The nights that count, oldest first. One that was ended before any coup or count was a false start. */
export function finishedNights({ earlier, latest }: Season): DatedNight[] {
  const wasPlayed = ({ coups, style, chart }: Night): boolean =>
    style === "counted" ? chart.some((point) => point.coups > 0) : coups > 0;
  return [...earlier, latest].filter(({ night }) => !isRunning(night) && wasPlayed(night));
}

export interface SeasonStanding {
  readonly name: string;
  readonly place: number;
  readonly nights: number;
  /** The nights that the guest won, alone or shared. */
  readonly wins: number;
  /** The chips won on all nights. A points game adds none. */
  readonly net: Cents;
}

type Totals = Omit<SeasonStanding, "place">;

/** Ranks guests by the chips that they won, and then by the nights that they won. */
export function leagueTable(season: Season): SeasonStanding[] {
  const guests = new Map<string, Totals>();
  for (const { night } of finishedNights(season)) {
    for (const { name, place, net } of standings(night)) {
      const sofar = guests.get(comparableName(name)) ?? { nights: 0, wins: 0, net: 0 };
      guests.set(comparableName(name), {
        name,
        nights: sofar.nights + 1,
        wins: sofar.wins + Number(place === 1),
        net: sofar.net + (night.scoring === "chips" ? net : 0),
      });
    }
  }
  const compare = (one: Totals, other: Totals): number => other.net - one.net || other.wins - one.wins;
  const ranked = [...guests.values()].sort(compare);
  return ranked.map((row) => ({ ...row, place: ranked.findIndex((other) => compare(row, other) === 0) + 1 }));
}
