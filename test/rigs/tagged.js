import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shoeOf } from "./croupier.js";

const LABELS = shoeOf(8, 0).sort();

/** The UID on a label's card, in this many bytes. Those of one maker's decks differ in only two. */
export function uidOf(label, bytes = 7) {
  const own = (0x0e3b + LABELS.indexOf(label)).toString(16).toUpperCase().padStart(4, "0");
  return `04${own}D2286B85`.slice(0, 2 * bytes);
}

const rows = (bytes, decks) =>
  LABELS.slice(0, 52 * decks).map((label) => ({
    uid: uidOf(label, bytes),
    deck: Number(label.slice(1, 3)),
    card: label.slice(3),
  }));

/** Enrolled decks, for a pure table. */
export function bookOf(bytes = 7, decks = 8) {
  return { order: "suits", tags: new Map(rows(bytes, decks).map(({ uid, ...meaning }) => [uid, meaning])) };
}

/** The same, in a room's data folder. */
export function enrolIn(room, bytes = 7, decks = 8) {
  mkdirSync(room.data, { recursive: true });
  writeFileSync(
    join(room.data, "tags.json"),
    JSON.stringify({ format: 1, order: "suits", tags: rows(bytes, decks) }),
  );
}

/** The labels of deck 1 with these faces. */
export const deckOne = (faces) => faces.split(" ").map((face) => `D01${face}`);
