import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../../../core/rules/card.js";
import type { InsertionPreview } from "../../../insertion-preview.js";
import type { Parts } from "../../../views.js";
import { askAsDealer } from "../../connection.js";
import { Button } from "../../controls/button.js";
import { pageText, screenText } from "../../text.js";

/** A missed card on its way in: first its place in the deal, then the card and what it would lead to. */
export interface Insertion {
  /** Undefined if the hands have changed since the place was chosen. */
  readonly at: number | undefined;
  readonly card?: Card;
  readonly preview?: InsertionPreview;
}

export interface Inserting {
  readonly insertion: Insertion | undefined;
  choosePlace(at: number): void;
  chooseCard(card: Card): Promise<void>;
  confirm(): Promise<void>;
  cancel(): void;
}

export function useInsertion({ coup, coupNumber }: Parts["table"]): Inserting {
  const [begun, setBegun] = useState<Insertion & { readonly hands: string }>();
  // A place and a preview hold only for the hands that the dealer saw. If those change, the place is asked for
  // again. Ending the insertion instead would make the dealer's next tap deal the missed card as a new one.
  const hands = JSON.stringify([coupNumber, coup]);
  const insertion: Insertion | undefined = begun && begun.hands !== hands ? { at: undefined } : begun;
  const cancel = (): void => setBegun(undefined);
  return {
    insertion,
    cancel,
    choosePlace: (at) => setBegun(insertion?.at === at ? undefined : { at, hands }),
    chooseCard: async (card) => {
      const at = insertion?.at;
      if (!at) return;
      const preview = await askAsDealer<InsertionPreview>({ type: "preview-card", card, at });
      setBegun((now) => (now?.at === at ? { at, hands, ...(preview && { card, preview }) } : now));
    },
    confirm: async () => {
      if (!insertion?.card || !insertion.at) return;
      await askAsDealer({ type: "card", card: insertion.card, at: insertion.at });
      cancel();
    },
  };
}

export function InsertionKeys({ insertion, confirm, cancel }: Inserting): JSX.Element {
  return (
    <>
      <Button class="main" disabled={!insertion?.card} onTap={confirm}>
        {screenText.insert}
      </Button>
      <Button onTap={cancel}>{pageText.cancel}</Button>
    </>
  );
}
