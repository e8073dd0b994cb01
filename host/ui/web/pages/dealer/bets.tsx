import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CHIP } from "../../../../core/wagers/chips.js";
import { formatNumber } from "../../../../present/numbers.js";
import type { Parts } from "../../views.js";
import { BetSlip } from "../bet-slip.js";
import { askAsDealer } from "../connection.js";
import { Careful, OneField, Tap } from "../controls.js";
import { NightStatus } from "../night-status.js";
import { chipsText, language, netText, pageText, toneOf } from "../text.js";
import type { DealerParts } from "./page.js";

export function BetsTab({ night, shoe, dealer }: DealerParts): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const { guests } = dealer;
  const seat = guests.find(({ id }) => id === picked) ?? guests.find(({ hasPhone }) => !hasPhone);
  const say = (action: "close" | "reopen" | "award" | "end"): Promise<unknown> =>
    askAsDealer({ type: "night", action: { do: action } });
  return (
    <>
      <NightStatus night={night} />
      {night.running ? (
        <div class="row">
          {!night.closed && (
            <Tap class="main" on={() => say("close")}>
              {pageText["close-bets"]}
            </Tap>
          )}
          {night.closed && night.closed !== "card" && <Tap on={() => say("reopen")}>{pageText.reopen}</Tap>}
          {night.closed === "card" && !night.midCoup && (
            <Careful on={() => say("reopen")}>{pageText["give-up"]}</Careful>
          )}
          {night.bank?.stage === "auction" && (
            <Tap class="main" on={() => say("award")}>
              {pageText.award}
            </Tap>
          )}
          <span class="grow" />
          <Careful on={() => say("end")}>{pageText["end-night"]}</Careful>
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
              <Tap key={id} class="guest" pressed={id === seat?.id} on={() => setPicked(id)}>
                <bdi>{name}</bdi>{" "}
                <small>
                  {bets.map(({ on, stake }) => `${pageText[on]} ${stake ? chipsText(stake) : ""}`).join(", ")}
                </small>
              </Tap>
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
          <Tap key={each} pressed={each === scoring} on={() => setScoring(each)}>
            {pageText[each]}
          </Tap>
        ))}
        {night.number > 0 && <a href="/summary">{pageText.summary}</a>}
      </div>
      <OneField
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

/** In a dealer's order: losing stakes first, then the winning ones. */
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
                <b class={toneOf(net)}>
                  {scoring === "points"
                    ? netText(scoring, net)
                    : net === 0
                      ? pageText["leave-it"]
                      : `${pageText[net > 0 ? "pay" : "take"]} ${chipsText(Math.abs(net))}`}
                </b>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
