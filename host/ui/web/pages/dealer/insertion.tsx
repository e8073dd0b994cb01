import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Card } from "../../../../core/rules/card.js";
import type { InsertionPreview } from "../../insertion-preview.js";
import type { Parts } from "../../views.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls.js";
import { pageText, screenText } from "../text.js";

/** A missed card on its way in: first its place in the deal, then the card and what it would lead to. */
export interface Insertion {
  readonly at: number;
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
  // A place and a preview hold only for the hands that the dealer saw. Another card ends the insertion.
  const hands = JSON.stringify([coupNumber, coup]);
  const insertion = begun?.hands === hands ? begun : undefined;
  const cancel = (): void => setBegun(undefined);
  useEffect(() => setBegun((now) => (now?.hands === hands ? now : undefined)), [hands]);
  return {
    insertion,
    cancel,
    choosePlace: (at) => setBegun(insertion?.at === at ? undefined : { at, hands }),
    chooseCard: async (card) => {
      if (!insertion) return;
      const { at } = insertion;
      const preview = await askAsDealer<InsertionPreview>({ type: "preview-card", card, at });
      setBegun((now) => (now?.at === at ? { at, hands, ...(preview && { card, preview }) } : now));
    },
    confirm: async () => {
      if (!insertion?.card) return;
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
