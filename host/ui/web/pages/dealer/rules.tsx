import type { JSX } from "preact";
import { RULE_KEYS, type RuleKey } from "../../../../core/config/rules.js";
import { GAME_NAMES, type GameName } from "../../../../core/rules/game.js";
import type { TableKeys } from "../../../../core/table/inputs.js";
import { formatRuleValue, parseRuleValue } from "../../../../present/rule-fields.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { useDraft } from "../controls/draft.js";
import { inputValue, SubmitForm } from "../controls/form.js";
import { nightText } from "../night/text.js";
import { pageText, phrases } from "../text.js";
import type { DealerParts } from "./parts.js";
import { css } from "./rules.module.css";

type Value = NonNullable<TableKeys[string]>;

/** The text of a drop-down list's option. A number stands for itself. */
const OPTION_TEXTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(GAME_NAMES.map((game) => [game, pageText[game]])),
  ...phrases.rules.options,
};

/** What the dealer has changed and not yet saved. A rule that is null goes back to what the game has. */
type Changes = Readonly<Partial<Record<RuleKey, Value | null>>>;

export function RulesTab({ dealer: { keys, given, rules } }: DealerParts): JSX.Element {
  const [changes = {}, setChanges] = useDraft<Changes>("rules");
  const game = (changes.game === null ? "punto-banco" : (changes.game ?? keys.game)) as GameName;
  const usual: Readonly<Record<RuleKey, Value>> = rules.usual[game];
  const savedValue = (key: RuleKey): Value => (key in given || game === keys.game ? keys[key] : usual[key]);
  const shownValue = (key: RuleKey): Value =>
    changes[key] === null ? usual[key] : (changes[key] ?? savedValue(key));

  const change = (key: RuleKey, value: Value | null): void => {
    const { [key]: _, ...others } = changes;
    // A box cannot show that it was set. So one that is put back to the game's way follows the game again.
    const isReset = value === null || (typeof value === "boolean" && value === usual[key]);
    if (isReset) setChanges(key in given ? { ...others, [key]: null } : others);
    else setChanges({ ...others, [key]: value });
  };
  const save = async (): Promise<void> => {
    const parsed = Object.entries(changes).map(([key, value]) => [
      key,
      typeof value === "string" ? parseRuleValue(key as RuleKey, value) : value,
    ]);
    if (await askAsDealer({ type: "rules", keys: Object.fromEntries(parsed) })) setChanges(undefined);
  };
  const field = (key: RuleKey): JSX.Element => (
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
  const isChanged = Object.keys(changes).length > 0;
  const isTick = (key: RuleKey): boolean => typeof keys[key] === "boolean";
  const shown = (Object.keys(RULE_KEYS) as RuleKey[]).filter((key) =>
    RULE_KEYS[key].tab.some((each) => each === game),
  );
  return (
    <SubmitForm button={pageText.save} disabled={!isChanged} isUnsaved={isChanged} submit={save}>
      <div class={css("fields rules")}>
        {[...shown.filter((key) => !isTick(key)), ...shown.filter(isTick)].map(field)}
      </div>
      <p class="dim">
        ↺ {nightText.asTheGame}. {nightText.rulesHint}
      </p>
    </SubmitForm>
  );
}

interface RuleFieldProps {
  readonly name: RuleKey;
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
    <div class={css("rule-field")}>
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
  const { takes } = RULE_KEYS[name];
  if (takes.kind !== "choice")
    return (
      <input {...shared} value={isTyped ? String(value) : formatRuleValue(value, phrases)} onInput={edit} />
    );
  return (
    <select {...shared} value={String(value)} onChange={edit}>
      {takes.choices.map((option) => (
        <option key={option} value={option}>
          {OPTION_TEXTS[option] ?? option}
        </option>
      ))}
    </select>
  );
}
