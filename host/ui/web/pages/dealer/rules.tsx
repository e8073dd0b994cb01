import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../../../../core/rules/game.js";
import type { TableKeys } from "../../../../core/table/inputs.js";
import { CHIP, parseChips } from "../../../../core/wagers/chips.js";
import { PAYOUTS, ROUNDINGS } from "../../../../core/wagers/pay.js";
import { GAME_DEFAULTS } from "../../../../storage/config/game-defaults.js";
import { valueIn } from "../controls.js";
import { askAsDealer } from "../link.js";
import { pageText, phrases } from "../words.js";
import type { DealerParts } from "./page.js";

type Key = keyof DealerParts["dealer"]["keys"];
type Value = TableKeys[string];

const OPTIONS: Readonly<Partial<Record<Key, readonly string[]>>> = {
  game: GAME_NAMES,
  after_cut: ["one-more", "finish"],
  player_free: ["five", "any"],
  payout: PAYOUTS,
  tie_pays: ["8", "9"],
  rounding: Object.keys(ROUNDINGS),
};

const EVERY_GAME: readonly Key[] = [
  "game",
  "decks",
  "burn",
  "after_cut",
  "hold_seconds",
  "min_bet",
  "loss_limit",
  "face_down",
  "confirm",
];
const BY_GAME: Readonly<Record<GameName, readonly Key[]>> = {
  "punto-banco": ["payout", "tie_pays", "rounding", "max_bet", "max_side_bet", "ride", "live_odds"],
  "chemin-de-fer": ["player_free", "banker_free", "cagnotte", "advice"],
  banque: ["player_free", "cagnotte", "rebuys", "advice"],
};

function wordFor(name: string): string {
  const word = ({ ...pageText, ...phrases.rules } as Record<string, unknown>)[name];
  return typeof word === "string" ? word : name;
}

/** What was typed, as the config would have it. The table checks it. */
function typedValue(key: string, typed: Value): Value {
  if (typeof typed !== "string") return typed;
  const text = typed.trim().toLowerCase();
  if (key === "banker_free") return text === "any" ? text : text.split(/[\s,]+/).filter(Boolean);
  const cents = parseChips(text);
  return cents === undefined ? text : cents / CHIP;
}

export function RulesTab({ dealer: { keys, given } }: DealerParts): JSX.Element {
  const [changes, setChanges] = useState<TableKeys>({});
  const game = (changes.game ?? keys.game) as GameName;
  const usual: TableKeys = changes.game ? GAME_DEFAULTS[game] : {};
  const change = (key: Key, value: Value): void => setChanges({ ...changes, [key]: value });
  const save = (event: Event): void => {
    event.preventDefault();
    const typed = Object.fromEntries(
      Object.entries(changes).map(([key, value]) => [key, typedValue(key, value)]),
    );
    void askAsDealer({ type: "rules", keys: typed }).then((done) => done && setChanges({}));
  };
  const field = (key: Key): JSX.Element => {
    const value = changes[key] ?? (key in given ? undefined : usual[key]) ?? keys[key];
    const [id, options] = [`rule-${key}`, OPTIONS[key]];
    const edit = (event: Event): void => change(key, valueIn(event));
    return (
      <label key={key} for={id} class={typeof value === "boolean" ? "tick" : ""}>
        {wordFor(key)}
        {typeof value === "boolean" ? (
          <input id={id} type="checkbox" checked={value} onChange={() => change(key, !value)} />
        ) : options ? (
          <select id={id} value={String(value)} onChange={edit}>
            {options.map((option) => (
              <option key={option} value={option}>
                {wordFor(option)}
              </option>
            ))}
          </select>
        ) : (
          <input id={id} value={[value].flat().join(" ")} onInput={edit} />
        )}
      </label>
    );
  };
  const shown = [...EVERY_GAME, ...BY_GAME[game]];
  const isTick = (key: Key): boolean => typeof keys[key] === "boolean";
  return (
    <form class="stack" onSubmit={save}>
      <div class="fields">{[...shown.filter((key) => !isTick(key)), ...shown.filter(isTick)].map(field)}</div>
      <div class="row">
        <button type="submit" class="main" disabled={Object.keys(changes).length === 0}>
          {pageText.save}
        </button>
      </div>
      <p class="dim">{pageText["rules-hint"]}</p>
    </form>
  );
}
