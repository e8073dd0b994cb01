import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { seeded, shuffled } from "../../dist/core/training/random.js";
import { dealtShoe } from "../rigs/croupier.js";
import { Mosquitto } from "../rigs/mosquitto.js";
import { Room } from "../rigs/sabot.js";
import { Visitor, webTable } from "../rigs/web.js";
import { cpuMs, ECHO, peakMb } from "./process.js";

const TABLES = 50;
const PAUSE_MS = 8;
const here = (file) => fileURLToPath(new URL(file, import.meta.url));

function sayTimes(times, digits) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(sorted.length * share) - 1].toFixed(digits);
  return `median ${at(0.5)} ms, p99 ${at(0.99)} ms of ${times.length}`;
}

async function withBroker(measure) {
  const room = new Room();
  const broker = await Mosquitto.start(room.folder);
  // The simulated tables share one thread, where a real disk would make each wait for the others' syncs.
  const inMemory = mkdtempSync("/dev/shm/sabot-");
  try {
    await measure(room, broker, inMemory);
  } finally {
    await broker.stop();
    await room.clear();
    rmSync(inMemory, { recursive: true });
  }
}

/** From a coup's last card to a bare subscriber of `result`, and to the count on the room's page. */
async function measureRoom(room, broker, folder, { pace, coups }) {
  const { table, origin, link } = await webTable(room, { set: broker.keysFor("office") });
  const page = new Visitor(origin);
  await page.ask(link);
  await page.watch("room");
  await table.online("broker");
  const idleMb = peakMb(table.child.pid).toFixed(0);

  const began = { at: performance.now(), cpuMs: cpuMs(table.child.pid) };
  const shownAt = new Map();
  page.on("change", () => {
    for (const { name, status } of page.parts.room.tables)
      for (let coup = status?.coups ?? 0; coup > 0 && !shownAt.has(`${name} ${coup}`); coup--)
        shownAt.set(`${name} ${coup}`, Date.now());
  });
  const script = await broker.listen("sabot/+/result");
  const startTables = (coupsEach) =>
    room.spawn(
      process.execPath,
      here("room-tables.js"),
      folder,
      broker.url,
      ...[TABLES, pace, coupsEach].map(String),
      "--json",
    );
  const tables = startTables(coups);
  for (let count = 1; count <= TABLES * coups; count++) await page.until(() => shownAt.size >= count);
  await script.until(() => script.messages.length === TABLES * coups);

  const heardAt = new Map(
    script.messages.map(({ topic, text, at }) => [`${topic.split("/")[1]} ${JSON.parse(text).coup}`, at]),
  );
  const delaysTo = (ends) =>
    tables.lines.map(({ table: name, coup, at }) => ends.get(`${name} ${coup}`) - at);
  console.log(
    `\nA room of ${TABLES} simulated tables at ${pace} coups an hour, load ${loadavg()[0].toFixed(1)}`,
  );
  console.log(`  last card to the room's page:   ${sayTimes(delaysTo(shownAt), 0)}`);
  console.log(`  baseline, to a bare subscriber: ${sayTimes(delaysTo(heardAt), 0)}`);
  console.log(
    `  peak resident: ${peakMb(table.child.pid).toFixed(0)} MB; ${idleMb} MB before the tables came`,
  );
  const share = (cpuMs(table.child.pid) - began.cpuMs) / (performance.now() - began.at);
  console.log(`  processor: ${Math.round(100 * share)}% of a core`);
  console.log(`  Mosquitto: ${peakMb(broker.child.pid).toFixed(0)} MB`);

  const countWhole = () =>
    page.parts.room.tables.filter(({ presence, status }) => presence === "live" && status?.coups === coups)
      .length;
  const timeComeback = async (what, leave, comeBack) => {
    await leave();
    await page.until(() => countWhole() === 0);
    await comeBack();
    const backAt = performance.now();
    await page.until(() => countWhole() === TABLES);
    console.log(
      `  all ${TABLES} whole again after ${what}: ${((performance.now() - backAt) / 1000).toFixed(1)} s`,
    );
  };
  await timeComeback(
    "a kill of every table",
    () => tables.stop("SIGKILL"),
    () => startTables(0),
  );
  await timeComeback(
    "a restart of the broker, empty",
    () => broker.stop(),
    () => broker.run(),
  );
}

export async function reportRoom() {
  await withBroker((...rig) => measureRoom(...rig, { pace: 200, coups: 3 }));
  await withBroker((...rig) => measureRoom(...rig, { pace: 2000, coups: 25 }));
}

/** Each card goes to each program in turn, so that all meet the same load. */
async function measurePrompts(room, working) {
  const stalled = await Mosquitto.start(room.folder);
  try {
    const open = async (name, keys) => {
      const pty = room.pty(name).plug();
      const flags = ["table.hold_seconds=0", "table.check=none", "web.port=0", ...keys].flatMap((pair) => [
        "--set",
        pair,
      ]);
      const program = room.start(
        "run",
        "--json",
        "--reader",
        `line:${pty.path}`,
        "--data",
        `${pty.path}-data`,
        ...flags,
      );
      await program.online("reader", ...(keys.length > 0 ? ["broker"] : []));
      return { name, pty, program, times: [], answer: (next) => program.next("prompt", { next }) };
    };
    const line = room.pty("echo").plug();
    const echo = room.spawn(process.execPath, ECHO, line.path);
    await echo.until(() => echo.stdout);
    const runs = [
      { name: "echo", pty: line, program: echo, times: [], answer: () => once(line, "data") },
      await open("no-broker", []),
      await open("working", working.keysFor("table")),
      await open("stalled", stalled.keysFor("table")),
    ];
    for (const { program } of runs.slice(1)) await program.next("prompt");
    stalled.stall();
    const random = seeded(1, 0);

    for (const { labels, coups } of [dealtShoe(8, 0), dealtShoe(8, 1)]) {
      for (const [index, { next }] of coups.flatMap(({ steps }) => steps).entries()) {
        // In a fixed order, a busy machine treats some places in it better than others.
        for (const { pty, times, answer } of shuffled(runs, random)) {
          await delay(PAUSE_MS);
          const sent = performance.now();
          pty.write(`${labels[index]}\r`);
          await answer(next);
          times.push(performance.now() - sent);
        }
      }
    }
    if (!runs[3].program.stderr.includes("has not answered")) throw new Error("The broker did not stall.");
    console.log(`\nFrom a card's last byte to its prompt, by broker, load ${loadavg()[0].toFixed(1)}`);
    for (const { name, times, program } of runs)
      console.log(
        `  ${name.padEnd(11)}${sayTimes(times, 2)}; peak resident ${peakMb(program.child.pid).toFixed(0)} MB`,
      );
  } finally {
    await stalled.stop();
  }
}

export function reportBroker() {
  return withBroker(measurePrompts);
}
