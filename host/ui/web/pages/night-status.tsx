import type { JSX } from "preact";
import { sayBank } from "../../../present/sentences.js";
import type { Parts } from "../views.js";
import { language, pageText } from "./text.js";

export function winnersText({ standings }: Parts["night"]): string {
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  return names.length === 0 ? "" : pageText[names.length > 1 ? "shared-by" : "won-by"](names.join(", "));
}

function bankText({ bank, banco }: Parts["night"]): string {
  return bank ? sayBank(bank, language) + (banco ? `. ${pageText["banco-by"](banco)}` : "") : "";
}

/** Whether bets are open and how many have bet, or else how the night stands. */
export function NightStatus({ night }: Pick<Parts, "night">): JSX.Element {
  const guests = night.standings.filter(({ id, left }) => !left && id !== night.bank?.seat);
  if (!night.running) {
    return (
      <div class="status" role="status">
        <b>{pageText[night.number > 0 ? "night-over" : "waiting"]}</b>
        {night.number > 0 && <span>{winnersText(night)}</span>}
      </div>
    );
  }
  if (night.bank && night.bank.stage !== "held")
    return (
      <div class="status" role="status">
        <span class="bank">{bankText(night)}</span>
      </div>
    );
  return (
    <div class={night.closed ? "status" : "status open"} role="status">
      <b>{pageText[night.closed ? "bets-closed" : "bets-open"]}</b>
      <span>
        {pageText["have-bet"](guests.filter(({ hasBet }) => hasBet).length, guests.length)}
        {night.scoring === "points" && ` · ${pageText["coup-of"](night.coups + 1, night.agreedCoups)}`}
      </span>
      {night.bank && <span class="bank">{bankText(night)}</span>}
    </div>
  );
}
