import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Loop } from "../../dist/app/loop.js";
import { Outputs } from "../../dist/app/outputs.js";
import { start } from "../../dist/core/table/start.js";
import { resolveConfig } from "../../dist/storage/config/resolve.js";
import { Backlog } from "../../dist/storage/journal/backlog.js";
import { journalPath } from "../../dist/storage/journal/files.js";
import { JournalWriter } from "../../dist/storage/journal/writer.js";
import { openJournal } from "../../dist/storage/mending/open-journal.js";
import { dealtShoe, faceOf } from "../rigs/croupier.js";
import { Room } from "../rigs/sabot.js";
import { Visitor } from "../rigs/web.js";
import { peakMb } from "./process.js";

const [GUESTS, COUPS, RUNS] = [8, 60, 9];

/** A data folder with this many nights, each of one shoe on which every guest bets at every coup. */
function storeNights(data, nights) {
  mkdirSync(data);
  const path = journalPath(data, false);
  const backlog = new Backlog(openJournal(path).end);
  const writer = new JournalWriter(path);
  const { settings, house } = resolveConfig({ table: { hold_seconds: 0, check: "none" } });
  const loop = new Loop(start({ settings, house }), {
    outputs: new Outputs([], console.error),
    store: (entries) => backlog.add(entries, Date.now()),
    withoutTimers: true,
  });
  const ask = (action) => loop.send({ type: "night", action });
  for (let guest = 1; guest <= GUESTS; guest++) ask({ do: "join", name: `Guest ${guest}`, key: null });
  for (let night = 0; night < nights; night++) {
    ask({ do: "start", scoring: "chips", chips: 100_000, coups: 10 });
    const { labels, coups } = dealtShoe(8, night % 10);
    for (const { steps } of coups.slice(0, COUPS)) {
      for (let seat = 1; seat <= GUESTS; seat++)
        ask({
          do: "set",
          seat,
          round: loop.state.night.round.number,
          on: seat % 2 ? "player" : "banker",
          stake: 100 * seat,
        });
      for (const label of labels.splice(0, steps.length))
        loop.send({ type: "entered", reading: { type: "card", card: faceOf(label) } });
    }
    ask({ do: "end" });
    loop.send({ type: "command", command: "new" });
    for (; backlog.size > 0; backlog.batchDone()) writer.commit(backlog.batch());
  }
  writer.close();
}

/** A table at a terminal shows the season and ten nights. Gives the season's time, and the table's memory. */
async function showSeason(room, { nights, data }, reader) {
  const terminal = room.pty(`${reader}-${nights}`).plug();
  const args = ["run", "--json", "--reader", reader, "--set", "web.port=0", "--data", data];
  const table = room.under(["sh", "-c", 'exec "$@" <"$0"', terminal.path], ...args);
  const page = new Visitor((await table.next("pages")).url);
  const began = performance.now();
  await page.ask("/api/season");
  const ms = performance.now() - began;
  for (let night = 1; night <= Math.min(10, nights); night++) await page.ask(`/api/night?night=${night}`);
  const mb = peakMb(table.child.pid);
  await table.stop();
  return { ms, mb };
}

export async function reportNights() {
  const room = new Room();
  try {
    const folders = [1, 30, 300].map((nights) => ({
      nights,
      data: join(room.folder, `nights-${nights}`),
      night: [],
      season: [],
    }));
    for (const { data, nights } of folders) storeNights(data, nights);
    for (let run = 0; run < RUNS; run++)
      for (const folder of folders)
        for (const command of ["night", "season"]) {
          const began = performance.now();
          const { lines } = await room.sabot([command, "--json", "--data", folder.data]);
          if (lines.length !== GUESTS) throw new Error(`${command} gave ${lines.length} guests.`);
          folder[command].push(performance.now() - began);
        }
    const median = (times) => times.toSorted((one, other) => one - other)[(RUNS - 1) / 2];
    console.log(
      `\nNights of ${GUESTS} guests and ${COUPS} coups. The aims are 1.5 times one night, and 110 MB.`,
    );
    for (const folder of folders) {
      const tapped = await showSeason(room, folder, "none");
      const typed = await showSeason(room, folder, "keyboard");
      const times = ["night", "season"].map(
        (command) =>
          `${command} ${median(folder[command]).toFixed(0)} ms (${(median(folder[command]) / median(folders[0][command])).toFixed(2)})`,
      );
      console.log(
        `  ${String(folder.nights).padStart(3)} nights: ${times.join(", ")}, first /api/season ${tapped.ms.toFixed(0)} ms, table ${tapped.mb.toFixed(0)} MB, or ${typed.mb.toFixed(0)} MB with a keyboard`,
      );
    }
  } finally {
    await room.clear();
  }
}
