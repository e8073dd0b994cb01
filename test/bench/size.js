import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import Database from "libsql";
import { dealtShoe } from "../rigs/croupier.js";
import { Mosquitto } from "../rigs/mosquitto.js";
import { MAIN, Room } from "../rigs/sabot.js";
import { dealerAt, Visitor } from "../rigs/web.js";
import { wiredTable } from "../rigs/wired-table.js";
import { reportClass } from "./class.js";
import { storeSchool, veteranSchool } from "./full-school.js";
import { cpuMs, ECHO, field, median, peakMb, verdict } from "./process.js";

const SHOE = dealtShoe(8, 1);
const STARTS = 15;
const IDLE_MS = 30_000;
const TRAINEES = 100;
const AIMS = { timesBare: 2, peakMb: 110 };

/** A data folder with one real shoe, copied under new numbers until it holds this many coups. */
async function logged(room, name, coups) {
  const data = join(room.folder, name);
  await room.deal(`${SHOE.labels.join(" ")} NEW`, "--data", data);
  const db = new Database(join(data, "journal.db"));
  const [{ rows }] = db.prepare("SELECT count(*) AS rows FROM records").all();
  const each = SHOE.coups.length;
  db.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
    WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ${Math.ceil(coups / each) - 1})
    INSERT INTO records SELECT seq + n * ${rows}, at, n + 1, type, CASE type
      WHEN 'shoe' THEN json_set(body, '$.shoe', n + 1, '$.firstResult', 1 + n * ${each})
      WHEN 'result' THEN json_set(body, '$.shoe', n + 1, '$.id', (body ->> 'id') + n * ${each})
      ELSE body END, NULL FROM copy CROSS JOIN (SELECT * FROM records LIMIT ${rows});
    DELETE FROM records WHERE seq = (SELECT max(seq) FROM records);
    PRAGMA journal_mode = WAL; PRAGMA wal_checkpoint(TRUNCATE)`);
  db.close();
  rmSync(join(data, "journal.end"));
  return data;
}

/** Each program is timed from its start to the line which says that the reader's port is open. */
async function timeToOnline(room) {
  const million = await logged(room, "million", 1_000_000);
  const shoe = await logged(room, "shoe", 1);
  const school = room.data;
  (await storeSchool(room, veteranSchool(), TRAINEES)).close();
  const [reader, panel] = [room.pty("scanner").plug(), room.pty("panel").plug()];
  const table = (data, panelFlag) => async () => {
    const devices = ["--reader", `line:${reader.path}`, "--panel", panelFlag];
    const keys = ["--set", "web.port=0", "--set", "backup.keep=0"];
    const program = room.start("run", "--json", "--data", data, ...devices, ...keys);
    await program.online("reader");
    return program;
  };
  const starts = {
    "a bare serialport script": async () => {
      const program = room.spawn(process.execPath, ECHO, reader.path);
      await program.until(() => program.stdout);
      return program;
    },
    "an empty journal": table(join(room.folder, "empty"), "none"),
    "that, and a Firmata panel": table(join(room.folder, "empty"), `firmata:${panel.path}`),
    "that, and a whole shoe to take up": table(shoe, `firmata:${panel.path}`),
    "that, and a million coups": table(million, `firmata:${panel.path}`),
    [`a panel, and ${TRAINEES} trainees`]: table(school, `firmata:${panel.path}`),
  };

  const times = Object.fromEntries(Object.keys(starts).map((name) => [name, []]));
  for (let round = 0; round < STARTS; round++) {
    for (const [name, start] of Object.entries(starts)) {
      const begun = performance.now();
      const program = await start();
      times[name].push(performance.now() - begun);
      await program.stop();
    }
  }
  console.log(
    `\nFrom start to reader online, median of ${STARTS}. The aim: ${AIMS.timesBare} times the bare script.`,
  );
  const [bare] = Object.values(times).map(median);
  for (const [index, [name, samples]] of Object.entries(times).entries()) {
    const ratio = median(samples) / bare;
    const figures = `${median(samples).toFixed(0).padStart(5)} ms  ${ratio.toFixed(2)} times`;
    console.log(
      `  ${name.padEnd(36)}${figures}  ${index === 0 ? "baseline" : verdict(ratio <= AIMS.timesBare)}`,
    );
  }
}

async function evening(room) {
  (await storeSchool(room, veteranSchool(), TRAINEES)).close();
  const broker = await Mosquitto.start(room.folder);
  const { table, scan } = wiredTable(room, {
    set: ["table.hold_seconds=0", "web.port=0", ...broker.keysFor("table")],
  });
  const bare = room.spawn(process.execPath, "-e", "setInterval(() => {}, 1e6)");
  const [, link] = await table.until(() => /: (http\S+) +PIN/.exec(table.stderr));
  await table.online("reader", "panel", "broker");
  const { pid } = table.child;
  const dealShoe = async (seed, before = () => {}) => {
    const { labels, coups } = dealtShoe(8, seed);
    const written = field(pid, "io", "write_bytes");
    for (const { steps } of coups) {
      await before();
      for (const { next } of steps) {
        await scan(labels.shift());
        await table.next("prompt", { next });
        // Each card gets a commit of its own, as at a real table.
        await delay(15);
      }
      await table.next("result");
    }
    return (field(pid, "io", "write_bytes") - written) / coups.length / 1024;
  };
  const plain = await dealShoe(1);
  const { origin } = new URL(link);
  const dealer = await dealerAt({ origin, link });
  const phones = [];
  for (let seat = 1; seat <= 12; seat++) phones.push(await new Visitor(origin).join(`Seat ${seat}`));
  const betting = await dealShoe(2, async () => {
    await dealer.until(() => dealer.parts.night.coups === table.all("result").length - SHOE.coups.length);
    for (const phone of phones) {
      await phone.ask("/api/seat", {
        type: "act",
        action: { do: "bet", round: dealer.parts.night.round, on: "banker", stake: 1 },
      });
      await delay(25);
    }
  });
  console.log(
    `Written for each coup: ${plain.toFixed(0)} KiB, and ${betting.toFixed(0)} KiB with twelve guests betting.`,
  );

  // The backup that follows a start is work, and not idling.
  await table.until(() => /backups\//.test(table.stderr));
  await delay(10_000);
  const [cpu, written] = [cpuMs(pid), field(pid, "io", "write_bytes")];
  await delay(IDLE_MS);
  const [share, bytes] = [(100 * (cpuMs(pid) - cpu)) / IDLE_MS, field(pid, "io", "write_bytes") - written];
  const [peak, base] = [pid, bare.child.pid].map(peakMb);
  console.log(
    `Idle, with panel and 13 pages: ${share.toFixed(2)}% of a core, ${bytes} bytes written; ${verdict(share < 1 && bytes === 0)}.`,
  );
  console.log(
    `Resident at the peak, with ${TRAINEES} trainees and a broker: ${peak.toFixed(0)} MB, ${(peak / base).toFixed(1)} times Node alone (${base.toFixed(0)} MB); ${verdict(peak <= AIMS.peakMb)}.`,
  );
  for (const visitor of [dealer, ...phones]) visitor.stream.destroy();
  await table.stop();
  await broker.stop();
}

async function streaming(room) {
  // Not `maxRSS`, which a child inherits from this process.
  const peak =
    "data:text/javascript,import{readFileSync}from'node:fs';process.on('exit',()=>console.error(readFileSync('/proc/self/status','utf8')))";
  const figures = { export: [], verify: [], replay: [] };
  for (const coups of [20_000, 200_000]) {
    const data = await logged(room, `coups-${coups}`, coups);
    const list = join(room.folder, "cards.txt");
    writeFileSync(list, `${SHOE.labels.join(" ")} NEW\n`.repeat(Math.ceil(coups / SHOE.coups.length)));
    for (const command of Object.keys(figures)) {
      const start = performance.now();
      const args = ["--import", peak, MAIN, command, ...(command === "replay" ? [list] : ["--data", data])];
      const { status, stderr } = await room.spawn(
        "sh",
        "-c",
        'exec "$@" > /dev/null',
        "sh",
        process.execPath,
        ...args,
      ).ended;
      if (status !== 0) throw new Error(stderr);
      figures[command].push(
        `${((performance.now() - start) / 1000).toFixed(1)} s in ${((/VmHWM:\s*(\d+)/.exec(stderr)[1] * 1024) / 1e6).toFixed(0)} MB`,
      );
    }
  }
  console.log("\n20,000 coups, and then 200,000");
  for (const [command, [few, many]] of Object.entries(figures))
    console.log(`  ${command.padEnd(8)}${few}, ${many}`);
}

function inRoom(measure) {
  return async () => {
    const room = new Room();
    await measure(room).finally(() => room.clear());
  };
}

export const SIZE_BENCHES = {
  start: inRoom(timeToOnline),
  evening: inRoom(evening),
  streaming: inRoom(streaming),
  class: reportClass,
};
