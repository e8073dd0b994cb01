import { useState } from "preact/hooks";
import { oppositeOf } from "../../../../../core/wagers/night.js";
import type { Spot } from "../../../../../core/wagers/schema.js";
import { actFor } from "../../night/ask.js";
import type { DealerParts, Guest } from "../parts.js";

/** The dealer's entering of this round's bets. */
export interface Staking {
  /** The cell of the grid whose stake is being chosen. */
  readonly chosen: { readonly guest: Guest; readonly on: Spot } | undefined;
  choose(guest: Guest, on: Spot): unknown;
  /** `stake` is in chips, and 0 removes it. Resolves to undefined if the table refused. */
  place(stake: number | string): Promise<unknown>;
  cancel(): void;
}

export function useStaking({ night: { round, closed, scoring }, dealer }: DealerParts): Staking {
  const [cell, setCell] = useState<{ round: number; seat: number; on: Spot }>();

  const guest = dealer.guests.find(({ id }) => id === cell?.seat);
  // The pad stays if the bets close meanwhile. A finger on its way to a stake would otherwise enter a card.
  const chosen = guest && cell?.round === round ? { guest, on: cell.on } : undefined;

  const pick = ({ id, bets }: Guest, on: Spot): Promise<unknown> =>
    actFor(id, bets.some((bet) => bet.on === on) ? { do: "clear", round } : { do: "set", round, on });
  return {
    chosen,
    cancel: () => setCell(undefined),
    choose: (picker, on) =>
      scoring === "points" ? pick(picker, on) : setCell({ round, seat: picker.id, on }),
    place: async (stake) => {
      const placed = chosen && (await placeStake(round, chosen.guest, chosen.on, stake));
      if (closed) setCell(undefined);
      // A quick dealer may have chosen the next cell already.
      if (placed) setCell((now) => (now === cell ? undefined : now));
      return placed;
    },
  };
}

/** A stake on one hand takes the place of the guest's stake on the other. */
async function placeStake(round: number, guest: Guest, on: Spot, stake: number | string): Promise<unknown> {
  const set = { do: "set", round, on, stake } as const;
  const opposite = guest.bets.find((bet) => bet.on === oppositeOf(on));
  if (!opposite || stake === 0) return actFor(guest.id, set);
  if (guest.bets.length === 1 && guest.again.length === 0) return actFor(guest.id, { ...set, only: true });
  return (await actFor(guest.id, { ...set, on: opposite.on, stake: 0 })) && actFor(guest.id, set);
}
