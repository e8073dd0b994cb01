import type { SuitedCard } from "../rules/card.js";
import { formatLabel, MOST_DECK_NUMBER } from "../rules/label.js";
import type { TagRow } from "./requests.js";
import { formatMeaning, isSameFace, type Meaning, type Tags } from "./tags.js";

export interface RowProblem {
  readonly line: number;
  readonly problem: string;
}

const CORRECT = { inFile: "Correct one of them", inTable: "Correct the row, or use --replace" };
const WRITE_ANY = "If every deck has the same codes, write any in the deck column";
const SHARED_CODES = { inFile: WRITE_ANY, inTable: `${WRITE_ANY}, with --replace` };

/** The tags with these rows added, and the rows that conflict with the tags or with each other. */
export function addRows(before: Tags, rows: readonly TagRow[]): { tags: Tags; problems: RowProblem[] } {
  const tags = new Map(before);
  const owners = new Map([...before].map(([uid, meaning]) => [formatMeaning(meaning), uid]));
  const lines = new Map<string, number>();
  const problems: RowProblem[] = [];
  const where = (uid: string, cure = CORRECT): string =>
    lines.has(uid) ? `on line ${lines.get(uid)}. ${cure.inFile}` : `in this table. ${cure.inTable}`;
  const freeDeck = (card: SuitedCard): number => {
    let deck = 1;
    while (deck < MOST_DECK_NUMBER && owners.has(formatLabel({ deck, card }))) deck++;
    return deck;
  };

  // Rows that name their deck go first, so that no other row takes their place.
  const lacksDeck = ({ meaning }: TagRow): number => Number("card" in meaning && meaning.deck === undefined);
  for (const { line, uid, meaning: given } of rows.toSorted(
    (one, other) => lacksDeck(one) - lacksDeck(other),
  )) {
    const known = tags.get(uid);
    const knownDeck = known && "card" in known ? known.deck : undefined;
    const meaning: Meaning =
      "card" in given ? { deck: given.deck ?? knownDeck ?? freeDeck(given.card), card: given.card } : given;
    const name = formatMeaning(meaning);
    const owner = "card" in meaning ? owners.get(name) : undefined;

    if (known && formatMeaning(known) !== name) {
      const cure = isSameFace(known, meaning) ? SHARED_CODES : undefined;
      problems.push({
        line,
        problem: `tag ${uid} is ${name} here, but ${formatMeaning(known)} ${where(uid, cure)}`,
      });
    } else if (owner && owner !== uid) {
      problems.push({ line, problem: `${name} has tag ${uid} here, but ${owner} ${where(owner)}` });
    } else if (!known) {
      tags.set(uid, meaning);
      owners.set(name, uid);
      lines.set(uid, line);
    }
  }
  return { tags, problems };
}
