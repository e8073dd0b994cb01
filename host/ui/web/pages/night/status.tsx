import type { JSX } from "preact";
import { sayBank } from "../../../../present/sentences.js";
import type { Parts } from "../../views.js";
import { chipsText, language, pageText } from "../text.js";
import { useSecondsLeft } from "./countdown.js";
import { css } from "./status.module.css";
import { nightText, stageText, winnersText } from "./text.js";

interface StatusProps extends Pick<Parts, "night"> {
  /** A page that has its own countdown, or its own line for a tournament, leaves these out. */
  readonly countdown?: Parts["countdown"];
  readonly showsTournament?: boolean;
}

/** Whether bets are open and how many have bet, or else how the night stands. */
export function NightStatus({ night, countdown = null, showsTournament }: StatusProps): JSX.Element {
  const { running, bank, banco, closed, tournament } = night;
  const secondsLeft = useSecondsLeft(countdown);
  const takesBets = running && night.style !== "counted" && (!bank || bank.stage === "held");
  const guests = night.standings.filter(({ id, left, isOut }) => !left && !isOut && id !== bank?.seat);
  const terms = [
    night.style === "counted" && nightText.kinds.counted,
    night.scoring === "points" && stageText(night),
    showsTournament &&
      tournament &&
      `${stageText(night)} · ${nightText.least(chipsText(tournament.minimum))}`,
    bank && sayBank(bank, language) + (banco && `. ${pageText["banco-by"](banco)}`),
  ].find(Boolean);
  return (
    <div class={css(takesBets && !closed ? "status open" : "status")} role="status">
      {!running && <b>{pageText[night.number > 0 ? "night-over" : "waiting"]}</b>}
      {!running && night.number > 0 && <span>{winnersText(night)}</span>}
      {takesBets && (
        <>
          <b>
            {pageText[closed ? "bets-closed" : "bets-open"]}
            {secondsLeft !== null && <span aria-hidden="true"> · {secondsLeft}</span>}
          </b>
          <span class={css(terms ? "spare" : "")}>
            {pageText["have-bet"](guests.filter(({ hasBet }) => hasBet).length, guests.length)}
          </span>
        </>
      )}
      {running && terms && <strong>{terms}</strong>}
    </div>
  );
}
