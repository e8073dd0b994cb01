// Simulated tables for the room's bench: the real loop, journal writer and publisher, all in one process.
import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Loop } from "../../dist/app/loop.js";
import { Outputs } from "../../dist/app/outputs.js";
import { start } from "../../dist/core/table/start.js";
import { viewOf } from "../../dist/core/table/view/view-of.js";
import { PresentState } from "../../dist/devices/mqtt/present-state.js";
import { Publisher } from "../../dist/devices/mqtt/publisher.js";
import { HEARTBEAT_MS } from "../../dist/devices/mqtt/topics.js";
import { PHRASES } from "../../dist/present/i18n/languages.js";
import { linesOf } from "../../dist/present/lines.js";
import { resolveConfig } from "../../dist/storage/config/resolve.js";
import { journalPath } from "../../dist/storage/journal/files.js";
import { Journal } from "../../dist/storage/journal/journal.js";
import { JournalWriter } from "../../dist/storage/journal/writer.js";
import { openJournal } from "../../dist/storage/mending/open-journal.js";
import { dealtShoe, faceOf } from "../rigs/croupier.js";
import { LOGIN } from "../rigs/mosquitto.js";

const [folder, url] = process.argv.slice(2);
const [tables, coupsAnHour, coupsEach] = process.argv.slice(4).map(Number);
const COUP_MS = 3_600_000 / coupsAnHour;
const { settings, house, given } = resolveConfig({});

function openTable(tableName, connected) {
  const data = join(folder, tableName);
  mkdirSync(data, { recursive: true });
  const { log, end } = openJournal(journalPath(data, false));
  const writer = new JournalWriter(journalPath(data, false));
  const disk = { isStarting: () => false, commit: async (batch) => writer.commit(batch) };
  const journal = new Journal(disk, end);
  const setup = {
    mqtt: { url, tableName, ...LOGIN },
    data,
    virtual: false,
    language: "en",
    run: randomUUID(),
  };
  const publisher = new Publisher({ ...setup, connected, failed: () => {} });
  const present = new PresentState(setup);
  let prompts = [];
  let isDue = false;
  const update = () => {
    const retained = present.changes(loop.state, viewOf(loop.state), coupsAnHour);
    publisher.update({ retained, prompts, wins: [] });
    [prompts, isDue] = [[], false];
  };
  const show = (view, events) => {
    for (const event of events.filter(({ type }) => type === "prompt"))
      prompts.push(JSON.stringify(linesOf(event, view, PHRASES.en)[0]));
    if (!isDue) queueMicrotask(update);
    isDue = true;
  };
  const loop = new Loop(start({ settings, house, given, log }), {
    outputs: new Outputs([{ name: "bench", show }], console.error),
    store: (entries) => journal.append(entries, Date.now()),
  });
  journal.on("committed", update);
  setInterval(update, HEARTBEAT_MS);
  update();
  publisher.start();
  return loop;
}

async function play(loop, index) {
  const began = performance.now() + (COUP_MS * index) / tables;
  const { coups, labels } = dealtShoe(8, index);
  const cards = labels.map(faceOf);
  for (const [coup, { steps }] of coups.slice(0, coupsEach).entries()) {
    for (let place = 0; place < steps.length; place++) {
      await delay(Math.max(0, began + COUP_MS * (coup + place / steps.length) - performance.now()));
      if (place === steps.length - 1)
        console.log(JSON.stringify({ table: `t${index}`, coup: coup + 1, at: Date.now() }));
      loop.send({ type: "card", card: cards.shift() });
    }
  }
}

const opening = Array.from(
  { length: tables },
  (_, index) =>
    new Promise((resolve) => {
      const loop = openTable(`t${index}`, () => resolve(loop));
    }),
);
(await Promise.all(opening)).forEach(play);
