import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CHIP } from "../../../../core/wagers/chips.js";
import { formatNumber } from "../../../../present/numbers.js";
import type { Parts } from "../../views.js";
import { BetSlip } from "../bet-slip.js";
import { askAsDealer } from "../connection.js";
import { Button, ConfirmButton, FieldForm } from "../controls.js";
import { NightStatus } from "../night-status.js";
import { chipsText, language, netClass, netText, pageText } from "../text.js";
import type { DealerParts } from "./parts.js";

export function BetsTab({ night, shoe, dealer }: DealerParts): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const { guests } = dealer;
  const seat = guests.find(({ id }) => id === picked) ?? guests.find(({ hasPhone }) => !hasPhone);
  const send = (action: "close" | "reopen" | "award" | "end"): Promise<unknown> =>
    askAsDealer({ type: "night", action: { do: action } });
  return (
    <>
      <NightStatus night={night} />
      {night.running ? (
        <div class="row">
          {!night.closed && (
            <Button class="main" onTap={() => send("close")}>
              {pageText["close-bets"]}
            </Button>
          )}
          {night.closed && night.closed !== "card" && (
            <Button onTap={() => send("reopen")}>{pageText.reopen}</Button>
          )}
          {night.closed === "card" && !night.midCoup && (
            <ConfirmButton onTap={() => send("reopen")}>{pageText["give-up"]}</ConfirmButton>
          )}
          {night.bank?.stage === "auction" && (
            <Button class="main" onTap={() => send("award")}>
              {pageText.award}
            </Button>
          )}
          <span class="grow" />
          <ConfirmButton onTap={() => send("end")}>{pageText["end-night"]}</ConfirmButton>
        </div>
      ) : (
        <StartNight night={night} />
      )}

      {guests.length === 0 && <p class="dim">{pageText["no-guests"]}</p>}
      {night.running && guests.length > 0 && (
        <>
          <h2>{pageText["bet-for"]}</h2>
          <div class="row">
            {guests.map(({ id, name, bets }) => (
              <Button key={id} class="guest" pressed={id === seat?.id} onTap={() => setPicked(id)}>
                <bdi>{name}</bdi>{" "}
                <small>
                  {bets.map(({ on, stake }) => `${pageText[on]} ${stake ? chipsText(stake) : ""}`).join(", ")}
                </small>
              </Button>
            ))}
          </div>
          {seat && (
            <BetSlip
              night={night}
              shoe={shoe}
              seat={seat}
              act={(action) => askAsDealer({ type: "act", seat: seat.id, action })}
            />
          )}
        </>
      )}
    </>
  );
}

function StartNight({ night }: Pick<Parts, "night">): JSX.Element {
  const [scoring, setScoring] = useState(night.scoring);
  const hasChips = scoring === "chips";
  const start = (text: string): Promise<unknown> =>
    askAsDealer({
      type: "night",
      action: {
        do: "start",
        scoring,
        chips: hasChips ? text : night.startingChips / CHIP,
        coups: hasChips ? night.agreedCoups : Number(text),
      },
    });
  return (
    <>
      <div class="row">
        {pageText.scoring}
        {(["chips", "points"] as const).map((each) => (
          <Button key={each} pressed={each === scoring} onTap={() => setScoring(each)}>
            {pageText[each]}
          </Button>
        ))}
        {night.number > 0 && <a href="/summary">{pageText.summary}</a>}
      </div>
      <FieldForm
        key={scoring}
        label={pageText[hasChips ? "starting-chips" : "agreed-coups"]}
        button={pageText["start-night"]}
        mode="decimal"
        initial={formatNumber(hasChips ? night.startingChips / CHIP : night.agreedCoups, language)}
        submit={start}
      />
    </>
  );
}

function instructionFor(net: number): string {
  if (net === 0) return pageText["leave-it"];
  return `${net > 0 ? pageText.pay : pageText.take} ${chipsText(Math.abs(net))}`;
}

/** A dealer takes the losing stakes before paying the winning ones, so the list has that order. */
export function TakeAndPay({
  night: { scoring, closed },
  dealer: { guests, houseNet },
}: Pick<DealerParts, "night" | "dealer">): JSX.Element {
  const rows = guests
    .flatMap(({ name, last }) => last?.payments.map((payment) => ({ name, ...payment })) ?? [])
    .sort((one, other) => Math.sign(one.net) - Math.sign(other.net));
  return (
    <>
      {guests
        .filter(({ balance }) => balance < 0)
        .map(({ id, name, balance }) => (
          <p key={id} class="warning">
            {name}: {pageText.debt(chipsText(-balance))}
          </p>
        ))}
      {rows.length > 0 && (closed !== "card" || rows[0]?.on === "correction") && (
        <div>
          <h2>
            {pageText["take-pay"](guests[0]?.last?.coup ?? 0)}{" "}
            {scoring === "chips" && (
              <small class="dim">{pageText["house-net"](netText(scoring, houseNet))}</small>
            )}
          </h2>
          <ul class="payments">
            {rows.map(({ seat, name, on, stake, net }) => (
              <li key={`${seat} ${on}`}>
                <bdi>{name}</bdi>
                <small class="dim">
                  {pageText[on]} {stake > 0 && chipsText(stake)}
                </small>
                <b class={netClass(net)}>
                  {scoring === "points" ? netText(scoring, net) : instructionFor(net)}
                </b>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
