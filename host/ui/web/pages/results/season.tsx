import type { JSX } from "preact";
import type { SeasonAnswer } from "../../server/season-routes.js";
import type { Parts } from "../../views.js";
import { classesOf } from "../classes.js";
import { Fetched } from "../controls/fetched.js";
import { kindText, nightText, wonByText } from "../night/text.js";
import { language, netClass, netText, pageText } from "../text.js";
import styles from "./season.module.css";

const css = classesOf(styles);

export function SeasonPage({ night }: Parts): JSX.Element {
  // The season changes when a night ends, when one that had ended is repaired, and when a guest is renamed.
  const version = JSON.stringify([
    night.number,
    night.standings.map(({ name }) => name).sort(),
    night.running || night.standings,
  ]);
  return (
    <main class="summary">
      <h1>{nightText.season}</h1>
      <Fetched<SeasonAnswer> path="/api/season" version={version} show={Season} />
      <p class="row links">
        {night.running && <a href="/summary">{pageText.summary}</a>}
        <a href="/seat">{pageText.seat}</a>
      </p>
    </main>
  );
}

function Season({ league, nights, isDamaged }: SeasonAnswer): JSX.Element {
  return (
    <>
      {isDamaged && <p class="warning">{nightText.damaged}</p>}
      {nights.length === 0 ? (
        <p>{nightText.noNights}</p>
      ) : (
        <>
          <LeagueTable league={league} />
          <p class="dim">{nightText.leagueHint}</p>
          <h2>{nightText.pastNights}</h2>
          <ol class={css("past-nights")}>{nights.map(PastNight)}</ol>
        </>
      )}
    </>
  );
}

function LeagueTable({ league }: Pick<SeasonAnswer, "league">): JSX.Element {
  return (
    <table class={css("league")}>
      <thead>
        <tr>
          {[pageText.place, pageText.name, nightText.nights, nightText.wins, pageText.net].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {league.map(({ name, place, nights, wins, net }) => (
          <tr key={name} class={css(place === 1 ? "leader" : "")}>
            <td>{place}</td>
            <td>
              <bdi>{name}</bdi>
            </td>
            <td>{nights}</td>
            <td>{wins}</td>
            <td class={netClass(net)}>{netText("chips", net)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PastNight(night: SeasonAnswer["nights"][number]): JSX.Element {
  const date = new Date(night.began).toLocaleDateString(language, {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  return (
    <li key={night.number}>
      <a href={`/summary?night=${night.number}`}>
        <b>{nightText.night(night.number)}</b>
        <span>{wonByText(night.winners)}</span>
        <small>
          {date} · {kindText(night)}
        </small>
      </a>
    </li>
  );
}
