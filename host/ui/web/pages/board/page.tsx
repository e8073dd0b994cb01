import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Parts } from "../../views.js";
import { Hands } from "../cards/hands.js";
import { nightText } from "../night/text.js";
import { SoundSwitches, useRoomSound } from "../sound/voice.js";
import { chipsText, pageText, phrases } from "../text.js";
import { Backers } from "./backers.js";
import { CountdownRing } from "./countdown-ring.js";
import { Counts } from "./counts.js";
import { css } from "./page.module.css";
import { Podium } from "./podium.js";
import { RoadMaps } from "./roads.js";
import { SidePanel } from "./side-panel.js";

export function Board({ table, shoe, night, countdown, heard }: Parts): JSX.Element {
  const { say } = phrases;
  const sound = useRoomSound(heard);
  const showsPodium = night.showsPodium && night.standings.length > 0;
  const hasBets = night.running && night.spots.length > 0;
  const showsLimits = hasBets && night.scoring === "chips" && !night.bank && !night.tournament;
  // A card changes none of this, and it is most of the page.
  const scores = useMemo(
    () => (
      <>
        {!showsPodium && <Counts shoe={shoe} />}
        {!showsPodium && (
          <div class={css("maps")}>
            {shoe.roads.map((road) => (
              <RoadMaps key={road.side} {...road} />
            ))}
          </div>
        )}
        <SidePanel night={night} shoe={shoe} />
      </>
    ),
    [shoe, night, showsPodium],
  );
  return (
    <main
      data-hands={hasBets || showsPodium ? "with-night" : undefined}
      class={css(hasBets || showsPodium ? "board with-night" : "board")}
    >
      <header>
        <h1>{pageText[table.game]}</h1>
        {/* The Pi's own screen has nothing to tap with. */}
        {location.search !== "?own-screen" && <SoundSwitches {...sound} />}
        <p>
          {night.running && (night.tournament || night.scoring === "points")
            ? nightText.shoe(table.shoe)
            : say.coup(table.shoe, table.coupNumber)}
          {table.cardsLeft !== null && ` · ${say.cardsLeft(table.cardsLeft)}`}
          {showsLimits && ` · ${pageText.limits(chipsText(night.leastBet), chipsText(shoe.house.maxBet))}`}
        </p>
      </header>
      <div class={css("baize")}>
        <Hands table={table} />
        <CountdownRing countdown={countdown} />
        <p class={css(table.result ? "call final" : "call")} role="status">
          {table.call} <small>{table.advice.join(" ")}</small>
        </p>
        {hasBets && <Backers night={night} table={table} />}
        {showsPodium && <Podium night={night} />}
      </div>
      {scores}
    </main>
  );
}
