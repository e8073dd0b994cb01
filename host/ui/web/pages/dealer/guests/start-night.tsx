import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_DECKS } from "../../../../../core/dealing/commands.js";
import { type Cents, CHIP } from "../../../../../core/wagers/chips.js";
import { formatNumber } from "../../../../../present/numbers.js";
import { Button } from "../../controls/button.js";
import { useDraft } from "../../controls/draft.js";
import { inputValue, SubmitForm } from "../../controls/form.js";
import { askNight } from "../../night/ask.js";
import { nightText } from "../../night/text.js";
import { language, pageText } from "../../text.js";
import type { DealerParts } from "../parts.js";
import { css } from "./start-night.module.css";

const FIELDS = {
  bets: ["chips", "smallestChip", "countdown"],
  counted: ["chips", "smallestChip"],
  tournament: ["chips", "smallestChip", "coups", "minimum", "riseEvery", "countdown"],
  points: ["coups", "countdown"],
} as const;
type Kind = keyof typeof FIELDS;
type Field = (typeof FIELDS)[Kind][number];

const LABELS: Readonly<Record<Field, string>> = {
  chips: pageText["starting-chips"],
  smallestChip: nightText.smallestChip,
  coups: pageText["agreed-coups"],
  minimum: nightText.minimum,
  riseEvery: nightText.riseEvery,
  countdown: nightText.countdown,
};
const EVENING_MS = 8 * 3_600_000;

const DECK_COUNTS = Array.from({ length: MOST_DECKS }, (_, index) => index + 1);

function typedChips(cents: Cents): string {
  return formatNumber(cents / CHIP, language);
}

/** Each field starts as the last night had it. */
function usualValues({ night }: DealerParts): Record<Field, string> {
  return {
    chips: typedChips(night.startingChips),
    smallestChip: typedChips(night.smallestChip),
    coups: String(night.agreedCoups),
    minimum: typedChips(night.tournament?.firstMinimum ?? 25 * CHIP),
    riseEvery: String(night.tournament?.riseEvery ?? 5),
    countdown: String(night.countdownSeconds),
  };
}

export function StartNight(parts: DealerParts): JSX.Element {
  const { night, dealer } = parts;
  const [kind, setKind] = useState<Kind>(night.scoring === "points" ? "points" : night.style);
  const [typed = {}, setTyped] = useDraft<Partial<Record<Field, string>>>(`night ${night.number + 1}`);
  const [chosenDecks, setDecks] = useState<number>();
  const [ticked = {}, setTicked] = useDraft<Readonly<Record<number, boolean>>>(`here ${night.number + 1}`);
  // Last night's guests are taken to be here only on the same evening.
  const isSameEvening =
    Math.abs(Date.now() - new Date().getTimezoneOffset() * 60_000 - dealer.began) < EVENING_MS;
  const guests = dealer.people
    .filter(({ id, isSeated, hasCome }) => ticked[id] ?? (isSeated && (hasCome || isSameEvening)))
    .map(({ id }) => id);
  const usual = usualValues(parts);
  const decks = chosenDecks ?? dealer.keys.decks;
  const fields: readonly Field[] = FIELDS[kind];

  const start = (): Promise<unknown> =>
    askNight({
      do: "start",
      scoring: kind === "points" ? "points" : "chips",
      style: kind === "points" ? "bets" : kind,
      decks,
      guests,
      // A field that this kind of night does not show must not be able to refuse it.
      chips: usual.chips,
      coups: usual.coups,
      ...Object.fromEntries(fields.map((field) => [field, typed[field] ?? usual[field]])),
    });
  return (
    <SubmitForm button={pageText["start-night"]} submit={start}>
      {dealer.people.length > 0 && (
        <>
          <h2>{nightText.whoIsHere}</h2>
          <div class="row">
            {dealer.people.map(({ id, name }) => (
              <Button
                key={id}
                pressed={guests.includes(id)}
                onTap={() => setTicked({ ...ticked, [id]: !guests.includes(id) })}
              >
                {guests.includes(id) && "✓ "}
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
          <p class="dim">{nightText.whoHint}</p>
        </>
      )}
      <h2>{nightText.kind}</h2>
      <div class={css("kinds")}>
        {(Object.keys(FIELDS) as Kind[]).map((each) => (
          <Button key={each} pressed={each === kind} onTap={() => setKind(each)}>
            {nightText.kinds[each]}
          </Button>
        ))}
      </div>
      <p class="dim">{nightText.kindHints[kind]}</p>
      <div class="fields">
        <label>
          {nightText.decks}
          <select
            disabled={dealer.rules.overridden.includes("decks")}
            value={decks}
            onChange={(event) => setDecks(Number(inputValue(event)))}
          >
            {DECK_COUNTS.map((count) => (
              <option key={count} value={count}>
                {count}
              </option>
            ))}
          </select>
        </label>
        {fields.map((field) => (
          <label key={field}>
            {LABELS[field]}
            <input
              inputMode="decimal"
              autocomplete="off"
              value={typed[field] ?? usual[field]}
              onInput={(event) => setTyped({ ...typed, [field]: inputValue(event) })}
            />
          </label>
        ))}
      </div>
      {(kind === "bets" || kind === "tournament") && <p class="dim">{nightText.smallestChipHint}</p>}
    </SubmitForm>
  );
}
