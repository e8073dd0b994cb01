import { useState } from "preact/hooks";
import { oppositeOf } from "../../../../../core/wagers/night.js";
import type { Spot } from "../../../../../core/wagers/schema.js";
import { askAsDealer } from "../../connection.js";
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

  const pick = (picker: Guest, on: Spot): Promise<unknown> => {
    if (!picker.bets.some((bet) => bet.on === on)) return setStake(round, picker, on, 0);

    return askAsDealer({ type: "act", seat: picker.id, action: { do: "clear", round } });
  };
  return {
    chosen,

    cancel: () => setCell(undefined),
    choose: (picker, on) =>
      scoring === "points" ? pick(picker, on) : setCell({ round, seat: picker.id, on }),
    place: async (stake) => {
      const placed = chosen && (await placeStake(round, chosen.guest, chosen.on, stake));
      if (closed) setCell(undefined);
      if (!chosen || !placed) return undefined;

      // A quick dealer may have chosen the next cell already.
      setCell((now) => (now === cell ? undefined : now));
      return placed;
    },
  };
}

function setStake(
  round: number,
  guest: Guest,
  on: Spot,
  stake: number | string,
  only = false,
): Promise<unknown> {
  return askAsDealer({ type: "act", seat: guest.id, action: { do: "set", round, on, stake, only } });
}

async function placeStake(round: number, guest: Guest, on: Spot, stake: number | string): Promise<unknown> {
  const opposite = guest.bets.find((bet) => bet.on === oppositeOf(on));
  if (!opposite || stake === 0) return setStake(round, guest, on, stake);
  if (guest.bets.length === 1 && guest.again.length === 0) return setStake(round, guest, on, stake, true);
  return (await setStake(round, guest, opposite.on, 0)) && setStake(round, guest, on, stake);
}
