import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Outputs } from "../../host/app/outputs.ts";
import { Playback } from "../../host/app/playback.ts";
import { cardsInOrder } from "../../host/core/tags/orders.ts";
import { openRecording } from "../../host/devices/readers/recordings/recording.ts";
import { test } from "../rigs/room.js";
import { inputOf, SETTINGS } from "../rigs/table.js";
import { enrolIn, uidOf } from "../rigs/tagged.js";

const pileOf = (deck) => cardsInOrder("bicycle").map((card) => uidOf(`D0${deck}${card}`));
const storedTags = (room) => JSON.parse(readFileSync(join(room.data, "tags.json"), "utf8")).tags;
const rightTags = (room) =>
  storedTags(room).filter(({ uid, deck, card }) => uid === uidOf(`D0${deck}${card}`));

test("piped input takes two decks with no answers", async ({ room }) => {
  const { stdout } = await room.sabot(
    ["enrol", "--reader", "keyboard", "--decks", "2"],
    [...pileOf(1), ...pileOf(2)].join("\n"),
  );
  expect(stdout).toContain("Enrolled 104 tags.");
  expect(rightTags(room)).toHaveLength(104);
});

test("with --confirm a script is asked too", async ({ room }) => {
  const pile = pileOf(1);
  const suits = [0, 13, 26, 39].flatMap((first) => [...pile.slice(first, first + 13), "yes", "ok"]);
  const typed = [...pile.slice(1, 14), "no", "no", ...suits].join("\n");
  const { lines } = await room.sabot(["enrol", "--reader", "keyboard", "--json", "--confirm"], typed);
  const asked = lines.filter(({ type }) => type === "suit-question").map(({ card }) => card);
  expect(asked).toEqual(["KH", "KH", "KC", "AD", "AS"]);
  expect(lines.at(-1)).toMatchObject({ code: "enrolled", count: 52, missing: [] });
  expect(rightTags(room)).toHaveLength(52);
});

test("a card that mending leaves with no tag fails the check, and enrol asks for it", async ({ room }) => {
  enrolIn(room, 7, 1);
  const check = await room.sabot(
    ["deck-check", "--reader", "keyboard"],
    `${uidOf("D016H")}\nwrong five of hearts\n`,
  );
  expect(check).toMatchObject({ status: 1, stdout: expect.stringContaining("To enrol: 6♥/1.") });
  expect(storedTags(room)).toContainEqual({ uid: uidOf("D016H"), deck: 1, card: "5H" });
  const { lines } = await room.sabot(["enrol", "--reader", "keyboard", "--json"], uidOf("D015H"));
  expect([lines.find(({ next }) => next).next, storedTags(room).length]).toEqual(["D016H", 52]);
});

test.for([
  ["from before the questions takes 52 passes", {}, 52],
  ["with the questions waits for an answer", { provesTags: true }, 12],
])("a recording of the panel's enrolment %s", async ([, fields, count], { room }) => {
  const presses = `[long-new]${" [new]".repeat(7)} [ok] [ok] [ok]`
    .split(" ")
    .map((word) => ({ ms: 0, input: inputOf(word) }));
  const book = { format: 1, order: "bicycle", tags: [] };
  const lines = [
    { recording: 1, reader: "line", eventBytes: 24, settings: SETTINGS, book, shoe: [], ...fields },
    { ms: 0, opened: true },
    ...presses,
    ...pileOf(1).map((uid) => ({ ms: 0, ticks: 40, bytes: Buffer.from(`${uid}\r\n`).toString("hex") })),
  ];
  const { header, moments } = await openRecording(
    room.file("enrol.jsonl", lines.map((line) => JSON.stringify(line)).join("\n")),
  );
  const playback = new Playback(header, new Outputs([], expect.fail));
  for await (const { now, inputs } of moments) for (const input of inputs) playback.play(input, now);
  expect(playback.state.book.tags.size).toBe(count);
});
