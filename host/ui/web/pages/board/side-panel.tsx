import type { JSX } from "preact";
import type { Parts } from "../../views.js";
import { QrCode } from "../joining/qr-code.js";
import { NightStatus } from "../night/status.js";
import { nightText, riseText } from "../night/text.js";
import { boardText, netClass, netText, pageText, phrases, scoreText } from "../text.js";
import { Winners } from "./backers.js";
import { firstThatFit } from "./fit.js";
import { css } from "./side-panel.module.css";

/** The standings and the winners of a coup share these rows. */
const ROWS = 16;
const LEAST_WINNERS = 4;

/** The state of the night, the last coup's winners, the standings and the way to join. */
export function SidePanel({ night, shoe: { url, hotspot } }: Pick<Parts, "night" | "shoe">): JSX.Element {
  const isLocal = /\/\/(127\.|localhost|\[::1)/.test(url);
  const tournament = night.running ? night.tournament : null;
  return (
    <section class={css("side")} aria-label={pageText.standings}>
      <NightStatus night={night} showsTournament />
      {tournament && (
        <p class={css("tournament")}>
          {boardText.playersLeft(tournament.playersLeft) + riseText(tournament)}
        </p>
      )}
      <Standings night={night} />
      {night.running && (
        <Winners night={night} most={Math.max(LEAST_WINNERS, ROWS - night.standings.length)} />
      )}
      <div class="join">
        <QrCode text={`${url}seat`} />
        <p>
          <b>{pageText.scan}</b>
          {url.slice("http://".length, -1)}
          {hotspot ? (
            <>
              <b>Wi-Fi: {hotspot.name}</b>
              {hotspot.password && <b>{phrases.upkeep.passwordIs(hotspot.password)}</b>}
            </>
          ) : (
            <small>{pageText[isLocal ? "no-lan" : "play-chips"]}</small>
          )}
        </p>
      </div>
    </section>
  );
}

function Standings({ night }: Pick<Parts, "night">): JSX.Element {
  const { number, running, scoring, style } = night;
  const hasBuyIns = night.standings.some(({ bought }) => bought > night.startingChips);
  const showsWholeNight = number > 0 && scoring === "chips" && (!running || style === "counted" || hasBuyIns);
  // While a night runs, the winners of each coup need room under the list.
  const mostRows = running && style !== "counted" ? ROWS - LEAST_WINNERS : ROWS;
  const rows = night.standings.filter(({ left }) => !left || !running);
  const shown = firstThatFit(rows, mostRows - Number(hasBuyIns));
  return (
    <ol class={css("standings")}>
      {hasBuyIns && (
        <li>
          <small class="dim">{nightText.byChipsWon}</small>
        </li>
      )}
      {shown.map(({ id, place, name, balance, net, lastNet, hasBet, isOut }) => {
        const change = showsWholeNight ? net : lastNet;
        return (
          <li key={id} class={isOut ? "dim" : ""}>
            <span class={css("place")}>{number > 0 ? place : ""}</span>
            <bdi>{name}</bdi>
            {hasBet && <span class="token" role="img" aria-label={pageText["has-bet"]} />}
            {change !== null && (running || showsWholeNight) && !isOut && (
              <small class={netClass(change)}>{netText(scoring, change)}</small>
            )}
            {number > 0 && (
              <b class={balance < 0 ? "loss" : ""}>{isOut ? nightText.out : scoreText(scoring, balance)}</b>
            )}
          </li>
        );
      })}
      {rows.length > shown.length && <li class="dim">{pageText.more(rows.length - shown.length)}</li>}
    </ol>
  );
}
