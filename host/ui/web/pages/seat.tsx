import type { JSX } from "preact";
import { sumOf } from "../../../core/wagers/chips.js";
import type { Parts } from "../views.js";
import { BetSlip } from "./bet-slip.js";
import { askAsGuest } from "./connection.js";
import { Careful, Join, Tap } from "./controls.js";
import { Hands } from "./hands.js";
import { NightStatus } from "./night-status.js";
import { PlayingCard } from "./playing-card.js";
import { chipsText, netText, pageText, phrases, scoreText, toneOf } from "./text.js";

export function SeatPage({ table, shoe, night, seat }: Parts): JSX.Element {
  if (!seat) return <Join page="seat" />;
  const { scoring, round } = night;
  const { chooses, last } = seat;
  const net = sumOf(last?.payments ?? [], (payment) => payment.net);
  const advice = chooses ? seat.advice : [];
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
      {last && last.payments.length > 0 && !(night.closed && seat.coup) && (
        <p class="paid">
          <span>
            {pageText["coup-paid"](last.coup)}:{" "}
            {last.payments
              .map(
                ({ on, net: each }) =>
                  `${pageText[on]} ${each === 0 && scoring === "chips" ? pageText.push : netText(scoring, each)}`,
              )
              .join(", ")}
          </span>
          <b class={toneOf(net)}>{netText(scoring, net)}</b>
        </p>
      )}
      <div class="grow held">
        {seat.coup?.hands
          .filter(({ name }) => seat.held.includes(name))
          .map(({ name, cards, total }) => (
            <figure key={name}>
              <figcaption>
                {pageText["your-hand"]}, {pageText[name]}: <b>{cards.length > 0 ? total : "–"}</b>
              </figcaption>
              {cards.map((card, place) => (
                <PlayingCard key={`${place}${card}`} card={card} />
              ))}
            </figure>
          ))
          .filter(() => night.closed)}
      </div>
      {chooses ? (
        <div class="slip">
          {seat.ruling && seat.ruling !== "choose" && (
            <p class="warning">{pageText[`must-${seat.ruling}`]}</p>
          )}
          {advice.length > 0 && seat.ruling === "choose" && (
            <p>
              {advice.join(" ")} <small class="dim">{phrases.say.assumption}</small>
            </p>
          )}
          <div class="row even choice">
            {(["draw", "stand"] as const).map((action) => (
              <Tap
                key={action}
                class={action}
                on={() => askAsGuest({ type: "choose", round, hand: chooses, action })}
              >
                {phrases.buttons[action]}
              </Tap>
            ))}
          </div>
        </div>
      ) : (
        <>
          <NightStatus night={night} />
          {night.running && !(night.closed && seat.coup) && (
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
        <Careful on={() => askAsGuest({ type: "act", action: { do: "leave" } })}>{pageText.leave}</Careful>
      </footer>
    </main>
  );
}
