import { setTimeout as delay } from "node:timers/promises";
import { expect } from "vitest";
import { randomFrom } from "../rigs/croupier.js";
import { buildSystem, Guest, makeDisk } from "../rigs/qemu/guest.js";
import { NAMES, SITUATIONS, stepAt, stepsBetween, stepTo } from "../rigs/qemu/plan.js";
import { test } from "../rigs/room.js";

const CUTS = Number(process.env.POWER_CUTS ?? 200);

const knocksOut = ({ index, after }) =>
  after.tournament?.players.length < stepAt(index - 1).after.tournament?.players.length;

/**
 * The cuts take these in turn. They are near the order of play, so that few coups lie between two cuts.
 * `after` picks a step, and the power goes a random moment later, while play goes on.
 * With `restAt` the dealer stops in that situation, and the power goes when the disk has had its time.
 */
const AIMS = [
  { restAt: "gapAtFirstCard" },
  { after: (step) => SITUATIONS.ordinaryBets(step.after) && step.name !== NAMES[0] },
  { after: knocksOut },
  { restAt: "secretBets" },
  { after: (step) => step.kind === "start" },
  { after: (step) => SITUATIONS.ordinaryCards(step.after) },
  { restAt: "gapWithCardBehind" },
  { after: (step) => SITUATIONS.tournamentCards(step.after) },
  { after: (step) => SITUATIONS.tournamentOver(step.after) },
  { after: (step) => step.kind === "miss" },
  { after: (step) => step.kind === "pass" },
  { after: (step) => SITUATIONS.secretBets(step.after) },
  { restAt: "tournamentOver" },
  { after: (step) => step.kind === "bet" },
  { after: (step) => SITUATIONS.gapWithCardBehind(step.after) },
];

/** The JSON lines that reached the console whole. The shell and the kernel may write there before a line has ended. */
const linesOf = (printed) =>
  (printed.replaceAll('}{"type"', '}\n{"type"').match(/\{"type".*\}(?=.*\r?\n)/g) ?? []).map((line) =>
    JSON.parse(line),
  );
const ofType = (lines, wanted) => lines.filter(({ type }) => type === wanted);
const stepsIn = (lines) => ofType(lines, "step").map(({ index }) => stepAt(index));
const resultsOf = (steps) => steps.flatMap(({ result }) => result ?? []);

/** What the table has after a start must be a moment of the plan, with every reported result behind it. */
function checkFound({ moment, alerts }, reported) {
  const step = stepTo(moment);
  expect(step, `a step that leads to ${JSON.stringify(moment)}`).toBeDefined();
  const survived = resultsOf(stepsBetween(0, step.index)).length;
  expect(survived, "coups that survived").toBeGreaterThanOrEqual(reported.at(-1)?.id ?? 0);
  if (moment.unread.length > 0) expect(alerts).toContain("unread-card");
  else if (moment.player.length > 0) expect(alerts).toContain("check-cards");
  return step;
}

/** Checks all that the table said between a start and its cut. Gives the last step whose balances a page showed. */
function checkPlayed(lines, from) {
  const faults = ofType(lines, "fault").filter(({ code }) => code !== "unread-card");
  expect([...faults, ...ofType(lines, "retracted")]).toEqual([]);
  // The table can be one step ahead of what the console has been told.
  const planned = stepsBetween(from.index + 1, stepsIn(lines).at(-1).index + 1);
  const results = ofType(lines, "result");
  expect(results).toEqual(resultsOf(planned).slice(0, results.length));
  let shown = from;
  for (const { night, coups, standings } of ofType(lines, "balances")) {
    shown = planned.find(({ after }) => after.night === night && after.coups === coups);
    expect(standings).toEqual(shown.after.standings);
  }
  return shown;
}

/** Each guest's line of the season, after these steps. */
function seasonAfter(steps) {
  const nights = steps.map(({ after }) => after).filter(({ isRunning }) => !isRunning);
  return NAMES.map((name) => {
    const finishes = nights.map(({ standings }) => standings[name]);
    const wins = finishes.filter(({ place }) => place === 1).length;
    return { name, nights: nights.length, wins, net: finishes.reduce((sum, { net }) => sum + net, 0) / 100 };
  });
}

/** For each count that the cuts have: in how many it was not 0, its sum, and its largest. */
function figuresOf(cuts) {
  return Object.fromEntries(
    Object.keys(cuts[0]).map((name) => {
      const counts = cuts.map((cut) => Number(cut[name])).filter(Boolean);
      return [
        name,
        { cuts: counts.length, sum: counts.reduce((a, b) => a + b, 0), most: Math.max(0, ...counts) },
      ];
    }),
  );
}

test(`${CUTS} power cuts lose no confirmed result, payment, bet or answer, and a night, a tournament or a gap resumes`, {
  timeout: CUTS * 120_000,
}, async ({ room }) => {
  const system = buildSystem(room, ["virtio_blk", "crc32c_generic", "ext4"]);
  const disk = makeDisk(room);
  const random = randomFrom(CUTS);
  const [reported, cuts, resumed] = [[], [], []];

  async function boot({ restAt = "" }) {
    const guest = new Guest(room, system, { disk });
    await guest.sh("mount -t ext4 /dev/vda /mnt && ip link set lo up");
    await guest.sh(`export RIG_PATIENCE_MS=${process.env.RIG_PATIENCE_MS}`);
    // If the evening fails, the guest goes down with it and shows why.
    await guest.sh(`(node /sabot/test/rigs/qemu/evening.js /mnt ${restAt} || poweroff -f) & true`);
    const found = await guest.until((printed) => ofType(linesOf(printed), "found")[0]);
    return { guest, found, step: checkFound(found, reported) };
  }

  async function cut({ guest }, { after, restAt }) {
    await guest.until((printed) => {
      const lines = linesOf(printed);
      if (restAt) return ofType(lines, "rested")[0];
      // A result comes first, so that the control has something to lose.
      const first = lines.findIndex(({ type }) => type === "result");
      return first >= 0 && stepsIn(lines.slice(first)).some(after);
    });
    // Short pauses are the most likely, since a step's way to the disk is short too.
    await delay(random() ** 2 * 100);
    await guest.cutPower();
    return linesOf(guest.qemu.stdout);
  }

  const aimOf = (number) => (number < CUTS ? AIMS[number % AIMS.length] : { restAt: "tournamentOver" });
  let running = await boot(aimOf(0));
  for (let number = 0; number < CUTS; number++) {
    const lines = await cut(running, aimOf(number));
    const shown = checkPlayed(lines, running.step);
    const results = ofType(lines, "result");
    reported.push(...results);

    running = await boot(aimOf(number + 1));
    const { found, step } = running;
    if (number % 10 === 9) console.log(`${number + 1} cuts`);
    const last = stepsIn(lines).at(-1);
    const { restAt } = aimOf(number);
    if (restAt) expect(found.moment, restAt).toEqual(last.after);
    const lost = stepsIn(lines).filter(({ index }) => index > step.index);
    // A request's step is told only after its answer.
    expect(lost.filter(({ kind }) => ["bet", "start", "end"].includes(kind))).toEqual([]);
    expect(found.answers).toBeGreaterThanOrEqual(ofType(lines, "answered").at(-1)?.answers ?? 0);
    resumed.push(found.moment);
    cuts.push({
      atRest: restAt !== undefined,
      cardsToPassAgain: lost.filter(({ kind }) => kind === "card" || kind === "pass").length,
      gapsNotYetOnDisk: lost.filter(({ kind }) => kind === "miss").length,
      betsConfirmed: stepsIn(lines).filter(({ kind }) => kind === "bet").length,
      answersConfirmed: ofType(lines, "answered").length,
      balancesShownEarly: shown.result !== undefined && shown.index > step.index,
      controlLinesLost: Math.max(0, results.length - found.controlLines),
    });
  }

  // Play goes on to the end of a tournament. The journal is then read with nothing else running.
  const lines = await cut(running, aimOf(CUTS));
  checkPlayed(lines, running.step);
  const played = stepsBetween(0, stepsIn(lines).at(-1).index);
  const guest = new Guest(room, system, { disk });
  await guest.sh("mount -t ext4 /dev/vda /mnt");
  const read = async (command) => linesOf(`${await guest.sh(`sabot ${command} --json --data /mnt/sabot`)}\n`);
  const logged = await read("export");
  expect(logged).toEqual(resultsOf(played));
  const season = (await read("season")).sort((one, other) => one.name.localeCompare(other.name));
  expect(season).toMatchObject(seasonAfter(played));
  expect(await read("verify")).toMatchObject([{ type: "verified", results: logged.length }]);

  const figures = figuresOf(cuts);
  const resumedIn = Object.fromEntries(
    Object.entries(SITUATIONS).map(([name, isIn]) => [name, resumed.filter(isIn).length]),
  );
  const counts = { cuts: CUTS, reported: reported.length, logged: logged.length, nights: season[0].nights };
  console.log(JSON.stringify({ ...counts, resumedIn, ...figures }));
  expect(figures.controlLinesLost.cuts, "cuts that the control noticed").toBeGreaterThan(0);
  // A shorter run is for trying the rig, and has not been aimed at every situation.
  if (CUTS >= 2 * AIMS.length)
    for (const [name, count] of Object.entries(resumedIn)) expect(count, name).toBeGreaterThan(0);
});
