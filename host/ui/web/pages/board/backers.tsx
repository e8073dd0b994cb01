import type { JSX } from "preact";
import { winnersOf } from "../../../../core/dealing/result.js";
import type { Result } from "../../../../core/dealing/schema.js";
import { sumOf } from "../../../../core/wagers/chips.js";
import type { Parts } from "../../views.js";
import { isSideBet, type MainSpot, mainSpotsOf } from "../night/spots.js";
import { nightText } from "../night/text.js";
import { boardText, chipsText, netText, pageText } from "../text.js";
import { css } from "./backers.module.css";
import { firstThatFit } from "./fit.js";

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
  const everyone = sumOf(spots, ({ on, backers }) => (isSideBet(on) ? 0 : backers.length));
  const box = (on: MainSpot): JSX.Element => {
    const { total = 0, backers = [] } = spots.find((each) => each.on === on) ?? {};
    const ending = last && result && (hasWon(on, result) ? "won" : "lost");
    const rows = backers
      .toSorted((one, other) => other.stake - one.stake)
      .map(({ seat, name, stake }) => ({ seat, name, amount: stake > 0 ? chipsText(stake) : "" }));
    const most = on === "tie" || on === "cheval" ? MOST_NAMES.narrow : MOST_NAMES.wide;
    return (
      <section
        key={on}
        class={css(`on-${on} ${ending ?? ""}`)}
        aria-label={boardText.backersOf(pageText[on])}
      >
        <header>
          <h2>{pageText[on]}</h2>
          {total > 0 && <b>{chipsText(total)}</b>}
        </header>
        <i class={css("share")} style={{ width: `${(100 * backers.length) / (everyone || 1)}%` }} />
        {night.secret && !last ? <p>{nightText.secretBets}</p> : <Names rows={rows} most={most} hasTokens />}
      </section>
    );
  };
  return <div class={css("backers")}>{mainSpotsOf(night).map(box)}</div>;
}

export function Winners({ night, most }: Pick<Parts, "night"> & { most: number }): JSX.Element | null {
  if (!night.lastCoup?.winners.length) return null;
  const { coup, result, winners } = night.lastCoup;
  const rows = winners.map(({ seat, name, net }) => ({ seat, name, amount: netText(night.scoring, net) }));
  return (
    <div key={result} class={css("winners")}>
      <h2>{boardText.winnersOf(coup)}</h2>
      <Names rows={rows} most={most} />
    </div>
  );
}

interface NamesProps {
  readonly rows: readonly { seat: number; name: string; amount: string }[];
  readonly most: number;
  readonly hasTokens?: boolean;
}

function Names({ rows, most, hasTokens }: NamesProps): JSX.Element {
  const shown = firstThatFit(rows, most);
  return (
    <ul class={css("names")}>
      {shown.map(({ seat, name, amount }) => (
        <li key={seat}>
          {hasTokens && <span class="token" />}
          <bdi>{name}</bdi> {amount && <b>{amount}</b>}
        </li>
      ))}
      {rows.length > shown.length && <li>{pageText.more(rows.length - shown.length)}</li>}
    </ul>
  );
}
