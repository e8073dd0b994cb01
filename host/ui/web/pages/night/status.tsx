import type { JSX } from "preact";
import { sayBank } from "../../../../present/sentences.js";
import type { Parts } from "../../views.js";
import { classesOf } from "../classes.js";
import { chipsText, language, pageText } from "../text.js";
import { useSecondsLeft } from "./countdown.js";
import styles from "./status.module.css";
import { nightText, wonByText } from "./text.js";

const css = classesOf(styles);

type Night = Parts["night"];

function bankText({ bank, banco }: Night): string {
  return bank ? sayBank(bank, language) + (banco ? `. ${pageText["banco-by"](banco)}` : "") : "";
}

/** How far a tournament or a points game has come. */
function progressText({ tournament, scoring, coups, agreedCoups }: Night): string {
  if (!tournament) return scoring === "points" ? pageText["coup-of"](coups + 1, agreedCoups) : "";
  const named = { last: nightText.lastCoup, extra: nightText.extraCoup };
  const { phase, coup, minimum } = tournament;
  const stage = phase === "last" || phase === "extra" ? named[phase] : pageText["coup-of"](coup, agreedCoups);
  return `${stage} · ${nightText.least(chipsText(minimum))}`;
}

interface StatusProps {
  readonly night: Night;
  /** A page that has its own countdown, or its own line for a tournament, leaves these out. */
  readonly countdown?: Parts["countdown"];
  readonly showsTournament?: boolean;
}

/** Whether bets are open and how many have bet, or else how the night stands. */
export function NightStatus({ night, countdown = null, showsTournament = false }: StatusProps): JSX.Element {
  const secondsLeft = useSecondsLeft(countdown);
  const guests = night.standings.filter(({ id, left, isOut }) => !left && !isOut && id !== night.bank?.seat);
  if (!night.running) {
    const winners = night.standings.filter(({ place }) => place === 1).map(({ name }) => name);
    return (
      <div class={css("status")} role="status">
        <b>{pageText[night.number > 0 ? "night-over" : "waiting"]}</b>
        {night.number > 0 && <span>{wonByText(winners)}</span>}
      </div>
    );
  }
  if (night.style === "counted" || (night.bank && night.bank.stage !== "held")) {
    return (
      <div class={css("status")} role="status">
        <span class={css("bank")}>
          {night.style === "counted" ? nightText.kinds.counted : bankText(night)}
        </span>
      </div>
    );
  }
  const progress = night.tournament && !showsTournament ? "" : progressText(night);
  return (
    <div class={css(night.closed ? "status" : "status open")} role="status">
      <b>
        {pageText[night.closed ? "bets-closed" : "bets-open"]}
        {secondsLeft !== null && <span aria-hidden="true"> · {secondsLeft}</span>}
      </b>
      <span class={css(progress || night.bank ? "spare" : "")}>
        {pageText["have-bet"](guests.filter(({ hasBet }) => hasBet).length, guests.length)}
      </span>
      {progress && <span class={css("bank")}>{progress}</span>}
      {night.bank && <span class={css("bank")}>{bankText(night)}</span>}
    </div>
  );
}
