import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { coupFrom, dealtShoe } from "../rigs/croupier.js";
import { AngelEye } from "../rigs/readers/angel-eye.js";
import { Em4100 } from "../rigs/readers/em4100.js";
import { Typist } from "../rigs/readers/hid.js";
import { BANK_CARD } from "../rigs/readers/pn532.js";
import { Scanner } from "../rigs/readers/scanner.js";
import { test } from "../rigs/room.js";
import { cardsOf, dealersPause, UNCHECKED } from "../rigs/sabot.js";
import { LONG, NATURAL } from "../rigs/table.js";
import { antenna } from "../rigs/tag-table.js";
import { deckOne, enrolIn, uidOf } from "../rigs/tagged.js";
import { dealerAt, webTable } from "../rigs/web.js";

const NO_HOLD = ["--set", "table.hold_seconds=0", ...UNCHECKED];
const played = (coups) => coups.map(({ hands, winner }) => ({ hands, winner }));

/** Each gives the flags for its device, and a way to pass one label's card until the table has it. */
const DEVICES = {
  line: (room) => {
    const scanner = new Scanner(room.pty("reader").plug(), "aim-datamatrix");
    return [`line:${scanner.line.path}`, (label) => scanner.pass(label)];
  },
  hid: (room) => {
    const typist = new Typist(room.pipe("reader").plug());
    return [`hid:${typist.line.path}`, (label) => typist.pass(label)];
  },
  em4100: (room) => {
    enrolIn(room, 5);
    const reader = new Em4100(room.pty("reader").plug());
    return [`em4100:${reader.line.path}`, (label) => reader.hold(uidOf(label, 5))];
  },
  pn532: (room) => {
    enrolIn(room);
    const { chip, flags } = antenna(room);
    const pass = (label) => {
      chip.lift();
      chip.hold(uidOf(label));
    };
    return [flags[1], pass];
  },
};

test.for(Object.keys(DEVICES))(
  "%s: the built program deals a shoe, and a recording of it plays back alike",
  async (kind, { room }) => {
    const [reader, pass] = DEVICES[kind](room);
    const file = join(room.folder, "evening.jsonl");
    const table = room.start("run", "--json", "--reader", reader, "--record", file, ...NO_HOLD);
    const { labels, coups } = dealtShoe(1, 4);
    await table.online("reader");
    for (const [index, label] of labels.entries()) {
      pass(label);
      await table.until(() => table.all("prompt").length === index + 2);
      if (kind === "em4100" || kind === "pn532") await dealersPause();
    }
    expect((await table.stop()).status).toBe(0);
    expect([played(table.all("result")), table.all("fault")]).toEqual([played(coups), []]);
    const again = await room.sabot(["replay", "--recording", file, "--json"]);
    expect(again.all("prompt")).toEqual(table.all("prompt"));
    expect(again.all("result")).toEqual(table.all("result"));
  },
);

test("a recording is a reader too, stores nothing, and is never overwritten", async ({ room }) => {
  const [reader, pass] = DEVICES.line(room);
  const file = join(room.folder, "fault.jsonl");
  const table = room.start("run", "--json", "--reader", reader, "--record", file, ...UNCHECKED);
  await table.online("reader");
  for (const label of [...deckOne(NATURAL), "D018D"]) pass(label);
  await table.next("fault", { code: "overdraw" });
  await table.stop();
  expect(readFileSync(file, "utf8")).toMatch(/\{"ms":\d+,"bytes":"025d6431/);

  const elsewhere = ["--data", join(room.folder, "other")];
  const again = await room.sabot(["run", "--json", "--reader", `recording:${file}`, ...elsewhere]);
  expect([again.status, again.all("result"), again.all("fault")]).toEqual([
    0,
    table.all("result"),
    table.all("fault"),
  ]);
  expect((await room.sabot(["export", "--json", ...elsewhere])).lines).toEqual([]);
  expect(await room.sabot(["run", "--reader", reader, "--record", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("there already"),
  });
});

test("a PN532 that loses power shows as offline, and comes back unaided", async ({ room }) => {
  enrolIn(room);
  const { chip, pass, flags } = antenna(room);
  const table = room.start("run", "--json", ...flags);
  await table.next("device", { online: true });
  await pass(BANK_CARD, table.next("fault", { code: "unknown-card" }));
  chip.powerOff();
  await table.next("device", { online: false });
  chip.powerOn();
  await table.next("device", { online: true });
  expect(cardsOf(await pass(uidOf("D01AS"), table.next("prompt")))).toBe("AS |");
  expect(table.stderr).toContain("no pn532 answers at 115200 baud");
});

test("angel-eye: the casino preset does not fight the shoe, and a result that differs waits for OK, even through a restart", async ({
  room,
}) => {
  const shoe = new AngelEye(room.pty("reader").plug());
  const table = room.start(
    "run",
    "--json",
    "--reader",
    `angel-eye:${shoe.line.path}`,
    "--set",
    "table.preset=casino",
  );
  const [long, natural] = [LONG, NATURAL].map((cards) => coupFrom(cards.split(" ")));
  await table.online("reader");
  shoe.powerUp();
  shoe.burn("2S", ["KD", "9H"]);
  shoe.deal(natural);
  shoe.draw(long);
  shoe.result(long, "tie");
  expect(await table.next("fault")).toMatchObject({
    code: "result-differs",
    ours: { id: null, winner: "banker" },
    shoe: { winner: "tie" },
  });
  expect(played((await table.stop()).all("result"))).toEqual(played([natural]));
  const restarted = await webTable(room, {
    reader: `angel-eye:${shoe.line.path}`,
    set: ["table.preset=casino"],
  });
  await (await dealerAt(restarted)).ask("/api/dealer", { type: "command", command: "ok" });
  expect(played((await restarted.table.stop()).all("result"))).toEqual(played([long]));
  expect((await room.sabot(["history"])).stdout).toContain(
    "the shoe disagreed: it had Tie, and the table had Banker",
  );
  expect((await room.sabot(["verify"])).status).toBe(0);
});

test("hid: an unplugged device comes back", async ({ room }) => {
  const typist = new Typist(room.pipe("reader").plug());
  const table = room.start("run", "--json", "--reader", `hid:${typist.line.path}`);
  await table.next("device", { online: true });
  typist.line.unplug();
  await table.next("device", { online: false });
  typist.line.plug();
  await table.next("device", { online: true });
  typist.pass("D01AS");
  expect(cardsOf(await table.next("prompt"))).toBe("AS |");
});

test("a recording of 1 GiB with no line end is refused", async ({ room }) => {
  const file = room.file("endless.jsonl", "");
  truncateSync(file, 2 ** 30);
  expect(await room.sabot(["replay", "--recording", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a line of over 8 MiB"),
  });
});
