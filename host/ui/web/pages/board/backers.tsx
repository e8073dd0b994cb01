import type { JSX } from "preact";
import { winnersOf } from "../../../../core/dealing/result.js";
import type { Result } from "../../../../core/dealing/schema.js";
import { sumOf } from "../../../../core/wagers/chips.js";
import type { Parts } from "../../views.js";
import { classesOf } from "../classes.js";
import { type MainSpot, mainSpotsOf } from "../night/spots.js";
import { nightText } from "../night/text.js";
import { boardText, chipsText, pageText } from "../text.js";
import styles from "./backers.module.css";
import { firstThatFit } from "./fit.js";

const css = classesOf(styles);

type Spots = Parts["night"]["spots"];

/** A tie's box is narrow, and has one column of names. */
const MOST_NAMES = { wide: 8, narrow: 4 };

function hasWon(on: MainSpot, result: Result): boolean {
  if (result.winner) return result.winner === on;
  const won = winnersOf(result).filter(([, winner]) => winner === "player");
  return on === "cheval" ? won.length === 2 : won.some(([side]) => side === on);
}

/** Who backed which side. A coup's bets stay until the first bet on the next one. */
export function Backers({ night, table: { result } }: Pick<Parts, "night" | "table">): JSX.Element {
  const hasNewBets = night.standings.some(({ hasBet }) => hasBet);
  const last = !hasNewBets && night.lastCoup?.result === result?.id ? night.lastCoup : null;
  const spots = last?.spots ?? night.spots;
  const mains = mainSpotsOf(night);
  const everyone = sumOf(spots, ({ on, backers }) =>
    mains.some((main) => main === on) ? backers.length : 0,
  );
  return (
    <div class={css("backers")}>
      {mains.map((on) => {
        const spot = spots.find((each) => each.on === on);
        const ending = last && result && (hasWon(on, result) ? "won" : "lost");
        return (
          <section
            key={on}
            class={css(`on-${on} ${ending ?? ""}`)}
            aria-label={boardText.backersOf(pageText[on])}
          >
            <header>
              <h2>{pageText[on]}</h2>
              {spot && spot.total > 0 && <b>{chipsText(spot.total)}</b>}
            </header>
            <i
              class={css("share")}
              style={{ width: `${(100 * (spot?.backers.length ?? 0)) / (everyone || 1)}%` }}
            />
            {night.secret && !last ? <p>{nightText.secretBets}</p> : spot && <Names {...spot} />}
          </section>
        );
      })}
    </div>
  );
}

function Names({ on, backers }: Spots[number]): JSX.Element {
  const mostRows = on === "tie" || on === "cheval" ? MOST_NAMES.narrow : MOST_NAMES.wide;
  const shown = firstThatFit(
    backers.toSorted((one, other) => other.stake - one.stake),
    mostRows,
  );
  return (
    <ul>
      {shown.map(({ seat, name, stake }) => (
        <li key={seat}>
          <span class="token" />
          <bdi>{name}</bdi>
          {stake > 0 && <b>{chipsText(stake)}</b>}
        </li>
      ))}
      {backers.length > shown.length && <li>{pageText.more(backers.length - shown.length)}</li>}
    </ul>
  );
}
