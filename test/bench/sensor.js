import { setTimeout as delay } from "node:timers/promises";
import { dealtShoe } from "../rigs/croupier.js";
import { Room } from "../rigs/sabot.js";
import { wiredTable } from "../rigs/wired-table.js";

const SHOES = 3;
const PAUSE_MS = 8;

/** The same cards go to two tables in turn. One of them is sent SENSED a moment before each card. */
export async function reportSensor() {
  const rooms = [new Room(), new Room()];
  try {
    const tables = ["none", "reader"].map((source, index) => ({
      source,
      times: [],
      ...wiredTable(rooms[index], { set: ["table.hold_seconds=0", `sensor.source=${source}`] }),
    }));
    await Promise.all(tables.map(({ table }) => table.online("reader", "panel")));
    for (let seed = 0; seed < SHOES; seed++) {
      const { labels, coups } = dealtShoe(8, seed);
      const steps = coups.flatMap((coup) => coup.steps);
      for (const [index, label] of labels.entries()) {
        for (const each of tables) await timeCard(each, label, steps[index].next);
      }
    }
    if (tables.some(({ table }) => table.all("fault").length > 0)) throw new Error("A table had a fault.");
    printTimes(tables);
  } finally {
    await Promise.all(rooms.map((room) => room.clear()));
  }
}

async function timeCard({ source, reader, table, times }, label, next) {
  await delay(PAUSE_MS);
  if (source === "reader") reader.write("SENSED\r");
  await delay(PAUSE_MS);
  const sent = performance.now();
  reader.write(`${label}\r`);
  await table.next("prompt", { next });
  times.push(performance.now() - sent);
}

function printTimes(tables) {
  const at = ({ times }, share) =>
    times.toSorted((one, other) => one - other)[Math.ceil(times.length * share) - 1];
  console.log("\nFrom a card's last byte to its prompt\n  sensor      cards   median ms   p99 ms   x none");
  for (const each of tables) {
    const figures = [at(each, 0.5), at(each, 0.99), at(each, 0.5) / at(tables[0], 0.5)];
    const cells = figures.map((figure) => figure.toFixed(2).padStart(9)).join("");
    console.log(`  ${each.source.padEnd(10)}${String(each.times.length).padStart(7)}   ${cells}`);
  }
}
