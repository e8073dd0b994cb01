import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sumOf } from "../../../../core/wagers/chips.js";
import type { TypedAction } from "../../../../core/wagers/requests.js";
import type { Parts } from "../../views.js";
import { Hands } from "../cards/hands.js";
import { PlayingCard } from "../cards/playing-card.js";
import { askAsGuest } from "../connection.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { codeInAddress, JoinForm } from "../joining/join.js";
import { BetSlip } from "../night/bet-slip.js";
import { useSecondsLeft } from "../night/countdown.js";
import { NightStatus } from "../night/status.js";
import { nightText, returnedText, riseText, stageText } from "../night/text.js";
import { chipsText, netClass, netText, pageText, phrases, scoreText } from "../text.js";
import { css } from "./page.module.css";

type Seat = NonNullable<Parts["seat"]>;
type SeatProps = Parts & { readonly seat: Seat };

function act(action: TypedAction): Promise<unknown> {
  return askAsGuest({ type: "act", action });
}

/** All that other guests can change is above the slip, in a box of its own, so that the slip never moves. */
export function SeatPage(parts: Parts): JSX.Element {
  const { table, shoe, night, seat } = parts;
  const { name, names, joinsByItself } = parts.joining;
  const joinIfExpected = (): void => {
    if (joinsByItself && name && !codeInAddress()) void askAsGuest({ type: "join", name });
  };
  // Only as the page opens: after that, the dealer may have sent the guest away on purpose.
  useEffect(joinIfExpected, []);
  if (!seat || codeInAddress())
    return <JoinForm page="seat" own={name} names={names} waiting={parts.waiting} />;
  const { scoring } = night;
  const own = { ...parts, seat };
  const isPlaying = Boolean(night.closed && seat.coup);
  const hasSlip = night.running && night.style !== "counted" && seat.canBet && !isPlaying;
  return (
    <main class={css("seat")}>
      <header>
        <h1>
          <bdi>{seat.name}</bdi>
        </h1>
        <p>
          <small>{pageText[scoring]}</small> <b id="balance">{scoreText(scoring, seat.balance)}</b>
          {scoring === "chips" && night.running && seat.free !== seat.balance && (
            <small class={css("free")}>{pageText.free(chipsText(Math.max(0, seat.free)))}</small>
          )}
        </p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small phone, also by keyboard */}
      <div class={css(night.midCoup ? "news" : "news between-coups")} tabIndex={0}>
        <div role="alert">
          {seat.returned.map((each) => (
            <p key={each.reason} class={css("warning")}>
              {returnedText(each)}
            </p>
          ))}
          {seat.balance < 0 && <p class={css("warning")}>{pageText.debt(chipsText(-seat.balance))}</p>}
        </div>
        <Hands table={table} />
        <p class="call" role="status">
          {table.call}
        </p>
        {isPlaying ? <OwnHands {...own} /> : <LastPayments {...own} />}
      </div>
      {seat.chooses ? <DrawOrStand {...own} /> : <SeatStatus {...own} />}
      {hasSlip && <BetSlip night={night} shoe={shoe} seat={seat} act={act} />}
      <footer>
        <a href="/summary">{pageText.standings}</a>
        <ConfirmButton onTap={() => act({ do: "leave" })}>{pageText.leave}</ConfirmButton>
      </footer>
    </main>
  );
}

function SeatStatus({ night, countdown, seat }: SeatProps): JSX.Element {
  const secondsLeft = useSecondsLeft(countdown);
  const { tournament } = night;
  const note = night.running && noteFor(night, seat);
  return (
    <div class={css("seat-status")}>
      {night.running && tournament && (
        <p class={css("terms")}>
          {stageText(night)} · {tournament.phase !== "playing" && `${nightText.secretBets} · `}
          {nightText.least(chipsText(tournament.minimum)) + riseText(tournament)}
        </p>
      )}
      {note ? (
        <p class="status" role="status">
          {note}
        </p>
      ) : (
        <NightStatus night={night} />
      )}
      {secondsLeft !== null && !note && <b class={css("seconds")}>{secondsLeft}</b>}
    </div>
  );
}

/** What a guest who has no bet slip is told instead. */
function noteFor({ style, standings }: Parts["night"], seat: Seat): string | null {
  if (style === "counted") return nightText.countedHint;
  if (seat.canBet) return null;
  const place = standings.find(({ id }) => id === seat.id)?.place;
  return place ? nightText.youAreOut(place) : nightText.watching;
}

function OwnHands({ seat }: SeatProps): JSX.Element {
  const ownHands = seat.coup?.hands.filter(({ name }) => seat.ownHands.includes(name));
  return (
    <div class={css("grow held")}>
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
  );
}

function LastPayments({ seat: { last }, night: { scoring } }: SeatProps): JSX.Element | null {
  if (!last?.payments.length) return null;
  const total = sumOf(last.payments, ({ net }) => net);
  const payments = last.payments.map(
    ({ on, net }) =>
      `${pageText[on]} ${net === 0 && scoring === "chips" ? pageText.push : netText(scoring, net)}`,
  );
  return (
    <p class={css("paid")}>
      <span>
        {pageText["coup-paid"](last.coup)}:{" "}
        {last.kind === "taken-back" ? nightText.takenBack : payments.join(", ")}
      </span>
      <b class={netClass(total)}>{netText(scoring, total)}</b>
    </p>
  );
}

function DrawOrStand({ seat: { chooses, ruling, advice }, night: { round } }: SeatProps): JSX.Element {
  const choose = (action: "draw" | "stand"): unknown =>
    chooses && askAsGuest({ type: "choose", round, hand: chooses, action });
  return (
    <div class="slip">
      {ruling && ruling !== "choose" && <p class={css("warning")}>{pageText[`must-${ruling}`]}</p>}
      {advice.length > 0 && ruling === "choose" && (
        <p>
          {advice.join(" ")} <small class="dim">{phrases.say.assumption}</small>
        </p>
      )}
      <div class={css("row even choice")}>
        {(["draw", "stand"] as const).map((action) => (
          <Button key={action} class={css(action)} onTap={() => choose(action)}>
            {phrases.buttons[action]}
          </Button>
        ))}
      </div>
    </div>
  );
}
