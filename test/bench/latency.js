import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { badDisk } from "../rigs/bad-disk.js";
import { dealtShoe } from "../rigs/croupier.js";
import { Room } from "../rigs/sabot.js";
import { wiredTable } from "../rigs/wired-table.js";
import { ECHO } from "./process.js";

const SHOES = 3;
/** Far faster than any dealer, but long enough for each program to go back to sleep. */
const PAUSE_MS = 10;
/** A table that checks its coups doubts cards that come closer than twice this. */
const CHECKED_PAUSE_MS = 85;

/**
 * The times in milliseconds from a card's last byte to its prompt line, its lamps and its echo. Each
 * card goes to the table and then to the echo, so that both meet the same load. There is no warm-up.
 */
export async function measureLatency({ stalling, browsers = 0, isChecked, shoes = SHOES }) {
  const room = new Room();
  try {
    const disk = stalling ? badDisk(room) : undefined;
    const { table, board, reader } = wiredTable(room, {
      set: [
        "table.hold_seconds=0",
        `table.check=${isChecked ? "auto" : "none"}`,
        ...(browsers ? ["web.port=0", "table.live_odds=true"] : []),
      ],
    });
    const line = room.pty("echo").plug();
    const echo = room.spawn(process.execPath, ECHO, line.path);
    await Promise.all([table.online("reader", "panel"), echo.until(() => echo.stdout)]);
    await board.until(() => board.rows[3] === "Shoe 1  Coup 1");
    const crowd = browsers && (await gather(room, table, browsers));
    disk?.begin("stalling");

    const times = { echo: [], prompt: [], lamps: [] };
    const timed = async (pty, code, waits) => {
      await delay(isChecked ? CHECKED_PAUSE_MS : PAUSE_MS);
      const sent = performance.now();
      pty.write(`${code}\r`);
      await Promise.all(
        Object.entries(waits()).map(([name, wait]) =>
          wait?.then(() => times[name].push(performance.now() - sent)),
        ),
      );
    };

    let coups = 0;
    for (let seed = 0; seed < shoes; seed++) {
      const shoe = dealtShoe(8, seed);
      const steps = shoe.coups.flatMap((coup) => coup.steps);
      coups += shoe.coups.length;
      for (const [index, label] of shoe.labels.entries()) {
        const lamps = steps[index].lamps.join();
        await timed(reader, label, () => ({
          prompt: table.next("prompt", { next: steps[index].next }),
          lamps: board.lamps.join() === lamps ? undefined : board.until(() => board.lamps.join() === lamps),
        }));
        const { next, player, banker } = steps[index];
        if (isChecked && next === null) reader.write(`COUNT${player.length + banker.length}\r`);
        await timed(line, label, () => ({ echo: once(line, "data") }));
      }
    }
    await table.until(() => table.all("result").length === coups);
    if (crowd) await crowd.until(() => crowd.stdout.includes(`all saw ${coups}\n`));
    if (disk?.stalls() === 0) throw new Error("No sync stalled, so this run shows nothing.");
    return { times, stalls: disk?.stalls() };
  } finally {
    await room.clear();
  }
}

/** The browsers are in a process of their own, so that reading their streams does not delay our clock. */
async function gather(room, table, count) {
  const [, link] = await table.until(() => /: (http\S+) +PIN/.exec(table.stderr));
  const crowd = room.spawn(
    "nice",
    process.execPath,
    fileURLToPath(new URL("crowd.js", import.meta.url)),
    link,
    String(count),
  );
  await crowd.until(() => crowd.stdout.includes("seated"));
  return crowd;
}
