import { expect, test } from "vitest";
import { followCards } from "../../../host/devices/camera/watching/tracker.ts";

const cardAt = (x, name) => ({
  hand: "banker",
  name,
  likely: [],
  quad: [
    [x, 0],
    [x + 100, 0],
    [x + 100, 140],
    [x, 140],
  ],
});
const look = (tracks, ...cards) => followCards(tracks, cards, () => false);
const idOf = ({ lying }, name) => lying.find((track) => track.name === name).id;
const BARE = { lying: [], gone: [], count: 0 };

test("an unsure card that is read at last is the same card, even if its corner still looks like another", () => {
  const before = look(BARE, cardAt(0, null));
  const after = look(before, cardAt(0, null), cardAt(10, "5D"));
  expect(idOf(after, "5D")).toBe(idOf(before, null));
  expect(idOf(after, null)).toBeGreaterThan(idOf(before, null));
});

test("an unsure card stays the same card while a known one lies on it", () => {
  const before = look(BARE, cardAt(0, null), cardAt(10, "5D"));
  expect(look(before, cardAt(10, "5D"), cardAt(0, null)).lying).toEqual(before.lying);
});
