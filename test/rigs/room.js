import { test as base } from "vitest";
import { Room } from "./sabot.js";

/** A test with a `room` of its own, cleared afterwards. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  room: async ({}, use) => {
    const room = new Room();
    await use(room);
    await room.clear();
  },
});
