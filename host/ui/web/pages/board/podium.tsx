import type { JSX } from "preact";
import type { Parts } from "../../views.js";
import { boardText, netText, pageText, scoreText } from "../text.js";
import { css } from "./podium.module.css";

const MOST_NAMES = 3;

/** Guests who share a place share its step, and the step below is then empty. */
export function Podium({ night: { standings, scoring } }: Pick<Parts, "night">): JSX.Element {
  return (
    <ol class={css("podium")} aria-label={boardText.podium}>
      {[1, 2, 3].map((place) => {
        const guests = standings.filter((guest) => guest.place === place);
        const [first] = guests;
        if (!first) return null;
        return (
          <li key={place} class={css(`place-${place}`)}>
            {guests.slice(0, MOST_NAMES).map(({ id, name }) => (
              <bdi key={id}>{name}</bdi>
            ))}
            {guests.length > MOST_NAMES && <small>{pageText.more(guests.length - MOST_NAMES)}</small>}
            <p>
              <b>{place}</b>
              {scoring === "points" ? scoreText(scoring, first.balance) : netText(scoring, first.net)}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
