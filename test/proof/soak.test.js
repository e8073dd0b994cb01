import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { dealtShoe, randomFrom } from "../rigs/croupier.js";
import { netOf, netsOf, pacer, randomBet } from "../rigs/punter.js";
import { test } from "../rigs/room.js";
import { dealerAt, Visitor, webTable } from "../rigs/web.js";

const COUPS = Number(process.env.SOAK_COUPS ?? 100_000);
const NAMES = ["Ada", "Bo", "Cy", "Di"];
const PAGES = ["home", "board", "seat", "summary", "school"];
const SHOES_TO_A_REPLUG = 10;
/** Over 60,000 coups, a leak of 175 bytes in each is more than this. */
const MOST_GROWTH_MB = 10;

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const brief = ({ id, shoe, coup, hands, winner }) => ({ id, shoe, coup, hands, winner });

function usageOf({ child: { pid } }) {
  const [, kilobytes] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return { megabytes: (kilobytes * 1024) / 1e6, files: readdirSync(`/proc/${pid}/fd`).length };
}

/** A line of bytes that no text has, as a wrong baud rate gives. */
const noise = (random) =>
  Buffer.from([1, 1, 1, ...Array.from({ length: random() * 200 }, () => 0x80 + random() * 0x7f), 1, 13, 10]);

test(`${COUPS} coups through a serial port match an independent count, in flat memory`, async ({ room }) => {
  const random = randomFrom(8);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const port = room.pty("reader").plug();
  const site = await webTable(room, { reader: `line:${port.path}`, set: ["table.check=none"] });
  const { table } = site;
  await table.online("reader");
  const dealer = await dealerAt(site);
  const guests = [];
  for (const name of NAMES) guests.push(Object.assign(await new Visitor(site.origin).join(name), { name }));
  await dealer.until(() => dealer.parts.night.standings.length === NAMES.length);
  for (const { id: seat } of dealer.parts.night.standings)
    await dealer.ask("/api/dealer", { type: "night", action: { do: "buy", seat, amount: 100_000 } });

  const expected = [];
  const nets = Object.fromEntries(NAMES.map((name) => [name, 0]));
  const count = { shoes: 0, cards: 0, bets: 0, noise: 0, replugs: 0, browsers: 0 };
  const [samples, onlookers] = [[], []];
  const inTurn = pacer();
  const started = performance.now();

  async function placeBets({ winner }) {
    await dealer.until(() => dealer.parts.night.coups === expected.length);
    for (const guest of guests) {
      const bet = randomBet(random);
      const action = { do: "bet", round: dealer.parts.night.round, ...bet };
      await inTurn();
      expect(await guest.ask("/api/seat", { type: "act", action })).toMatchObject({ status: 200 });
      nets[guest.name] += netOf(bet, winner);
      count.bets++;
    }
  }

  /** An onlooker comes and the oldest goes, or a phone wakes up. */
  async function changeBrowsers() {
    const isPhone = random() < 0.3;
    const browser = isPhone ? pick(guests) : new Visitor(site.origin);
    if (!isPhone) onlookers.push(browser);
    if (isPhone) browser.stream.destroy();
    else if (onlookers.length > 4) onlookers.shift().stream.destroy();
    browser.parts = {};
    await inTurn();
    await browser.watch(isPhone ? "seat" : pick(PAGES));
    count.browsers++;
  }

  async function replug() {
    const pluggedAt = table.lines.length;
    const says = (online) =>
      table.until(() => table.lines.slice(pluggedAt).some((line) => line.online === online));
    port.unplug();
    await says(false);
    port.plug();
    await says(true);
    count.replugs++;
  }

  /** Resolves when the table has prompted for each of these cards. */
  async function scan(labels) {
    const lines = labels.map((label) => Buffer.from(`${label}\r\n`));
    lines.splice(random() * lines.length, 0, noise(random));
    let [read, prompts] = [table.lines.length, 0];
    await port.write(Buffer.concat(lines));
    await table.until(() => {
      for (; read < table.lines.length; read++) if (table.lines[read].type === "prompt") prompts++;
      return prompts >= labels.length;
    });
    count.noise++;
    count.cards += labels.length;
  }

  while (expected.length < COUPS) {
    const shoe = ++count.shoes;
    const { labels, coups } = dealtShoe(8, shoe);
    coups.splice(COUPS - expected.length);
    const [from, firstLine] = [expected.length, table.lines.length];
    const cardsIn = (some) => some.flatMap(({ steps }) => steps).length;
    const expectUpTo = (end) => {
      for (let index = expected.length - from; index < end; index++)
        expected.push(brief({ ...coups[index], id: from + index + 1, shoe, coup: index + 1 }));
    };

    // Bets go on one coup of each shoe, and a replug comes in the middle of that coup.
    const staked = 1 + Math.floor(random() * (coups.length - 1));
    const opens = cardsIn(coups.slice(0, staked));
    await scan(labels.slice(0, opens));
    expectUpTo(staked);
    if (staked < coups.length) {
      await placeBets(coups[staked]);
      await changeBrowsers();
      await scan(labels.slice(opens, opens + 2));
      if (shoe % SHOES_TO_A_REPLUG === 0) await replug();
      await scan(labels.slice(opens + 2, cardsIn(coups)));
      expectUpTo(coups.length);
    }
    await table.next("result", { id: expected.length });
    samples.push(usageOf(table));
    await port.write("NEW\r\n");
    await table.next("prompt");

    const results = table.lines.slice(firstLine).filter(({ type }) => type === "result");
    expect(results.map(brief)).toEqual(expected.slice(from));
  }

  const seconds = (performance.now() - started) / 1000;
  expect((await table.stop()).status).toBe(0);
  const faults = table.all("fault").map(({ code }) => code);
  expect([faults.length, [...new Set(faults)]]).toEqual([count.noise, ["garbled-read"]]);
  expect((await room.sabot(["export", "--json"])).lines.map(brief)).toEqual(expected);
  expect(netsOf((await room.sabot(["night", "--json"])).lines)).toEqual(nets);
  expect((await room.sabot(["verify", "--json"])).lines).toMatchObject([{ results: COUPS }]);

  // The first fifth is the heap's warming up.
  const fifths = [0, 1, 2, 3, 4].map((fifth) =>
    samples.slice((fifth * samples.length) / 5, ((fifth + 1) * samples.length) / 5),
  );
  const megabytes = fifths.map((some) => Math.round(median(some.map((each) => each.megabytes))));
  const files = fifths.map((some) => median(some.map((each) => each.files)));
  const peak = Math.round(Math.max(...samples.map((each) => each.megabytes)));
  console.log(
    JSON.stringify({ coups: COUPS, ...count, seconds: Math.round(seconds), megabytes, peak, files }),
  );
  expect(megabytes[4] - megabytes[1]).toBeLessThanOrEqual(MOST_GROWTH_MB);
  expect(files[4]).toBeLessThanOrEqual(files[1]);
});
