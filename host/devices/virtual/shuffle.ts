import { createHash } from "node:crypto";
import { DECK } from "../../core/rules/card.js";
import { formatLabel } from "../../core/rules/label.js";

/** The labels of a shoe in dealing order. Sorting by a hash shuffles alike on every machine and release. */
export function shuffledLabels(decks: number, seed: string): string[] {
  const labels = Array.from({ length: decks }, (_, deck) =>
    DECK.map((card) => formatLabel({ deck: deck + 1, card })),
  ).flat();
  return labels
    .map((label) => ({ label, place: createHash("sha256").update(`${seed}/${label}`).digest("hex") }))
    .sort((one, other) => (one.place < other.place ? -1 : 1))
    .map(({ label }) => label);
}
