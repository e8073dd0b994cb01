import { setTimeout as delay } from "node:timers/promises";
import { expect } from "vitest";
import { randomFrom } from "../rigs/croupier.js";
import { netsOf } from "../rigs/punter.js";
import { buildSystem, Guest, makeDisk } from "../rigs/qemu/guest.js";
import { NAMES, netsAfter, PLAN, stepsIn } from "../rigs/qemu/plan.js";
import { test } from "../rigs/room.js";

const CUTS = Number(process.env.POWER_CUTS ?? 30);

/** The JSON lines that reached the console whole. */
const linesOf = (printed) => (printed.match(/\{"type".*(?=\r?\n)/g) ?? []).map((line) => JSON.parse(line));
const ofType = (lines, wanted) => lines.filter(({ type }) => type === wanted);

/** What the table has after a start must be a moment of the plan, with every reported result behind it. */
function checkFound({ coups, nets, bets, player, banker }, reported) {
  const open = PLAN[coups];
  const cards = player.length + banker.length;
  expect(coups, "coups that survived").toBeGreaterThanOrEqual(reported.at(-1)?.id ?? 0);
  expect(nets).toEqual(netsAfter(coups));
  expect(bets).toEqual(open.bets.slice(0, cards > 0 ? NAMES.length : bets.length));
  if (cards > 0) expect(open.prompts[cards - 1]).toMatchObject({ player, banker });
  return { cards, step: stepsIn(coups) + bets.length + cards };
}

test(`${CUTS} power cuts lose no reported result or its payments, and the open coup resumes`, async ({
  room,
}) => {
  const system = buildSystem(room, ["virtio_blk", "crc32c_generic", "ext4"]);
  const disk = makeDisk(room);
  const random = randomFrom(8);
  const reported = [];
  const cuts = [];

  async function boot() {
    const guest = new Guest(room, system, { disk });
    await guest.sh("mount -t ext4 /dev/vda /mnt && ip link set lo up");
    // If the evening fails, the guest goes down with it and shows why.
    await guest.sh("(node /sabot/test/rigs/qemu/evening.js /mnt || poweroff -f) & true");
    const found = await guest.until((printed) => ofType(linesOf(printed), "found")[0]);
    return { guest, found, ...checkFound(found, reported) };
  }

  let running = await boot();
  while (cuts.length < CUTS) {
    const { guest } = running;
    // A result comes first, so that the control has something to lose.
    // Bets are down for less time than cards, so every third cut is aimed at them.
    const atBets = cuts.length % 3 === 2;
    const [steps, pause] = [Math.floor(random() * 30), random() * (atBets ? 20 : 100)];
    await guest.until((printed) => {
      const lines = linesOf(printed);
      const first = lines.findIndex(({ type }) => type === "result");
      const taken = ofType(lines.slice(first), "step");
      return first >= 0 && taken.length >= steps && (!atBets || taken.at(-1)?.kind === "bet");
    });
    await delay(pause);
    await guest.cutPower();

    const lines = linesOf(guest.qemu.stdout);
    const results = ofType(lines, "result");
    expect([...ofType(lines, "fault"), ...ofType(lines, "retracted")]).toEqual([]);
    expect(results).toEqual(
      PLAN.slice(running.found.coups)
        .slice(0, results.length)
        .map(({ result }) => result),
    );
    for (const { coups, nets } of ofType(lines, "balances")) expect(nets).toEqual(netsAfter(coups));
    reported.push(...results);

    running = await boot();
    const { found, cards, step } = running;
    const lost = ofType(lines, "step").filter((each) => each.step > step);
    cuts.push({
      afterABet: ofType(lines, "step").at(-1).kind === "bet",
      resumedWithCards: cards > 0,
      resumedWithBetsOnly: cards === 0 && found.bets.length > 0,
      cardsToPassAgain: lost.filter(({ kind }) => kind === "card").length,
      betsToPlaceAgain: lost.filter(({ kind }) => kind === "bet").length,
      balancesShownEarly: ofType(lines, "balances").some(({ coups }) => coups > found.coups),
      controlLinesLost: Math.max(0, results.length - found.controlLines),
    });
  }

  // The last coup to be cut is finished too. The journal is then read with nothing else running.
  await running.guest.until((printed) => ofType(linesOf(printed), "result")[0]);
  await running.guest.cutPower();
  const guest = new Guest(room, system, { disk });
  await guest.sh("mount -t ext4 /dev/vda /mnt");
  const read = async (command) => linesOf(`${await guest.sh(`sabot ${command} --json --data /mnt/sabot`)}\n`);
  const logged = await read("export");
  expect(logged.length).toBeGreaterThan(reported.at(-1).id);
  expect(logged).toEqual(PLAN.slice(0, logged.length).map(({ result }) => result));
  expect(netsOf(await read("night"))).toEqual(netsAfter(logged.length));
  expect(await read("verify")).toMatchObject([{ type: "verified", results: logged.length }]);

  const figures = Object.fromEntries(
    Object.keys(cuts[0]).map((name) => {
      const counts = cuts.map((cut) => Number(cut[name])).filter(Boolean);
      return [
        name,
        { cuts: counts.length, sum: counts.reduce((a, b) => a + b, 0), most: Math.max(0, ...counts) },
      ];
    }),
  );
  console.log(JSON.stringify({ cuts: CUTS, reported: reported.length, logged: logged.length, ...figures }));
  for (const name of ["controlLinesLost", "resumedWithCards", "resumedWithBetsOnly"])
    expect(figures[name].cuts, name).toBeGreaterThan(0);
});
