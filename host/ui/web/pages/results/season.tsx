import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Season } from "../../../../core/wagers/guests/season.js";
import type { Parts } from "../../views.js";
import { ConfirmButton } from "../controls/button.js";
import { Fetched } from "../controls/fetched.js";
import { inputValue } from "../controls/form.js";
import { askNight } from "../night/ask.js";
import { kindText, nightText, wonByText } from "../night/text.js";
import { language, netClass, netText, pageText } from "../text.js";
import { css } from "./season.module.css";

export function SeasonPage({ night, season, isDealer }: Parts): JSX.Element {
  // The season changes when a night ends, when one that had ended is repaired, and when the host puts something right.
  const version = JSON.stringify([night.number, season, night.running || night.standings]);
  const asked = new URLSearchParams(location.search).get("season") ?? "";
  const path = `/api/season?season=${encodeURIComponent(asked)}`;
  return (
    <main class="summary">
      <h1>{nightText.season}</h1>
      <Fetched<Season> path={path} version={version} show={SeasonResults} />
      <p class="row links">
        {night.running && <a href="/summary">{pageText.summary}</a>}
        <a href="/seat">{pageText.seat}</a>
      </p>
      {isDealer && <SeasonCorrections people={season.people} />}
    </main>
  );
}

function SeasonResults({ number, seasons, league, nights }: Season): JSX.Element {
  const link = (each: number): JSX.Element =>
    each === number ? (
      <b>{nightText.seasonNumber(each)}</b>
    ) : (
      <a href={`/season?season=${each}`}>{nightText.seasonNumber(each)}</a>
    );
  return (
    <>
      {seasons > 1 && (
        <p class="row links">{Array.from({ length: seasons }, (_, index) => link(index + 1))}</p>
      )}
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

function SeasonCorrections({ people }: Pick<Parts["season"], "people">): JSX.Element {
  const [from, setFrom] = useState(0);
  const [into, setInto] = useState(0);
  const nameOf = (chosen: number): string => people.find(({ person }) => person === chosen)?.name ?? "";
  const field = (label: string, chosen: number, choose: (person: number) => void): JSX.Element => (
    <label>
      {label}
      <select value={chosen} onChange={(event) => choose(Number(inputValue(event)))}>
        <option value={0} />
        {people.map(({ person, name }) => (
          <option key={person} value={person}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <details>
      <summary>{nightText.putRight}</summary>
      <div class="stack">
        <div class="fields">
          {field(nightText.mergeFrom, from, setFrom)}
          {field(nightText.mergeInto, into, setInto)}
        </div>
        <div class="row">
          <ConfirmButton
            disabled={!nameOf(from) || !nameOf(into) || from === into}
            question={nightText.askMerge(nameOf(from), nameOf(into))}
            onTap={() => askNight({ do: "merge", from, into })}
          >
            {nightText.merge}
          </ConfirmButton>
          <ConfirmButton onTap={() => askNight({ do: "new-season" })}>{nightText.newSeason}</ConfirmButton>
        </div>
      </div>
    </details>
  );
}

function LeagueTable({ league }: Pick<Season, "league">): JSX.Element {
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

function PastNight(night: Season["nights"][number]): JSX.Element {
  const date = new Date(night.began).toLocaleDateString(language, {
    day: "numeric",
    month: "long",
    year: "numeric",
    // The table has added its own offset already.
    timeZone: "UTC",
  });
  return (
    <li key={night.number}>
      <a href={`/summary?night=${night.number}`}>
        <b>{nightText.night(night.number)}</b>
        <span>{wonByText(night.winners)}</span>
        <small class="dim">
          {date} · {kindText(night)}
        </small>
      </a>
    </li>
  );
}
