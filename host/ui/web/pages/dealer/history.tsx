import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { handsOf } from "../../../../core/dealing/result.js";
import type { Result } from "../../../../core/dealing/schema.js";
import type { Card } from "../../../../core/rules/card.js";
import { sayCards } from "../../../../present/cards/card-lists.js";
import { parseCard, parseLoneRank } from "../../../../present/cards/card-names.js";
import { sayResult } from "../../../../present/sentences.js";
import { askAsDealer } from "../connection.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { useDraft } from "../controls/draft.js";
import { inputValue } from "../controls/form.js";
import { showToast } from "../controls/toast.js";
import { nightText } from "../night/text.js";
import { pageText, phrases } from "../text.js";
import type { DealerParts } from "./parts.js";

export function HistoryTab(parts: DealerParts): JSX.Element {
  const [earlier, setEarlier] = useState<{ number: number; results: readonly Result[] }>();
  const number = earlier?.number ?? parts.table.shoe;
  const show = async (wanted: number): Promise<void> => {
    const answer =
      wanted < parts.table.shoe
        ? await askAsDealer<{ results: Result[] }>({ type: "shoe", number: wanted })
        : undefined;
    setEarlier(answer && { number: wanted, ...answer });
  };
  return (
    <>
      {parts.table.shoe > 1 && (
        <div class="row">
          <Button disabled={number === 1} onTap={() => show(number - 1)}>
            {nightText.earlierShoe}
          </Button>
          <h2 class="grow">{nightText.shoe(number)}</h2>
          <Button disabled={!earlier} onTap={() => show(number + 1)}>
            {nightText.laterShoe}
          </Button>
        </div>
      )}
      <Coups {...parts} history={earlier?.results ?? parts.history} canAmend={!earlier} />
    </>
  );
}

/** Only the open shoe's coups can be corrected. */
function Coups({ history, night, dealer, canAmend }: DealerParts & { canAmend: boolean }): JSX.Element {
  const [open, setOpen] = useState<number>();
  if (history.length === 0) return <p class="dim">{pageText["no-coups"]}</p>;
  return (
    <ol class="list">
      {[...history].reverse().map((result) => (
        <li key={result.id}>
          <Button
            class="wide"
            pressed={open === result.id}
            onTap={() => setOpen(open === result.id || !canAmend ? undefined : result.id)}
          >
            <span>
              {pageText["coup-paid"](result.coup)}: {sayResult(result, phrases)}
            </span>
            <small>
              {handsOf(result)
                .map(([, { cards }]) => sayCards(cards))
                .join(" | ")}
            </small>
          </Button>
          {open === result.id && night.number > 0 && !dealer.paidResults.includes(result.id) && (
            <p class="dim inset">{nightText.notSettled}</p>
          )}
          {open === result.id && <AmendForm result={result} />}
        </li>
      ))}
    </ol>
  );
}

/** The table says so if it needs the suit. */
function readCard(word: string): Card | undefined {
  return parseCard(word) ?? parseLoneRank(word);
}

function AmendForm({ result }: { result: Result }): JSX.Element {
  const dealt = Object.fromEntries(handsOf(result).map(([name, { cards }]) => [name, cards.join(" ")]));
  const [texts = dealt, setTexts] = useDraft<typeof dealt>(`coup ${result.id} ${JSON.stringify(dealt)}`);
  const correct = (): unknown => {
    const hands: Record<string, Card[]> = {};
    for (const [name, text] of Object.entries(texts)) {
      const words = text.split(/[\s,;]+/).filter(Boolean);
      const unreadable = words.find((word) => !readCard(word));
      if (unreadable) return showToast(pageText.unreadable(unreadable));
      hands[name] = words.flatMap((word) => readCard(word) ?? []);
    }
    return askAsDealer({ type: "amend", result: result.id, hands });
  };
  return (
    <div class="stack inset">
      <div class="fields">
        {handsOf(result).map(([name]) => (
          <label key={name}>
            {pageText[name]}
            <input
              value={texts[name]}
              autocapitalize="characters"
              onInput={(event) => setTexts({ ...texts, [name]: inputValue(event) })}
            />
          </label>
        ))}
      </div>
      <div class="row">
        <Button class="main" onTap={correct}>
          {pageText.correct}
        </Button>
        <ConfirmButton onTap={() => askAsDealer({ type: "amend", result: result.id, hands: null })}>
          {pageText.void}
        </ConfirmButton>
      </div>
    </div>
  );
}
