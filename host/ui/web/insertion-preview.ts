import { cardAtTable } from "../../core/dealing/deal.js";
import { coupSettings, type ShownCoup } from "../../core/dealing/layout.js";
import type { Result } from "../../core/dealing/schema.js";
import type { Card } from "../../core/rules/card.js";
import { coupWithGap, insertMissedCard } from "../../core/table/dealer/insertion.js";
import { type RefusedEvent, refusalIn } from "../../core/table/events.js";
import type { TableState } from "../../core/table/state.js";
import { viewOf } from "../../core/table/view/view-of.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { promptOf } from "../../present/prompt.js";
import { sayMistake } from "../../present/sentences.js";

/** The table as it would be with a missed card put in. */
export interface InsertionPreview {
  readonly coup: ShownCoup;
  readonly result: Result | null;
  readonly words: string;
}

/** Changes nothing: the step is worked out, and then thrown away. */
export function previewInsertion(
  state: TableState,
  { card, at }: { readonly card: Card; readonly at: number },
  phrases: Phrases,
): InsertionPreview | RefusedEvent {
  const step = insertMissedCard(state, { card: cardAtTable(state.dealing.settings, card) }, at);
  const refusal = refusalIn(step.events);
  if (refusal) return refusal;
  const { shoe } = state.dealing;
  // Trying one card after another would show which of them makes a natural with a face-down card.
  if (coupSettings(shoe).faceDown)
    return { coup: coupWithGap(shoe, at), result: null, words: phrases.coupScreen.staysFaceDown };
  const view = viewOf(step.state);
  const mistake = view.mistake ? sayMistake(view.mistake, phrases) : "";
  return {
    coup: view.coup,
    result: view.activity === "dealing" ? view.result : null,
    words: `${promptOf(view, phrases).call} ${mistake}`.trim(),
  };
}
