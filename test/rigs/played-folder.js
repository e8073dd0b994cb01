import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LONG, NATURAL, TIE } from "./table.js";
import { enrolIn } from "./tagged.js";
import { dealerAt, Visitor, webTable } from "./web.js";

/**
 * Fills the room's data folder: tags, a night with a buy-in, a trainee, 6 results and a backup. After a restart come
 * 6 more results, and then the signal.
 */
export async function playAnEvening(room, signal = "SIGKILL") {
  enrolIn(room, 7, 1);
  let id = 0;
  const deal = async (site) => {
    for (const cards of [LONG, NATURAL, TIE, "NEW", LONG, NATURAL, TIE]) {
      site.deal(cards);
      if (cards !== "NEW") await site.table.next("result", { id: ++id });
    }
  };
  const first = await webTable(room);
  const dealer = await dealerAt(first);
  const guest = await new Visitor(first.origin).join("Ada");
  await dealer.ask("/api/dealer", { type: "night", action: { do: "buy", seat: 1, amount: 137 } });
  await guest.bet("banker", 20);
  await guest.ask("/api/seat", { type: "enrol", name: "Tom" });
  await deal(first);
  await first.table.stop();
  const [{ file: backup }] = (await room.sabot(["backup", "--json"])).lines;
  const second = await webTable(room);
  await deal(second);
  await second.table.stop(signal);
  const saved = join(room.folder, "as-played");
  cpSync(room.data, saved, { recursive: true, filter: (path) => !path.endsWith(".sock") });
  const reset = () => {
    rmSync(room.data, { recursive: true });
    cpSync(saved, room.data, { recursive: true });
  };
  return { backup, pin: first.pin, reset };
}

/** Changes every place in a file where this text stands, since SQLite leaves old copies behind. */
export function overwrite(path, text, replacement) {
  const bytes = readFileSync(path);
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1))
    bytes.write(replacement, at, "latin1");
  writeFileSync(path, bytes);
}
