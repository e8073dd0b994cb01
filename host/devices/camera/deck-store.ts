import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Translated } from "../../core/rules/translated.js";
import { Problem, translate } from "../../present/i18n/problem.js";
import { DECK_PARTS, type DeckPart, deckFile, type TaughtDeck } from "../../storage/camera-deck.js";
import { KeptFile, readKept } from "../../storage/mending/kept-file.js";
import type { Frame } from "./frames.js";
import { learnPart } from "./vision/teach.js";

export function readDeck(data: string): TaughtDeck {
  const parts = DECK_PARTS.map((part) => [part, readKept(data, deckFile(part)).value?.cards ?? []] as const);
  return Object.fromEntries(parts.filter(([, cards]) => cards.length > 0));
}

export function untaughtSuits(deck: TaughtDeck): DeckPart[] {
  return DECK_PARTS.filter((part) => part !== "back" && !deck[part]);
}

/** With no cards, the part is forgotten. */
async function savePart(data: string, part: DeckPart, cards: TaughtDeck[DeckPart] = []): Promise<void> {
  mkdirSync(data, { recursive: true });
  const error = await new KeptFile(data, deckFile(part)).save({ format: 1, cards });
  if (error) throw new Problem((says, { camera }) => camera.notSaved(says.cause(error)));
}

/** Learns a part from a picture, and stores it. Gives what to tell the dealer. */
export async function teachPart(data: string, part: DeckPart, frame: Frame): Promise<Translated> {
  const { cards, outdated } = learnPart(frame, part, readDeck(data));
  for (const old of outdated) await savePart(data, old);
  await savePart(data, part, cards);
  const left = untaughtSuits(readDeck(data));
  return translate((_, { camera: { teaching, parts } }) =>
    [
      teaching.learnt(part),
      ...(outdated.length > 0 ? [teaching.outdated] : []),
      left.length > 0 ? teaching.left(left.map((each) => parts[each]).join(", ")) : teaching.whole,
    ].join(" "),
  );
}

export async function forgetDeck(data: string): Promise<void> {
  for (const part of DECK_PARTS) await savePart(data, part);
}

/** Mends each damaged file, and says what became of it. */
export function mendDeck(data: string): Translated[] {
  const ifLost = translate((_, { camera }) => camera.teachAgain);
  return DECK_PARTS.flatMap((part) => new KeptFile(data, deckFile(part), ifLost).report ?? []);
}

/** Changes whenever a part does. */
export function deckVersion(data: string): string {
  return DECK_PARTS.map(
    (part) => statSync(join(data, deckFile(part).name), { throwIfNoEntry: false })?.mtimeMs,
  ).join();
}
