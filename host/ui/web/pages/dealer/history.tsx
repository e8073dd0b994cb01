import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { handsOf, type Result } from "../../../../core/dealing/result.js";
import { sayCards } from "../../../../present/card-lists.js";
import { parseCard } from "../../../../present/card-names.js";
import { sayResult } from "../../../../present/sentences.js";
import { askAsDealer, toast } from "../connection.js";
import { Careful, Tap, valueIn } from "../controls.js";
import { pageText, phrases } from "../text.js";
import type { DealerParts } from "./page.js";

export function HistoryTab({ history }: DealerParts): JSX.Element {
  const [open, setOpen] = useState<number>();
  if (history.length === 0) return <p class="dim">{pageText["no-coups"]}</p>;
  return (
    <ol class="list">
      {[...history].reverse().map((result) => (
        <li key={result.id}>
          <Tap
            class="wide"
            pressed={open === result.id}
            on={() => setOpen(open === result.id ? undefined : result.id)}
          >
            <span>
              {pageText["coup-paid"](result.coup)}: {sayResult(result, phrases)}
            </span>
            <small>
              {handsOf(result)
                .map(([, { cards }]) => sayCards(cards))
                .join(" | ")}
            </small>
          </Tap>
          {open === result.id && <Amend result={result} />}
        </li>
      ))}
    </ol>
  );
}

function Amend({ result }: { result: Result }): JSX.Element {
  const [texts, setTexts] = useState(
    Object.fromEntries(handsOf(result).map(([name, { cards }]) => [name, cards.join(" ")])),
  );
  const correct = (): void => {
    const words = Object.entries(texts).map(
      ([name, text]) => [name, text.split(/[\s,;]+/).filter(Boolean)] as const,
    );
    const bad = words.flatMap(([, cards]) => cards).find((word) => !parseCard(word));
    if (bad) toast(pageText.unreadable(bad));
    else
      void askAsDealer({
        type: "amend",
        result: result.id,
        hands: Object.fromEntries(
          words.map(([name, cards]) => [name, cards.flatMap((word) => parseCard(word) ?? [])]),
        ),
      });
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
              onInput={(event) => setTexts({ ...texts, [name]: valueIn(event) })}
            />
          </label>
        ))}
      </div>
      <div class="row">
        <Tap class="main" on={correct}>
          {pageText.correct}
        </Tap>
        <Careful on={() => askAsDealer({ type: "amend", result: result.id, hands: null })}>
          {pageText.void}
        </Careful>
      </div>
    </div>
  );
}
