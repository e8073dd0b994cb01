import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../controls/button.js";
import { actFor, askNight } from "../../night/ask.js";
import { BetSlip } from "../../night/bet-slip.js";
import { NightStatus } from "../../night/status.js";
import { nightText } from "../../night/text.js";
import { netText, pageText, screenText } from "../../text.js";
import type { DealerParts } from "../parts.js";
import { css } from "./bets.module.css";
import { Due, SeatGrid } from "./seat-grid.js";
import type { Staking } from "./staking.js";

/** The last coup of a tournament ends the night, and its chips must still be taken and paid. */
export function hasSeatGrid({ night, dealer }: DealerParts): boolean {
  const isPayingLastCoup = dealer.takeAndPay !== null && night.style === "tournament" && night.showsPodium;
  return (night.running || isPayingLastCoup) && night.style !== "counted" && dealer.guests.length > 0;
}

/** The middle of the coup's screen: the grid of seats, one guest's whole slip, or the way to start a night. */
export function BetsSheet(parts: DealerParts & { readonly staking: Staking; onSetUp(): void }): JSX.Element {
  const { night, shoe, dealer, countdown, onSetUp } = parts;
  const [slipSeat, setSlipSeat] = useState<number>();
  // The slip would hide the chips that have just fallen due.
  const owed = JSON.stringify(dealer.takeAndPay?.rows ?? []);
  useEffect(() => {
    if (owed !== "[]") setSlipSeat(undefined);
  }, [owed]);
  const guest = night.running ? dealer.guests.find(({ id }) => id === slipSeat) : undefined;
  if (guest) {
    return (
      <>
        <div class="row">
          <h2 class="grow">
            <bdi>{guest.name}</bdi>
          </h2>
          <Due night={night} dealer={dealer} seat={guest.id} />
          <Button onTap={() => setSlipSeat(undefined)}>{pageText.done}</Button>
        </div>
        <BetSlip night={night} shoe={shoe} seat={guest} act={(action) => actFor(guest.id, action)} />
      </>
    );
  }
  const hasBets = night.running && night.style !== "counted";
  return (
    <>
      {night.number > 0 && <NightStatus night={night} countdown={countdown} showsTournament />}
      <OwedParts {...parts} />
      {hasSeatGrid(parts) && <SeatGrid {...parts} onName={setSlipSeat} />}
      {night.running && dealer.guests.length === 0 && <p class="dim">{pageText["no-guests"]}</p>}
      {night.running && !hasBets && <p class="dim">{screenText.countedHint}</p>}
      {hasBets && night.scoring === "chips" && (
        <p class={css("house dim")}>{pageText["house-net"](netText(night.scoring, dealer.houseNet))}</p>
      )}
      {!night.running && (
        <div class="row">
          <Button onTap={onSetUp}>{nightText.setUpNight}</Button>
        </div>
      )}
    </>
  );
}

/** When more than one thing is owed, the dealer may have moved the chips for some. Each can be ticked off. */
function OwedParts({ night, dealer: { takeAndPay } }: DealerParts): JSX.Element | null {
  const parts = takeAndPay?.parts ?? [];
  if (parts.length < 2) return null;
  return (
    <ul class={css("owed")}>
      {parts.map(({ kind, coup, shoeCoup, rows }, index) => (
        <li key={`${index} ${kind} ${coup}`}>
          <p>
            <b>{screenText.due[kind](coup)}:</b>{" "}
            {rows
              .filter(({ net }) => net !== 0)
              .map(({ name, net }) => `${name} ${netText(night.scoring, net)}`)
              .join(", ")}
          </p>
          <Button onTap={() => askNight({ do: "moved", kind, coup: shoeCoup, index })}>
            {nightText.moved}
          </Button>
        </li>
      ))}
    </ul>
  );
}
