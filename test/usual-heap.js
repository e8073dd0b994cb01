import { cachedDataVersionTag } from "node:v8";
import { afterAll, beforeAll, expect } from "vitest";
import { keepUsualSettings } from "../dist/storage/journal/heap.js";

// Test files share a worker. A table opened in one of them would turn off the optimising compiler
// for all that follow, and the firmware's emulator would then run ten times slower.
keepUsualSettings();

// The tag is a hash of V8's version and settings.
let tag;
beforeAll(() => {
  tag = cachedDataVersionTag();
});
afterAll(() => expect(cachedDataVersionTag(), "V8's settings after this file").toBe(tag));
