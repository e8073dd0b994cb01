import type { JSX } from "preact";
import type { NightAnswer } from "../../server/season-routes.js";
import type { Parts } from "../../views.js";
import { Button } from "../controls/button.js";
import { Fetched } from "../controls/fetched.js";
import { askNight } from "../night/ask.js";
import { kindText, namesText, nightText, winnersText } from "../night/text.js";
import { chipsText, netClass, netText, pageText, scoreText } from "../text.js";
import { BalanceChart } from "./balance-chart.js";

const COLUMNS = {
  chips: ["place", "name", "bought", "balance", "net"],
  points: ["place", "name", "points"],
} as const;

/** Tonight, or with `?night=` a past night. */
export function Summary({ night, chart, season, isDealer }: Parts): JSX.Element {
  const asked = new URLSearchParams(location.search).get("night");
  const isTonight = asked === null || asked === String(night.number);
  const path = `/api/night?night=${encodeURIComponent(asked ?? night.number)}`;
  const version = JSON.stringify([season, night.running]);
  return (
    <main class="summary">
      <h1>{pageText.summary}</h1>
      {isTonight ? (
        <Results night={night} chart={chart} />
      ) : (
        <Fetched<NightAnswer> path={path} version={version} show={Results} />
      )}
      {isDealer && night.number > 0 && (
        <Fetched<NightAnswer> path={path} version={version} show={TakingOut} />
      )}
      <p class="row links">
        <a href="/season">{nightText.season}</a>
        <a href="/seat">{pageText.seat}</a>
      </p>
    </main>
  );
}

function Results({ night, chart }: Pick<NightAnswer, "night" | "chart">): JSX.Element {
  const { number, scoring, standings, unranked } = night;
  if (number === 0) return <p>{pageText.waiting}</p>;
  const hasChips = scoring === "chips";
  return (
    <>
      <p>
        {nightText.night(number)}: {kindText(night)}
      </p>
      {!night.running && <p class="call final">{winnersText(night)}</p>}
      <table>
        <thead>
          <tr>
            {COLUMNS[scoring].map((word) => (
              <th key={word}>{pageText[word]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ id, place, name, left, isOut, bought, balance, net }) => (
            <tr key={id}>
              <td>{place}</td>
              <td>
                <bdi>{name}</bdi> {isOut && <small class="dim">{nightText.out}</small>}{" "}
                {left && <small class="dim">{pageText["has-left"]}</small>}
              </td>
              {hasChips && <td>{chipsText(bought)}</td>}
              <td>{scoreText(scoring, balance)}</td>
              {hasChips && <td class={netClass(net)}>{netText(scoring, net)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {unranked.length > 0 && <p class="dim">{nightText.unranked(namesText(unranked))}</p>}
      <BalanceChart night={night} chart={chart} />
      <p class="row">
        <a class="button" href={`/summary.csv?night=${number}`}>
          {pageText.csv}
        </a>
      </p>
    </>
  );
}

function TakingOut({ night: { number, running, standings }, takenOut }: NightAnswer): JSX.Element {
  const button = ({ person, name }: { person: number; name: string }, isOut: boolean): JSX.Element => (
    <Button key={person} onTap={() => askNight({ do: "take-out", night: number, person, isOut })}>
      {nightText[isOut ? "takeOut" : "putBack"](name)}
    </Button>
  );
  return (
    <details hidden={running}>
      <summary>{nightText.putRight}</summary>
      <div class="row">
        {standings.map((guest) => button(guest, true))}
        {takenOut.map((guest) => button(guest, false))}
      </div>
    </details>
  );
}
