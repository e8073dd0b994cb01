import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, vi } from "vitest";
import { Loop } from "../../../../host/app/loop.ts";
import { Outputs } from "../../../../host/app/outputs.ts";
import { Playback } from "../../../../host/app/playback.ts";
import { USUAL_HOUSE } from "../../../../host/core/config/rules.ts";
import { USUAL_SETUP } from "../../../../host/core/table/setup.ts";
import { start } from "../../../../host/core/table/start.ts";
import { EMPTY_BOOK } from "../../../../host/core/tags/tags.ts";
import { USUAL_PLAN } from "../../../../host/core/training/school/school.ts";
import { LineDecoder } from "../../../../host/devices/readers/line.ts";
import { Recorder } from "../../../../host/devices/readers/recordings/recorder.ts";
import { openRecording } from "../../../../host/devices/readers/recordings/recording.ts";
import { decodingSession } from "../../../../host/devices/readers/session.ts";
import { storeBook } from "../../../../host/storage/tags/tag-formats.ts";
import { anyCard } from "../../../rigs/evenings.js";
import { test } from "../../../rigs/room.js";
import { ROOT } from "../../../rigs/sabot.js";
import { SETTINGS } from "../../../rigs/table.js";

afterEach(() => vi.useRealTimers());

const SENSOR = { source: "reader", active: "low", windowMs: 500 };
const settings = { ...SETTINGS, check: "auto", holdSeconds: 3 };
const school = (action) => ({ type: "school", action });
const rules = (changes) => ({
  type: "set-rules",
  settings: { ...settings, ...changes },
  house: USUAL_HOUSE,
  keys: {},
});

const OTHER_INPUTS = [
  ...["draw", "stand", "ok", "undo", "new", "long-new", "long-undo", "long-draw"].map((press) => ({
    type: "press",
    press,
  })),
  ...["7", "K", "9S"].map((card) => ({ type: "entered", reading: { type: "card", card } })),
  ...[true, false].map((on) => ({ type: "switch-sensor", on })),
  ...[{ suits: false }, { game: "banque" }, { check: "none" }, {}].map(rules),
  { type: "insert", card: "4", at: 2 },
  { type: "amend", id: 1, hands: null },
  { type: "pages", url: "http://10.1.2.3:8089/" },
  { type: "night", action: { do: "join", name: "Secret Guest", key: "secret" } },
  { type: "night", action: { do: "start", scoring: "chips", chips: 100_000, coups: 10, decks: 2 } },
  school({ do: "enrol", name: "Secret Trainee", key: "secret" }),
  school({ do: "lesson", trainee: 1, level: "called", exam: null }),
  school({ do: "lesson", trainee: 1, level: "called", exam: { ...USUAL_PLAN, coups: 1 } }),
  school({ do: "answer", trainee: 1, turn: 0, text: "no" }),
  school({ do: "stack", plan: USUAL_PLAN }),
  { type: "end-lesson" },
  { type: "end-lesson" },
];

const COUP = ["VOID", "9S", "5D", "KH", "2C", "COUNT4"].flatMap((word) => [
  `${word.length === 2 ? "SENSED\r" : ""}${word}\r`,
  700,
]);

/** A number is a pause, text is a chunk of bytes, and a list is an input in the middle of such a chunk. */
const anyHappening = fc.oneof(
  { weight: 8, arbitrary: anyCard.map((card) => `SENSED\r${card}\r`) },
  { weight: 2, arbitrary: fc.oneof(anyCard, fc.constantFrom("COUNT4\r", "COUNT5\r", "D0", "VOID\r")) },
  { weight: 2, arbitrary: fc.constant("coup") },
  { weight: 12, arbitrary: fc.constantFrom(149, 150, 400, 700, 700, 4000) },
  { weight: 5, arbitrary: fc.constantFrom(...OTHER_INPUTS) },
  { weight: 1, arbitrary: fc.tuple(anyCard, fc.constant({ type: "sensor", covered: true, ms: 900 })) },
);

async function record(file, happenings) {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance", "Date"],
  });
  const recorder = new Recorder(file, expect.fail);
  const setup = { ...USUAL_SETUP, reader: "text", sensorWindowMs: SENSOR.windowMs };
  const loop = new Loop(start({ settings }), { outputs: new Outputs([], expect.fail), setup, recorder });
  recorder.begin({
    reader: "line",
    eventBytes: 24,
    settings,
    sensor: SENSOR,
    book: storeBook(EMPTY_BOOK),
    shoe: [],
  });
  recorder.opened();
  let ahead = [];
  const session = decodingSession(
    new LineDecoder(),
    {},
    {
      reading: (reading) => [...ahead.splice(0), reading].forEach((input) => void loop.send(input)),
      answering: () => {},
      bytes: (bytes) => recorder.bytes(bytes),
      tick: () => recorder.tick(),
    },
  );
  for (const each of happenings.flatMap((one) => (one === "coup" ? COUP : [one]))) {
    if (typeof each === "number") await vi.advanceTimersByTimeAsync(each);
    else if (typeof each === "string") session.data(Buffer.from(each));
    else if (Array.isArray(each)) {
      ahead = [each[1]];
      session.data(Buffer.from(`${each[0]}\r`));
    } else loop.send(each);
    await null;
  }
  session.end();
  loop.stop();
  vi.useRealTimers();
  await recorder.close();
  return loop.state;
}

async function playBack(file) {
  const { header, moments } = await openRecording(file);
  const playback = new Playback(header, new Outputs([], expect.fail));
  for await (const { now, inputs } of moments) for (const input of inputs) playback.play(input, now);
  return playback.state;
}

const dealOf = ({ dealing, activity, sensor }) => {
  const { deal, pack, tally } = activity.lesson ?? {};
  return { dealing, sensor, activity: activity.type, deal, pack, tally };
};

test("a recording plays back to the same deal, whatever its inputs, and names nobody", async ({ room }) => {
  const seen = { runs: 0, lessons: 0, results: 0 };
  const property = fc.asyncProperty(
    fc.array(anyHappening, { minLength: 150, maxLength: 150 }),
    async (happenings) => {
      const file = join(room.folder, `${seen.runs++}.jsonl`);
      const live = await record(file, happenings);
      expect(dealOf(await playBack(file))).toEqual(dealOf(live));
      expect(readFileSync(file, "utf8")).not.toMatch(/secret|10\.1\.2\.3/i);
      seen.lessons += Number(live.activity.type === "lesson");
      seen.results += live.dealing.shoe.nextResultId - 1;
    },
  );
  await fc.assert(property, { seed: 21, numRuns: 60, endOnFailure: true });
  expect([seen.lessons > 3, seen.results > 50]).toEqual([true, true]);
});

test("in a recording of format 1, codes with no terminator stay apart", async ({ room }) => {
  const [header] = readFileSync(join(ROOT, "test/fixtures/recording-1.jsonl"), "utf8").split("\n");
  const lines = ["D019S\r", "undo", "5D"].map((code, index) =>
    JSON.stringify({
      ms: 200 * index,
      ticks: 5,
      opened: index === 0,
      bytes: Buffer.from(code).toString("hex"),
    }),
  );
  const { dealing } = await playBack(
    room.file("old.jsonl", [header, ...lines, '{"ms":600,"ticks":5}'].join("\n")),
  );
  expect(dealing.shoe.layout.deal.filter(({ ruling }) => !ruling)).toMatchObject([{ card: "5D" }]);
});
