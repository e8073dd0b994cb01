// Runs in the guest until the power goes: node evening.js FOLDER [SITUATION]
// It starts the table on that disk, says what has survived, and plays on through the plan from there.
// With SITUATION, it stops at the first such moment from its first result on, and rests there.
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { pacer } from "../punter.js";
import { Room } from "../sabot.js";
import { Visitor, webTable } from "../web.js";
import { NAMES, SITUATIONS, stepAt, stepTo } from "./plan.js";

/** The table reports a disk that has not answered in this time. Without that fault, every step is on disk by then. */
const STALL_MS = 5000;

const TRAINEE = "Tom";

const [folder, restAt] = process.argv.slice(2);
const control = join(folder, "control");
const say = (line) => console.log(JSON.stringify(line));

const controlLines = existsSync(control) ? readFileSync(control, "utf8").split("\n").length - 1 : 0;
rmSync(control, { force: true });

const room = new Room();
room.env.XDG_DATA_HOME = folder;
const site = await webTable(room, { set: ["table.decks=1", "sensor.source=reader", "sensor.window_ms=50"] });
const { table } = site;
const dealer = new Visitor(site.origin);
await dealer.ask(site.link);
const { parts } = await dealer.watch("dealer");

const inTurn = pacer();
async function ask(visitor, path, request) {
  const { status, text } = await visitor.ask(path, request);
  if (status !== 200) throw new Error(`${JSON.stringify(request)} was refused: ${text}`);
}
const askDealer = (action) => ask(dealer, "/api/dealer", { type: "night", action });
// A phone keeps its cookie while the table is off.
const askPhone = (name, request) =>
  ask(Object.assign(new Visitor(site.origin), { cookies: { sabot_seat: name } }), "/api/seat", request);

/** What the dealer's page has, in the plan's terms. */
function momentOnPage() {
  const { number, coups, running, standings, tournament, secret, spots, closed } = parts.night;
  const { coup, result, unread } = parts.table;
  const players = NAMES.filter((name) => !standings.find((each) => each.name === name).isOut);
  return {
    night: number,
    coups,
    isRunning: running,
    standings: Object.fromEntries(standings.map(({ name, net, place }) => [name, { net, place }])),
    tournament: running && tournament ? { minimum: tournament.minimum / 100, players } : null,
    bets: Object.fromEntries(
      parts.dealer.guests.flatMap(({ name, bets }) =>
        bets.map(({ on, stake }) => [name, { on, stake: stake / 100 }]),
      ),
    ),
    isSecret: secret,
    betsOnBoard: spots.flatMap(({ backers }) => backers).length,
    areBetsClosed: closed !== null,
    ...Object.fromEntries(coup.hands.map(({ name, cards }) => [name, result ? [] : cards])),
    unread,
  };
}

const pageShows = ({ night, coups, isRunning }) =>
  dealer.until(() => {
    const { number, running } = parts.night;
    return number === night && parts.night.coups === coups && running === isRunning;
  });

const tablePrompts = ({ player, banker }) =>
  table.until(() => {
    const { hands } = table.lines.findLast(({ type }) => type === "prompt");
    return isDeepStrictEqual([hands.player.cards, hands.banker.cards], [player, banker]);
  });

if (parts.night.number === 0) {
  await askPhone(TRAINEE, { type: "enrol", name: TRAINEE });
  for (const name of NAMES) await askPhone(name, { type: "join", name });
  await askDealer({ do: "start", scoring: "chips", ...stepAt(0).terms });
  await pageShows(stepAt(0).after);
}

// The table says this last of all at a start, after any alert.
await table.next("pages");
const found = momentOnPage();
const alerts = table.lines.filter(({ type }) => type === "fault" || type === "notice");
const phone = Object.assign(new Visitor(site.origin), { cookies: { sabot_seat: TRAINEE } });
let answers = (await phone.watch("school")).parts.record.progress.total.asked;
say({ type: "found", answers, moment: found, alerts: alerts.map(({ code }) => code), controlLines });

let [relayed, shown] = [table.lines.length, found];
table.on("change", () => {
  for (const line of table.lines.slice(relayed)) {
    // The control is written as a careless program would log: never synced.
    if (line.type === "result") appendFileSync(control, `${JSON.stringify(line)}\n`);
    if (["result", "retracted", "fault"].includes(line.type)) say(line);
  }
  relayed = table.lines.length;
});
dealer.on("change", () => {
  if (parts.night.number === shown.night && parts.night.coups === shown.coups) return;
  shown = momentOnPage();
  say({ type: "balances", night: shown.night, coups: shown.coups, standings: shown.standings });
});

/** A trainee answers a drill all the while, so that answers and cards share commits. */
async function answerForEver() {
  await askPhone(TRAINEE, { type: "study", action: { do: "drill", drill: "totals", questions: 10_000 } });
  for (let turn = 0; ; turn++) {
    await askPhone(TRAINEE, { type: "study", action: { do: "answer", turn, text: "7" } });
    say({ type: "answered", answers: ++answers });
    await delay(300);
  }
}
phone.stream.destroy();
void answerForEver();

const ACTIONS = {
  start: ({ terms }) =>
    askDealer({ do: "start", scoring: "chips", guests: parts.dealer.people.map(({ id }) => id), ...terms }),
  end: () => askDealer({ do: "end" }),
  bet: ({ name, bet }) =>
    askPhone(name, { type: "act", action: { do: "bet", round: parts.night.round, ...bet } }),
  card: ({ label, place }, { unread }) => site.deal(unread.includes(place) ? label : `SENSED\n${label}`),
  miss: () => site.deal("SENSED"),
  pass: ({ labels }, { unread }) => site.deal(unread.map((place) => labels[place - 1]).join("\n")),
};

async function take(step, before) {
  if (step.shoe > parts.table.shoe) {
    site.deal("NEW");
    await dealer.until(() => parts.table.shoe === step.shoe);
  }
  await inTurn();
  await ACTIONS[step.kind](step, before);
  if (step.shown) await tablePrompts(step.shown);
  say({ type: "step", index: step.index });
  if (step.result) await table.next("result", { id: step.result.id });
  await pageShows(step.after);
}

let [step, moment, hasResult] = [stepTo(found), found, false];
if (!step) throw new Error("What the table has is no moment of the plan.");
do {
  step = stepAt(step.index + 1);
  await take(step, moment);
  moment = step.after;
  hasResult ||= step.result !== undefined;
} while (!(restAt && hasResult && SITUATIONS[restAt](moment)));
await delay(STALL_MS);
say({ type: "rested" });
