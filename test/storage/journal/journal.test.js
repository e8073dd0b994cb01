import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isEntry } from "../../../host/core/dealing/announcements.ts";
import { replayShoe } from "../../../host/core/dealing/replay.ts";
import { ENTRY } from "../../../host/core/dealing/schema.ts";
import { MOST_PENDING } from "../../../host/storage/journal/backlog.ts";
import { NO_RECORDS } from "../../../host/storage/journal/end-mark.ts";
import { parseRow } from "../../../host/storage/journal/format.ts";
import { Journal } from "../../../host/storage/journal/journal.ts";
import { dealtShoe } from "../../rigs/croupier.js";
import { inputOf, LONG, NATURAL, Table } from "../../rigs/table.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A table whose journal is on a disk that takes `ms` for a commit, and fails while `failure` is set. */
function setUp() {
  const disk = {
    rows: [],
    ms: 10,
    failure: null,
    isStarting: () => false,
    async noteReached() {},
    async commit({ rows }) {
      await new Promise((resolve) => setTimeout(resolve, this.ms));
      if (this.failure) throw new Error(this.failure);
      this.rows = this.rows.concat(rows);
    },
    async close() {},
  };
  const journal = new Journal(disk, NO_RECORDS);
  const [table, results, statuses] = [new Table(), [], []];
  journal.on("committed", (entries) => results.push(...entries.filter(({ type }) => type === "result")));
  journal.on("status", (logging, detail) => statuses.push([logging, detail?.en]));
  const play = (script) => {
    for (const word of script.split(" ")) journal.append(table.send(inputOf(word)).filter(isEntry), 0);
  };
  return { disk, journal, table, results, statuses, play };
}

test("a result is reported only after its commit", async () => {
  const { disk, results, play } = setUp();
  disk.ms = 500;
  play(NATURAL);
  await vi.advanceTimersByTimeAsync(499);
  expect(results).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(results).toMatchObject([{ id: 1 }]);
  expect(disk.rows.map((row) => `${row.seq} ${row.type}`)).toEqual([
    "1 shoe",
    "2 move",
    "3 move",
    "4 move",
    "5 move",
    "6 result",
  ]);
});

test("what is dealt while the disk fails is written, in order, when it is back", async () => {
  const { disk, table, results, statuses, play } = setUp();
  disk.failure = "database or disk is full";
  play(NATURAL);
  await vi.advanceTimersByTimeAsync(10_000);
  play(LONG);
  expect([statuses, results]).toEqual([[[false, expect.stringContaining("disk is full")]], []]);

  disk.failure = null;
  await vi.advanceTimersByTimeAsync(2000);
  expect(statuses.at(-1)).toEqual([true, undefined]);
  expect(disk.rows.map((row) => parseRow(ENTRY, row))).toEqual(table.events.filter(isEntry));
});

test("a disk that does not answer is a fault too, and closing does not wait for it for ever", async () => {
  const { disk, journal, statuses, play } = setUp();
  disk.ms = 600_000;
  play(NATURAL);
  await vi.advanceTimersByTimeAsync(5000);
  expect(statuses).toEqual([[false, "The disk has not answered for 5 seconds."]]);
  const closing = journal.close();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(await closing).toEqual({ entries: 6, results: 1 });
});

test.for([0, 6000])(
  "closing after %i ms waits for a disk that takes a minute for each commit",
  async (ms) => {
    const { disk, journal, results, play } = setUp();
    disk.ms = 60_000;
    play(NATURAL);
    await vi.advanceTimersByTimeAsync(ms);
    const closing = journal.close();
    await vi.advanceTimersByTimeAsync(120_000);
    expect([await closing, results.length]).toEqual([{ entries: 0, results: 0 }, 1]);
  },
);

test("a writer that is slow to start is no fault of the disk", async () => {
  const { disk, results, statuses, play } = setUp();
  Object.assign(disk, { ms: 20_000, isStarting: () => disk.rows.length === 0 });
  play(NATURAL);
  disk.ms = 10;
  await vi.advanceTimersByTimeAsync(21_000);
  expect([statuses, results.length]).toEqual([[], 1]);
});

test("closing makes a last try", async () => {
  const { disk, journal, play } = setUp();
  disk.failure = "disk I/O error";
  play(NATURAL);
  await vi.advanceTimersByTimeAsync(100);
  disk.failure = null;
  const closing = journal.close();
  await vi.advanceTimersByTimeAsync(100);
  expect([await closing, disk.rows.length]).toEqual([{ entries: 0, results: 0 }, 6]);
});

test("past the bound whole shoes are dropped and counted, and every stored shoe still replays", async () => {
  const { disk, table, results, statuses, play } = setUp();
  disk.failure = "database or disk is full";
  for (let seed = 0; seed < 110; seed++) play(`${dealtShoe(8, seed).labels.join(" ")} NEW`);
  play(NATURAL);
  await vi.advanceTimersByTimeAsync(100);
  disk.failure = null;
  await vi.advanceTimersByTimeAsync(10_000);

  const lost = table.all("result").length - results.length;
  expect(lost).toBeGreaterThan(0);
  expect(statuses.at(-1)).toEqual([true, `${lost} results were lost.`]);
  expect(
    disk.rows.map((row) => parseRow(ENTRY, row)).reduce((sum, entry) => sum + (entry.results ?? 0), 0),
  ).toBe(lost);
  expect(disk.rows.at(-1).seq).toBe(disk.rows.length);
  expect(disk.rows.length).toBeLessThan(MOST_PENDING + 500);
  expect(results.at(-1).shoe).toBe(111);
  for (const shoe of new Set(disk.rows.map((row) => row.shoe))) {
    const entries = disk.rows.filter((row) => row.shoe === shoe).map((row) => parseRow(ENTRY, row));
    expect(replayShoe({ opening: entries[0], entries }).difference).toBeNull();
  }
});
