import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Winner } from "../../../core/rules/coup.js";
import { sizeOf } from "../../../core/rules/odds.js";
import type { Bead } from "../../../core/rules/roads.js";
import { oddsOf } from "../../../core/wagers/edges.js";
import type { Parts } from "../views.js";
import { QrCode } from "./controls.js";
import { Hands } from "./hands.js";
import { NightStatus } from "./night-status.js";
import { RoadMaps } from "./roads.js";
import {
  chipsText,
  netClass,
  netText,
  type PlainPhrase,
  pageText,
  percentText,
  phrases,
  scoreText,
} from "./text.js";

const MOST_ROWS = 12;

export function Board({ table, shoe, night }: Parts): JSX.Element {
  const { say } = phrases;
  const showsWholeNight = !night.running && night.number > 0 && night.scoring === "chips";
  const rows = night.standings
    .filter(({ left }) => !left || !night.running)
    .map((row) => ({ ...row, change: showsWholeNight ? row.net : row.lastNet }));
  const showsLimits = night.running && night.scoring === "chips" && !night.bank;
  const isLocal = /\/\/(127\.|localhost|\[::1)/.test(shoe.url);
  return (
    <main class="board">
      <header>
        <h1>{pageText[table.game]}</h1>
        <p>
          {say.coup(table.shoe, table.coupNumber)}
          {table.cardsLeft !== null && ` · ${say.cardsLeft(table.cardsLeft)}`}
          {showsLimits && ` · ${pageText.limits(chipsText(shoe.house.minBet), chipsText(shoe.house.maxBet))}`}
        </p>
      </header>
      <Hands table={table} />
      <p class={table.result ? "call final" : "call"} role="status">
        {table.call} <small>{table.advice.join(" ")}</small>
      </p>
      <Counts shoe={shoe} />
      <div class="maps">
        {shoe.roads.map((road) => (
          <RoadMaps key={road.side} {...road} />
        ))}
      </div>
      <section class="side" aria-label={pageText.standings}>
        <NightStatus night={night} />
        <ol class="standings">
          {rows.slice(0, MOST_ROWS).map(({ id, place, name, balance, change, hasBet }) => (
            <li key={id}>
              <span class="place">{night.number > 0 ? place : ""}</span>
              <bdi>{name}</bdi>
              {hasBet && <span class="token" role="img" aria-label={pageText["has-bet"]} />}
              {change !== null && (night.running || showsWholeNight) && (
                <small class={netClass(change)}>{netText(night.scoring, change)}</small>
              )}
              <b class={balance < 0 ? "loss" : ""}>
                {night.number > 0 ? scoreText(night.scoring, balance) : ""}
              </b>
            </li>
          ))}
          {rows.length > MOST_ROWS && <li class="dim">{pageText.more(rows.length - MOST_ROWS)}</li>}
        </ol>
        <div class="join">
          <QrCode text={`${shoe.url}seat`} />
          <p>
            <b>{pageText.scan}</b>
            {shoe.url.slice("http://".length, -1)}
            <small>{pageText[isLocal ? "no-lan" : "play-chips"]}</small>
          </p>
        </div>
      </section>
    </main>
  );
}

function Counts({ shoe: { roads, stock, house } }: Pick<Parts, "shoe">): JSX.Element {
  const odds = useMemo(
    () => (stock && sizeOf(stock) >= 6 ? oddsOf(stock, house) : undefined),
    [stock, house],
  );
  const beads = roads.flatMap((road) => road.beads);
  const showsPairs = roads.length === 1;
  const countWins = (some: readonly Bead[], winner: Winner): number =>
    some.filter((bead) => bead.winner === winner).length;
  const oddsFor = (winner: Winner): string =>
    odds
      ? `${percentText(Number(odds[winner]) / Number(odds.deals))} · ${percentText(odds.edges[winner], 2)}`
      : "";
  const counts: (readonly [PlainPhrase, number, string?])[] = [
    ...roads.map((road) => [road.side, countWins(road.beads, "player"), oddsFor("player")] as const),
    ["banker", countWins(beads, "banker"), oddsFor("banker")],
    ["tie", countWins(beads, "tie"), oddsFor("tie")],
    ...(showsPairs
      ? (["player", "banker"] as const).map(
          (side) => [`${side}-pair`, beads.filter((bead) => bead[`${side}Pair`]).length] as const,
        )
      : []),
  ];
  return (
    <ul class="counts">
      {counts.map(([word, count, chance]) => (
        <li key={word} class={word}>
          <span>{pageText[word]}</span> <b>{count}</b>
          {chance && (
            <small title={pageText.edge}>
              {pageText.edge}: {chance}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
