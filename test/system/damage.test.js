import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Journals } from "../../host/app/journals.ts";
import { SettingsSaver } from "../../host/app/settings-saver.ts";
import { DealersLock } from "../../host/storage/access-file.ts";
import { lockFolder } from "../../host/storage/journal/files.ts";
import { readJournal } from "../../host/storage/journal/reader.ts";
import { checkJournal } from "../../host/storage/mending/check.ts";
import { randomFrom } from "../rigs/croupier.js";
import { playAnEvening } from "../rigs/played-folder.js";
import { test } from "../rigs/room.js";

const PAGE = 4096;

function change(path, edit) {
  const bytes = readFileSync(path);
  edit(bytes);
  writeFileSync(path, bytes);
}

function flip(bytes, at, bit) {
  bytes[at] ^= 1 << bit;
}

const pageOf = (bytes, below) => {
  const start = PAGE * below(Math.ceil(bytes.length / PAGE));
  return bytes.subarray(start, start + PAGE);
};

/** Each kind of damage, and how often it is tried on a large file. */
const DAMAGES = {
  "a bit": [120, (path, below) => change(path, (bytes) => flip(bytes, below(bytes.length), below(8)))],
  "a bit at the head of a page": [
    60,
    (path, below) => change(path, (bytes) => flip(pageOf(bytes, below), below(32), below(8))),
  ],
  "a page of zeros": [15, (path, below) => change(path, (bytes) => pageOf(bytes, below).fill(0))],
  "a page of noise": [
    15,
    (path, below) =>
      change(path, (bytes) =>
        pageOf(bytes, below).forEach((_, at, page) => void page.writeUInt8(below(256), at)),
      ),
  ],
  cut: [15, (path, below) => truncateSync(path, below(statSync(path).size))],
  emptied: [1, (path) => truncateSync(path, 0)],
  gone: [1, (path) => rmSync(path)],
};

/** Opens the data folder as a starting table does, and gives all that it then holds. */
async function open(data) {
  const unlock = lockFolder(data);
  const saver = new SettingsSaver(data, "/dev/null", () => {});
  const { access, report, ready } = new DealersLock(data, undefined);
  const { faults } = new Journals(data, false, { committed() {}, status() {} }, new Promise(() => {}));
  const { pin } = access;
  await Promise.all([ready, saver.saved()]);
  unlock();
  const rows = readJournal(join(data, "journal.db"), false, (journal) => [...journal.records("all")]);
  return { rows, pin, tags: saver.found.book, said: { pin: report?.en, journal: faults.at(-1)?.detail.en } };
}

test.for(["SIGKILL", "SIGTERM"])(
  "after %s and any damage to any file, the table is whole, or names exactly what it lacks",
  { timeout: 600_000 },
  async (signal, { room }) => {
    const { reset } = await playAnEvening(room, signal);
    const files = readdirSync(room.data, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    reset();
    const whole = await open(room.data);
    const random = randomFrom(23);
    const below = (count) => Math.floor(random() * count);
    const outcomes = { untouched: 0, mended: 0, short: 0, refused: 0 };

    for (const path of files)
      for (const [kind, [most, damage]] of Object.entries(DAMAGES))
        for (let turn = 0; turn < (/journal.db(-wal)?$/.test(path) ? most : Math.ceil(most / 15)); turn++) {
          reset();
          if (kind !== "gone" && !statSync(path).size) continue;
          damage(path, below);
          const where = `${path}: ${kind}, turn ${turn}`;
          const found = await open(room.data).catch((error) => {
            // The format's number has no checksum, and a newer format must be left alone.
            expect(error.message, where).toContain("written by a newer Sabot");
            outcomes.refused++;
          });
          if (!found) continue;
          expect(found.tags, where).toEqual(whole.tags);
          if (found.pin !== whole.pin)
            expect([kind, found.said.pin], where).toEqual(["gone", expect.stringContaining("new PIN")]);

          const gaps = found.rows
            .filter(({ type }) => type === "gap")
            .map(({ seq, body }) => ({ seq, ...JSON.parse(body) }));
          const isLost = (row) => gaps.some(({ seq, records }) => row.seq > seq - records && row.seq <= seq);
          expect(
            found.rows.filter(({ type }) => type !== "gap"),
            where,
          ).toEqual(whole.rows.filter((row) => !isLost(row)));
          const lostIds = whole.rows
            .filter((row) => row.type === "result" && isLost(row))
            .map(({ body }) => JSON.parse(body).id);
          const namedIds = gaps.flatMap(({ from, to }) =>
            Array.from({ length: to.nextResult - from.nextResult }, (_, at) => from.nextResult + at),
          );
          expect(namedIds, where).toEqual(lostIds);
          if (gaps.length > 0) expect(found.said.journal, where).toContain("Missing");
          const { damage: left, difference, wrong } = checkJournal(join(room.data, "journal.db"), {});
          expect([left, difference, wrong], where).toEqual([undefined, undefined, undefined]);
          outcomes[gaps.length > 0 ? "short" : found.said.journal ? "mended" : "untouched"]++;
        }
    console.log(signal, outcomes);
    expect(Math.min(outcomes.mended, outcomes.short)).toBeGreaterThan(10);
  },
);
