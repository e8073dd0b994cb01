import type { JSX } from "preact";
import { sumOf } from "../../../core/wagers/chips.js";
import type { Parts } from "../views.js";
import { BetSlip } from "./bet-slip.js";
import { askAsGuest } from "./connection.js";
import { Button, ConfirmButton, JoinForm } from "./controls.js";
import { Hands } from "./hands.js";
import { NightStatus } from "./night-status.js";
import { PlayingCard } from "./playing-card.js";
import { chipsText, netClass, netText, pageText, phrases, scoreText } from "./text.js";

type Seat = NonNullable<Parts["seat"]>;

export function SeatPage({ table, shoe, night, seat }: Parts): JSX.Element {
  if (!seat) return <JoinForm page="seat" />;
  const { scoring, round } = night;
  const isPlaying = Boolean(night.closed && seat.coup);
  const ownHands = night.closed ? seat.coup?.hands.filter(({ name }) => seat.held.includes(name)) : [];
  return (
    <main class="seat">
      <header>
        <h1>
          <bdi>{seat.name}</bdi>
        </h1>
        <p>
          <small>{pageText[scoring]}</small> <b id="balance">{scoreText(scoring, seat.balance)}</b>
          {scoring === "chips" && night.running && seat.free !== seat.balance && (
            <small class="free">{pageText.free(chipsText(Math.max(0, seat.free)))}</small>
          )}
        </p>
      </header>
      {seat.balance < 0 && <p class="warning">{pageText.debt(chipsText(-seat.balance))}</p>}
      <Hands table={table} />
      <p class="call" role="status">
        {table.call}
      </p>
      {!isPlaying && <LastPayments last={seat.last} scoring={scoring} />}
      <div class="grow held">
        {ownHands?.map(({ name, cards, total }) => (
          <figure key={name}>
            <figcaption>
              {pageText["your-hand"]}, {pageText[name]}: <b>{cards.length > 0 ? total : "–"}</b>
            </figcaption>
            {cards.map((card, place) => (
              <PlayingCard key={`${place}${card}`} card={card} />
            ))}
          </figure>
        ))}
      </div>
      {seat.chooses ? (
        <DrawOrStand seat={seat} round={round} />
      ) : (
        <>
          <NightStatus night={night} />
          {night.running && !isPlaying && (
            <BetSlip
              night={night}
              shoe={shoe}
              seat={seat}
              act={(action) => askAsGuest({ type: "act", action })}
            />
          )}
        </>
      )}
      <footer>
        <a href="/summary">{pageText.standings}</a>
        <ConfirmButton onTap={() => askAsGuest({ type: "act", action: { do: "leave" } })}>
          {pageText.leave}
        </ConfirmButton>
      </footer>
    </main>
  );
}

function LastPayments({
  last,
  scoring,
}: Pick<Seat, "last"> & Pick<Parts["night"], "scoring">): JSX.Element | null {
  if (!last?.payments.length) return null;
  const total = sumOf(last.payments, ({ net }) => net);
  const payments = last.payments.map(
    ({ on, net }) =>
      `${pageText[on]} ${net === 0 && scoring === "chips" ? pageText.push : netText(scoring, net)}`,
  );
  return (
    <p class="paid">
      <span>
        {pageText["coup-paid"](last.coup)}: {payments.join(", ")}
      </span>
      <b class={netClass(total)}>{netText(scoring, total)}</b>
    </p>
  );
}

function DrawOrStand({
  seat: { chooses, ruling, advice },
  round,
}: {
  seat: Seat;
  round: number;
}): JSX.Element {
  return (
    <div class="slip">
      {ruling && ruling !== "choose" && <p class="warning">{pageText[`must-${ruling}`]}</p>}
      {advice.length > 0 && ruling === "choose" && (
        <p>
          {advice.join(" ")} <small class="dim">{phrases.say.assumption}</small>
        </p>
      )}
      <div class="row even choice">
        {(["draw", "stand"] as const).map((action) => (
          <Button
            key={action}
            class={action}
            onTap={() => chooses && askAsGuest({ type: "choose", round, hand: chooses, action })}
          >
            {phrases.buttons[action]}
          </Button>
        ))}
      </div>
    </div>
  );
}
