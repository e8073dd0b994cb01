import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CHECKS, RESHUFFLES } from "../../../../core/dealing/commands.js";
import { GAME_NAMES, type GameName } from "../../../../core/rules/game.js";
import type { TableKeys } from "../../../../core/table/inputs.js";
import { PAYOUTS, ROUNDINGS } from "../../../../core/wagers/payouts/pay.js";
import { formatRuleValue, parseRuleValue } from "../../../../present/rule-fields.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { inputValue, SubmitForm } from "../controls/form.js";
import { nightText } from "../night/text.js";
import { pageText, phrases } from "../text.js";
import type { DealerParts } from "./parts.js";

type Key = keyof DealerParts["dealer"]["keys"];
type Value = NonNullable<TableKeys[string]>;

const OPTIONS: Readonly<Partial<Record<Key, readonly string[]>>> = {
  game: GAME_NAMES,
  after_cut: ["one-more", "finish"],
  reshuffle: RESHUFFLES,
  check: CHECKS,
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
  "check",
  "hold_seconds",
  "min_bet",
  "loss_limit",
  "suits",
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

/** What the dealer has changed and not yet saved. A rule that is null goes back to what the game has. */
type Changes = Readonly<Partial<Record<Key, Value | null>>>;

export function RulesTab({ dealer: { keys, given, rules } }: DealerParts): JSX.Element {
  const [changes, setChanges] = useState<Changes>({});
  const game = (changes.game === null ? "punto-banco" : (changes.game ?? keys.game)) as GameName;
  const usual: Readonly<Record<Key, Value>> = rules.usual[game];
  const savedValue = (key: Key): Value => (key in given || game === keys.game ? keys[key] : usual[key]);
  const shownValue = (key: Key): Value =>
    changes[key] === null ? usual[key] : (changes[key] ?? savedValue(key));

  const change = (key: Key, value: Value | null): void => {
    const { [key]: _, ...others } = changes;
    // A box cannot show that it was set. So one that is put back to the game's way follows the game again.
    const isReset = value === null || (typeof value === "boolean" && value === usual[key]);
    if (isReset) setChanges(key in given ? { ...others, [key]: null } : others);
    else setChanges({ ...others, [key]: value });
  };
  const save = async (): Promise<void> => {
    const parsed = Object.entries(changes).map(([key, value]) => [
      key,
      typeof value === "string" ? parseRuleValue(key, value) : value,
    ]);
    if (await askAsDealer({ type: "rules", keys: Object.fromEntries(parsed) })) setChanges({});
  };
  const field = (key: Key): JSX.Element => (
    <RuleField
      key={key}
      name={key}
      value={shownValue(key)}
      isTyped={typeof changes[key] === "string"}
      isSet={changes[key] !== null && (key in changes || key in given)}
      isLocked={rules.overridden.includes(key)}
      change={(value) => change(key, value)}
    />
  );
  const isTick = (key: Key): boolean => typeof keys[key] === "boolean";
  const shown = [...EVERY_GAME, ...BY_GAME[game]];
  return (
    <SubmitForm button={pageText.save} disabled={Object.keys(changes).length === 0} submit={save}>
      <div class="fields rules">
        {[...shown.filter((key) => !isTick(key)), ...shown.filter(isTick)].map(field)}
      </div>
      <p class="dim">
        ↺ {nightText.asTheGame}. {nightText.rulesHint}
      </p>
    </SubmitForm>
  );
}

interface RuleFieldProps {
  readonly name: Key;
  readonly value: Value;
  /** The value is the dealer's own text, and is shown as it was typed. */
  readonly isTyped: boolean;
  readonly isSet: boolean;
  readonly isLocked: boolean;
  change(value: Value | null): void;
}

function RuleField(props: RuleFieldProps): JSX.Element {
  const { name, value, isSet, isLocked, change } = props;
  return (
    <div class="rule-field">
      <label for={`rule-${name}`} class={typeof value === "boolean" ? "tick" : ""}>
        <span>
          {phrases.rules.labels[name]} {isLocked && <small class="dim">({nightText.setAtStart})</small>}
        </span>
        <RuleInput {...props} />
      </label>
      {isSet && !isLocked && (
        <Button label={nightText.asTheGame} onTap={() => change(null)}>
          ↺
        </Button>
      )}
    </div>
  );
}

function RuleInput({ name, value, isTyped, isLocked, change }: RuleFieldProps): JSX.Element {
  const shared = { id: `rule-${name}`, disabled: isLocked };
  const edit = (event: Event): void => change(inputValue(event));
  if (typeof value === "boolean")
    return <input {...shared} type="checkbox" checked={value} onChange={() => change(!value)} />;
  const options = OPTIONS[name];
  if (!options)
    return (
      <input {...shared} value={isTyped ? String(value) : formatRuleValue(value, phrases)} onInput={edit} />
    );
  return (
    <select {...shared} value={String(value)} onChange={edit}>
      {options.map((option) => (
        <option key={option} value={option}>
          {OPTION_TEXTS[option] ?? option}
        </option>
      ))}
    </select>
  );
}
