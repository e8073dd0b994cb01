import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { IMAGE_VERSION } from "../../host/devices/firmware/image.ts";
import { probeFirmware } from "../../host/devices/firmware/link/probe.ts";
import { dealtShoe } from "../rigs/croupier.js";
import { test } from "../rigs/room.js";
import { dealersPause, MAIN, UNCHECKED } from "../rigs/sabot.js";
import { litOn, PluggedShoe } from "../rigs/shoe.js";
import { deckOne, enrolIn, uidOf } from "../rigs/tagged.js";

function plugged(room, speed = 2) {
  const pty = room.pty("shoe").plug();
  const shoe = new PluggedShoe(pty, { speed });
  onTestFinished(shoe.stop);
  enrolIn(room);
  const start = (...more) =>
    room.start("run", "--json", "--set", "table.hold_seconds=0", ...UNCHECKED, ...more);
  return { pty, shoe, start, flags: ["--reader", `shoe:${pty.path}`] };
}

async function deal(shoe, table, faces) {
  for (const label of deckOne(faces)) {
    const prompts = table.all("prompt").length;
    shoe.pass(uidOf(label));
    await table.until(() => table.all("prompt").length > prompts);
    // On the board's own clock. Without this the next card can come while this one is still in the field.
    await Promise.all([shoe.wait(50), dealersPause()]);
  }
}

test("an eight-deck shoe goes through the firmware image to the built host, and back to the panel", async ({
  room,
}) => {
  const { shoe, start, flags } = plugged(room, 4);
  const table = start(...flags);
  const { labels, coups } = dealtShoe(8, 4);
  await table.online("reader", "panel");

  const cards = labels.values();
  for (const { steps } of coups) {
    for (const { next, lamps } of steps) {
      const uid = uidOf(cards.next().value);
      shoe.board.rc522.hold(uid);
      const call = next ? new RegExp(`^(Card to|Deal . of 4:) ${next}$`, "i") : / WINS \d over \d|^TIE at \d/;
      const prompts = table.all("prompt").length;
      await table.until(() => table.all("prompt").length > prompts);
      shoe.board.rc522.lift(uid);
      const isShown = () => call.test(shoe.board.rows[2]) && litOn(shoe.board).join() === lamps.join();
      await Promise.all([shoe.until(isShown), dealersPause()]);
    }
  }
  await table.until(() => table.all("result").length === coups.length);
  expect(table.all("result")).toMatchObject(coups.map(({ hands, winner }) => ({ hands, winner })));
  expect([table.all("fault"), shoe.board.lcd.violations]).toEqual([[], []]);
  expect(shoe.board.chip.freeRam).toBeGreaterThan(512);

  expect((await table.stop()).status).toBe(0);
  await shoe.until(() => shoe.board.rows.join("") === "Sabot has stopped");
  shoe.board.run(2100);
  expect([litOn(shoe.board), shoe.board.rows[0]]).toEqual([[], "Sabot has stopped"]);
});

test("a coup outlives a restart, a replug and a reset, and its recording plays back", async ({ room }) => {
  const { pty, shoe, start, flags } = plugged(room);
  const first = start(...flags);
  await first.online("reader", "panel");
  await deal(shoe, first, "9S 5D KH 2C 2S AD 2H 3C");
  await shoe.until(() => litOn(shoe.board).join() === "player_draw");
  await first.next("result");
  await first.stop();

  const recording = join(room.folder, "shoe.jsonl");
  const table = start(...flags, "--record", recording);
  await shoe.until(() => litOn(shoe.board).join() === "player_draw");
  pty.unplug();
  await table.next("device", { device: "reader", online: false });
  shoe.board.reset("power");
  pty.plug();
  await shoe.until(() => /check/i.test(shoe.board.rows.join()));
  await table.online("reader", "panel");
  await deal(shoe, table, "KD");
  await shoe.press("undo");
  await table.next("retracted");
  await deal(shoe, table, "7H 4S");
  await table.next("result", { winner: "banker" });
  await table.stop();

  const replayed = await room.sabot(["replay", "--recording", recording, "--json"]);
  expect(replayed.all("result")).toEqual(table.all("result"));
  expect(replayed.all("retracted")).toHaveLength(1);
});

test("as the panel for another reader, it goes dark by itself when the host is killed", async ({ room }) => {
  const { pty, shoe, start } = plugged(room, 4);
  shoe.board.rc522 = undefined;
  const table = start("--reader", "keyboard", "--panel", `shoe:${pty.path}`);
  table.child.stdin.write("2S AD 2H 3C\n");
  await shoe.until(() => litOn(shoe.board).join() === "player_draw");
  await table.stop("SIGKILL");
  await shoe.until(() => shoe.board.rows[0] === "HOST IS SILENT");
  expect(litOn(shoe.board)).toEqual([]);
});

test("enrolment takes its tags from the shoe, and asks for each card on its LCD", async ({ room }) => {
  const { shoe, flags } = plugged(room);
  const enrol = room.start("enrol", "--json", "--deck", "9", ...flags);
  await shoe.until(() => shoe.board.rows.join().includes("Pass A♠"));
  shoe.pass("92256FEB");
  await shoe.until(() => shoe.board.rows.join().includes("Pass 2♠"));
  expect(await enrol.next("enrolling", { done: 1 })).toMatchObject({ total: 52 });
});

test("a probe reads the image's version, and finds nothing on a silent port", async ({ room }) => {
  expect(await probeFirmware(plugged(room).pty.path, 30_000)).toEqual({
    protocol: 1,
    version: IMAGE_VERSION,
  });
  expect(await probeFirmware(room.pty("silent").plug().path, 1)).toBeUndefined();
});

test("flash names the cure for no port, a wrong port and no avrdude", async ({ room }) => {
  const flash = (...args) => room.spawn(process.execPath, MAIN, "flash", ...args).ended;
  const { path } = room.pty("board").plug();
  room.env.PATH = room.folder;
  expect(await Promise.all([flash(), flash(join(room.folder, "nothing")), flash(path)])).toMatchObject([
    { status: 2, stderr: expect.stringContaining("Name the board's port") },
    { status: 1, stderr: expect.stringContaining("is not there") },
    { status: 1, stderr: expect.stringContaining("sudo apt-get install avrdude") },
  ]);
});

test.for([
  ["avrdude: device signature = 0x1e9516 (probably m328pb)", /1E 95 16.*ATmega328PB.*-p m328pb/s],
  ["Device signature = 1E 94 06 (ATmega168)", /signature 1E 94 06.*Use a Nano or an Uno/s],
  ["avrdude: verification mismatch", /verification mismatch.*not responding/s],
])("flash does not hide %j behind its second try", async ([complaint, expected], { room }) => {
  const script = `case "$*" in *115200*) echo "${complaint}" ;; *) echo "programmer is not responding" ;; esac >&2`;
  chmodSync(room.file("avrdude", `#!/bin/sh\n${script}\nexit 1\n`), 0o755);
  room.env.PATH = room.folder;
  const flashed = await room.sabot(["flash", room.pty("board").plug().path]);
  expect(flashed).toMatchObject({ status: 1, stderr: expect.stringMatching(expected) });
});
