// Runs in the guest until the power goes: node evening.js FOLDER
// It starts the table on that disk, says what has survived, and plays on through the plan from there.
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pacer } from "../punter.js";
import { Room } from "../sabot.js";
import { dealerAt, Visitor, webTable } from "../web.js";
import { NAMES, PLAN, stepsIn } from "./plan.js";

const folder = process.argv[2];
const control = join(folder, "control");
const say = (line) => console.log(JSON.stringify(line));

const controlLines = existsSync(control) ? readFileSync(control, "utf8").split("\n").length - 1 : 0;
rmSync(control, { force: true });

const room = new Room();
room.env.XDG_DATA_HOME = folder;
const site = await webTable(room, { set: ["table.decks=1"] });
const { table } = site;
const { next, hands } = await table.next("prompt");
const dealer = await dealerAt(site);
const { parts } = dealer;

// A phone keeps its cookie while the table is off.
const phones = NAMES.map((name) =>
  Object.assign(new Visitor(site.origin), { cookies: { sabot_seat: name } }),
);
if (parts.night.standings.length === 0)
  for (const [seat, name] of NAMES.entries()) await phones[seat].ask("/api/seat", { type: "join", name });
await dealer.until(() => parts.dealer.guests.length === NAMES.length);

const nets = () => Object.fromEntries(parts.night.standings.map(({ name, net }) => [name, net]));
const found = {
  coups: parts.night.coups,
  nets: nets(),
  bets: parts.dealer.guests.flatMap(({ bets }) => bets.map(({ on, stake }) => ({ on, stake: stake / 100 }))),
  player: next ? hands.player.cards : [],
  banker: next ? hands.banker.cards : [],
};
say({ type: "found", ...found, controlLines });

let [relayed, shown] = [0, found.coups];
function relay() {
  for (const line of table.lines.slice(relayed)) {
    if (!["result", "retracted", "fault"].includes(line.type)) continue;
    // The control is written as a careless program would log: never synced.
    appendFileSync(control, `${JSON.stringify(line)}\n`);
    say(line);
  }
  relayed = table.lines.length;
}
table.on("change", relay);
relay();
dealer.on("change", () => {
  if (parts.night.coups !== shown) say({ type: "balances", coups: parts.night.coups, nets: nets() });
  shown = parts.night.coups;
});

const inTurn = pacer();
let [betsDown, cardsOut] = [found.bets.length, found.player.length + found.banker.length];
let step = stepsIn(found.coups) + betsDown + cardsOut;
for (const { result, bets, labels } of PLAN.slice(found.coups)) {
  if (parts.table.shoe < result.shoe) {
    site.deal("NEW");
    await table.next("prompt");
    await dealer.until(() => parts.table.shoe === result.shoe);
  }
  for (let seat = betsDown; seat < bets.length; seat++) {
    await inTurn();
    const action = { do: "bet", round: parts.night.round, ...bets[seat] };
    const { status, text } = await phones[seat].ask("/api/seat", { type: "act", action });
    if (status !== 200) throw new Error(`A bet was refused: ${text}`);
    say({ type: "step", step: ++step, kind: "bet" });
  }
  for (const label of labels.slice(cardsOut)) {
    await inTurn();
    site.deal(label);
    await table.next("prompt");
    say({ type: "step", step: ++step, kind: "card" });
  }
  await table.next("result");
  await dealer.until(() => parts.night.coups === result.id);
  [betsDown, cardsOut] = [0, 0];
}
