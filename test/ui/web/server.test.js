import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { Guesses, LIMITS } from "../../../host/ui/web/server/limits.ts";
import { Streams } from "../../../host/ui/web/server/streams.ts";
import { test } from "../../rigs/room.js";
import { LONG, NATURAL } from "../../rigs/table.js";
import { dealerAt, Visitor, webTable } from "../../rigs/web.js";

test("a request that is sent again is done once, and a bet also over a restart", async ({ room }) => {
  const site = await webTable(room);
  const dealer = await dealerAt(site);
  const guest = await new Visitor(site.origin).join("One");
  await guest.bet("banker", 10, { id: "again" });
  for (const _ of [1, 2]) await dealer.ask("/api/dealer", { type: "command", command: "cut", id: "again" });
  await site.table.stop();
  expect(site.table.all("notice").filter(({ code }) => code === "cut-card")).toHaveLength(1);

  await webTable(room, { port: new URL(site.origin).port });
  await guest.bet("banker", 10, { id: "again" });
  await guest.bet("tie", 1);
  await guest.watch("seat");
  await guest.until(() => guest.parts.seat.bets.length === 2);
  expect(guest.parts.seat.bets.map(({ stake }) => stake)).toEqual([1000, 100]);
});

test("a guest acts only on their own seat, and bad stakes are refused by name", async ({ room }) => {
  const site = await webTable(room);
  const dealer = await dealerAt(site);
  const [one, two] = [await new Visitor(site.origin).join("One"), await new Visitor(site.origin).join("Two")];
  const { round } = one.parts.night;
  await one.ask("/api/seat", {
    type: "act",
    seat: 2,
    action: { do: "bet", seat: 2, round, on: "banker", stake: 10 },
  });
  for (const _ of [1, 2]) await one.bet("banker", "10,0", { id: "twice" });
  for (const stake of [-5, 0.001, 1e21, "ten"])
    expect(await two.bet("player", stake)).toMatchObject({ status: 409, code: "bad-amount" });
  expect(await two.bet("tie", 500)).toMatchObject({ message: "The maximum on this bet is 100." });
  expect(await two.ask("/api/seat", { type: "act", action: { do: "buy", amount: 5 } })).toMatchObject({
    status: 400,
  });
  expect(await two.ask("/api/dealer", { type: "command", command: "void" })).toMatchObject({ status: 401 });
  await (await two.watch("dealer")).until(() => two.parts.dealer === null);
  expect(two.heard).not.toContain(site.pin);

  site.deal(LONG);
  await dealer.until(() => dealer.parts.night.coups === 1);
  expect(dealer.parts.night.standings).toMatchObject([
    { name: "One", balance: 101_900 },
    { name: "Two", balance: 100_000 },
  ]);
  expect(await one.ask("/api/seat", { type: "act", action: { do: "repeat", round } })).toMatchObject({
    code: "late",
  });

  const { code } = await dealer.ask("/api/dealer", { type: "hand-over", seat: 1 });
  const third = new Visitor(site.origin);
  await third.ask("/seat");
  expect([
    await third.ask("/api/seat", { type: "claim", code }),
    await two.ask("/api/seat", { type: "claim", code }),
  ]).toMatchObject([{ status: 200 }, { status: 403 }]);
  expect((await third.watch("seat")).parts.seat.name).toBe("One");
  expect(await one.bet("banker", 5)).toMatchObject({ code: "no-seat" });

  await site.table.stop();
  expect((await room.sabot(["night", "--format", "ledger"])).stdout).toMatch(
    /,1,1,One,settled,banker,20,19\r\n$/,
  );
});

test("other origins and host names are refused, as are large bodies, floods and guessed PINs", async ({
  room,
}) => {
  const site = await webTable(room, { set: ['web.pin="0420"'] });
  const visitor = new Visitor(site.origin);
  const status = async (...request) => (await visitor.ask(...request)).status;
  for (const Host of ["localhost", `${hostname().split(".")[0]}.local:${site.port}`])
    expect(await status("/", undefined, { Host })).toBe(200);
  const joining = { type: "join", name: "One" };
  for (const headers of [
    { Host: "table.example" },
    { Origin: "http://table.example" },
    { Origin: "null" },
    { "Sec-Fetch-Site": "cross-site" },
  ]) {
    expect(await visitor.ask("/api/seat", joining, headers)).toMatchObject({ status: 403, code: "foreign" });
  }
  expect([
    await status("/api/seat", joining, { "Content-Type": "text/plain" }),
    await status("/api/seat", "{"),
    await status("/api/seat", { name: "x".repeat(5000) }),
  ]).toEqual([400, 400, 413]);

  const logins = [];
  for (const pin of ["0420", "1", "2", "3", "0420"]) logins.push(await status("/api/login", { pin }));
  expect(logins).toEqual([200, 403, 403, 403, 429]);
  const flood = await Promise.all(
    Array.from({ length: 10 }, async () => {
      for (let sent = 0; sent < 1000; sent++) if ((await status("/nothing")) === 429) return true;
      return false;
    }),
  );
  expect(flood).toContain(true);
  site.deal(NATURAL);
  await site.table.next("result");
});

test("wrong guesses wait longer each time, and many addresses share one allowance", () => {
  const guesses = new Guesses();
  const waits = Array.from({ length: 9 }, () => guesses.note("a", false, 0) ?? guesses.wait("a", 0));
  expect([waits, guesses.wait("b", 0)]).toEqual([[0, 0, 2, 4, 8, 16, 32, 60, 60], 0]);
  for (let address = 0; address < 11; address++) guesses.note(String(address), false, 0);
  expect([guesses.wait("b", 0), guesses.wait("b", 60_000)]).toEqual([60, 0]);
});

test("a browser that stops reading is sent no more and then dropped, while another keeps up", async () => {
  const streams = new Streams(console.error);
  const responses = [];
  let [count, padding] = [0, ""];
  const server = createServer((_, response) => {
    responses.push(response);
    streams.add(response, "127.0.0.1", () => [["table", JSON.stringify({ count, padding })]]);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    vi.useRealTimers();
    streams.close();
    server.close();
  });
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const [stuck, reading] = [
    await new Visitor(origin).watch("board"),
    await new Visitor(origin).watch("board"),
  ];
  stuck.stream.pause();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  padding = "x".repeat(100_000);
  while (!responses[0].destroyed) {
    count++;
    streams.changed();
    vi.advanceTimersByTime(20);
    await reading.until(() => reading.parts.table.count === count);
    expect(responses[0].writableLength).toBeLessThan(LIMITS.unreadBytes);
    await new Promise(setImmediate);
    if (!responses[1].writableNeedDrain) vi.advanceTimersByTime(LIMITS.unreadMs);
  }
  expect(responses[1].destroyed).toBe(false);
});

test("house rules from the dealer's page are checked, applied and saved", async ({ room }) => {
  const site = await webTable(room);
  const dealer = await dealerAt(site);
  for (const [keys, message] of [
    [{ decks: 13, loss_limit: "x" }, /^"Decks" is 13; it must be .*from 1 to 12\. "Loss limit" is "x"/],
    [{ min_bet: 9, max_bet: 5 }, /^"Least bet" is above "Most on Player or Banker" or "Most on other bets"/],
  ]) {
    expect(await dealer.ask("/api/dealer", { type: "rules", keys })).toMatchObject({
      status: 400,
      message: expect.stringMatching(message),
    });
  }
  await dealer.ask("/api/dealer", { type: "rules", keys: { game: "banque", cagnotte: 2.5 } });
  await dealer.until(() => dealer.parts.night.bank?.stage === "auction");
  await dealer.until(() => dealer.parts.dealer.keys.decks === 3);
  await site.table.stop();
  expect(readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8")).toBe(
    '[table]\ngame = "banque"\ncagnotte = 2.5\n',
  );
});

test("a rule can go back to what the game has, and one that --set gives is refused", async ({ room }) => {
  const site = await webTable(room, { set: ["table={decks=2}"] });
  const dealer = await dealerAt(site);
  const save = (keys) => dealer.ask("/api/dealer", { type: "rules", keys });
  expect(await save({ min_bet: 5, hold_seconds: 3 })).toMatchObject({
    message: expect.stringMatching(/^"Seconds to hold a result" was set by the command/),
  });
  const start = { do: "start", scoring: "chips", chips: 1000, coups: 10, decks: 6 };
  expect((await dealer.ask("/api/dealer", { type: "night", action: start })).message).toMatch(
    /^"Decks" was set/,
  );
  await save({ face_down: false, min_bet: 2 });
  await save({ face_down: null, game: "chemin-de-fer" });
  await dealer.until(() => dealer.parts.dealer.keys.game === "chemin-de-fer");
  expect(dealer.parts.dealer.keys).toMatchObject({ face_down: true, min_bet: 2, decks: 2 });
  await site.table.stop();
  expect(readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8")).not.toContain("face_down");
});

test("a host with one deck still has one after changing the game", async ({ room }) => {
  const dealer = await dealerAt(await webTable(room, { set: ["table.preset=home"] }));
  for (const keys of [{ min_bet: 5 }, { game: "banque" }])
    await dealer.ask("/api/dealer", { type: "rules", keys });
  await dealer.until(() => dealer.parts.dealer.keys.game === "banque");
  expect(dealer.parts.dealer.keys).toMatchObject({ decks: 1, min_bet: 5, face_down: true });
});

test("if the port is taken, the table says so and deals on", async ({ room }) => {
  const holder = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => holder.close());
  await once(holder, "listening");
  const table = room.start(
    "run",
    "--json",
    "--reader",
    "keyboard",
    "--set",
    `web.port=${holder.address().port}`,
  );
  expect((await table.next("notice", { code: "no-pages" })).message).toContain("is taken");
  table.child.stdin.end(NATURAL);
  expect([(await table.ended).status, table.all("result").length]).toEqual([0, 1]);
});
