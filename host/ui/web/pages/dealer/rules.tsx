import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RESHUFFLES } from "../../../../core/dealing/moves.js";
import { GAME_NAMES, type GameName } from "../../../../core/rules/game.js";
import type { TableKeys } from "../../../../core/table/inputs.js";
import { PAYOUTS, ROUNDINGS } from "../../../../core/wagers/pay.js";
import { formatRuleValue, parseRuleValue } from "../../../../present/rule-fields.js";
import { GAME_DEFAULTS } from "../../../../storage/config/game-defaults.js";
import { askAsDealer } from "../connection.js";
import { inputValue } from "../controls.js";
import { pageText, phrases } from "../text.js";
import type { DealerParts } from "./parts.js";

type Key = keyof DealerParts["dealer"]["keys"];
type Value = TableKeys[string];

const OPTIONS: Readonly<Partial<Record<Key, readonly string[]>>> = {
  game: GAME_NAMES,
  after_cut: ["one-more", "finish"],
  reshuffle: RESHUFFLES,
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
  "reshuffle",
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

/** The text of a drop-down list's option. A number stands for itself. */
const OPTION_TEXTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(GAME_NAMES.map((game) => [game, pageText[game]])),
  ...phrases.rules.options,
};

export function RulesTab({ dealer: { keys, given } }: DealerParts): JSX.Element {
  const [changes, setChanges] = useState<TableKeys>({});
  const game = (changes.game ?? keys.game) as GameName;
  const usual: TableKeys = changes.game ? GAME_DEFAULTS[game] : {};
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const parsed = Object.entries(changes).map(([key, value]) => [
      key,
      typeof value === "string" ? parseRuleValue(key, value) : value,
    ]);
    if (await askAsDealer({ type: "rules", keys: Object.fromEntries(parsed) })) setChanges({});
  };
  const input = (key: Key, id: string): JSX.Element => {
    const saved = (key in given ? undefined : usual[key]) ?? keys[key];
    const value = changes[key] ?? saved;
    const change = (to: Value): void => setChanges({ ...changes, [key]: to });
    const edit = (event: Event): void => change(inputValue(event));
    if (typeof value === "boolean")
      return <input id={id} type="checkbox" checked={value} onChange={() => change(!value)} />;
    const options = OPTIONS[key];
    if (!options)
      return <input id={id} value={String(changes[key] ?? formatRuleValue(saved, phrases))} onInput={edit} />;
    return (
      <select id={id} value={String(value)} onChange={edit}>
        {options.map((option) => (
          <option key={option} value={option}>
            {OPTION_TEXTS[option] ?? option}
          </option>
        ))}
      </select>
    );
  };
  const isTick = (key: Key): boolean => typeof keys[key] === "boolean";
  const field = (key: Key): JSX.Element => (
    <label key={key} for={`rule-${key}`} class={isTick(key) ? "tick" : ""}>
      {phrases.rules.labels[key]}
      {input(key, `rule-${key}`)}
    </label>
  );
  const shown = [...EVERY_GAME, ...BY_GAME[game]];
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
