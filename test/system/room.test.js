import { copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect } from "vitest";
import { accessibilityFaults, browser } from "../rigs/browser.js";
import { LOGIN } from "../rigs/mosquitto.js";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";
import { brokerFor, dealCoups, drill, roomShows, tableOn } from "../rigs/shared-room.js";
import { Visitor } from "../rigs/web.js";

function select(path, sql, ...values) {
  const db = new Database(path);
  const rows = db.prepare(sql).all(values);
  db.close();
  return rows.map(({ body }) => JSON.parse(body));
}

const tileOf = (visitor, name) => visitor.parts.room?.tables.find((table) => table.name === name);

test("the broker and a table lose power in mid-shoe, and the room is whole again", async ({ room }) => {
  const broker = await brokerFor(room);
  const start = (name) => tableOn(room, broker, name);
  let [one, two, three] = await Promise.all(["one", "two", "three"].map(start));
  const page = await one.dealer.watch("room");
  await Promise.all([one, two, three].map((table, seed) => dealCoups(table, seed, 0, 10)));
  await drill(one, "Åse", 5);
  const phone = await drill(two, "åse", 7);
  await roomShows(page, { one: 10, two: 10, three: 10 }, { Åse: 12 });

  // The broker saves what it has, takes more, and then loses that. The last coups are on their way as it goes.
  await broker.stop("SIGTERM");
  await broker.run();
  await Promise.all([one, two, three].map((table, seed) => dealCoups(table, seed, 10, 15)));
  await roomShows(page, { one: 15, two: 15, three: 15 });
  broker.stall();
  await Promise.all([one, two, three].map((table, seed) => dealCoups(table, seed, 15, 20)));
  await broker.stop();
  await page.until(
    () => page.parts.room.trouble && page.parts.room.tables.every(({ presence }) => presence === "offline"),
  );

  await drill(two, "åse", 6, phone);
  await drill(three, "Bo", 9);
  await Promise.all([one, two, three].map((table, seed) => dealCoups(table, seed, 20, 25)));
  await two.table.stop("SIGKILL");
  await broker.run();
  await roomShows(page, { one: 25, three: 25 }, { Bo: 9 });
  expect(tileOf(page, "two").presence).not.toBe("live");

  two = await start("two");
  await Promise.all([one, two, three].map((table, seed) => dealCoups(table, seed, 25, 30)));
  await roomShows(page, { one: 30, two: 30, three: 30 }, { Åse: 18, Bo: 9 });
  await roomShows(await three.dealer.watch("room"), { one: 30, two: 30, three: 30 }, { Åse: 18, Bo: 9 });
  expect(two.table.stderr).not.toContain("already called");
});

test("a room that was off for a lesson is whole again, though that table is off by then", async ({
  room,
}) => {
  const broker = await brokerFor(room);
  const [office, table] = await Promise.all(["office", "table"].map((name) => tableOn(room, broker, name)));
  await dealCoups(table, 1, 0, 3);
  await roomShows(await office.dealer.watch("room"), { table: 3 });
  await office.table.stop();

  await drill(table, "Kim", 120);
  await dealCoups(table, 1, 3, 60);
  expect((await table.table.stop()).status).toBe(0);
  const again = await tableOn(room, broker, "office");
  const page = await again.dealer.watch("room");
  await roomShows(page, { table: 60 }, { Kim: 120 });
  expect(tileOf(page, "table")).toMatchObject({ presence: "offline" });
  expect((await again.dealer.ask("/room.csv")).text).toMatch(/\r\nKim,120,/);
});

test("after a restore the room shows what the table has now, and a script can tell a repeated result", async ({
  room,
}) => {
  const broker = await brokerFor(room);
  const page = await (await tableOn(room, broker, "office")).dealer.watch("room");
  const script = await broker.listen("sabot/table/result");
  let table = await tableOn(room, broker, "table");
  const backup = join(room.folder, "backup.db");
  await drill(table, "Ann", 4);
  await dealCoups(table, 1, 0, 5);
  expect((await room.sabot(["backup", backup, "--data", table.data])).status).toBe(0);
  await drill(table, "Bo", 3);
  await dealCoups(table, 1, 5, 10);
  await table.table.stop();

  // Cy gets the id that Bo had, and the next results get the ids 6 to 8 again.
  expect((await room.sabot(["restore", backup, "--yes", "--data", table.data])).status).toBe(0);
  table = await tableOn(room, broker, "table");
  await drill(table, "Cy", 2);
  await dealCoups(table, 1, 5, 8);
  await roomShows(page, { table: 8 }, { Ann: 4, Bo: undefined, Cy: 2 });
  await table.table.stop();

  rmSync(table.data, { recursive: true });
  table = await tableOn(room, broker, "table");
  await drill(table, "Bo", 1);
  await dealCoups(table, 1, 0, 2);
  await roomShows(page, { table: 2 }, { Ann: undefined, Bo: 1, Cy: undefined });
  await script.until(() => script.messages.length === 10 + 8 + 2);
  expect(new Set(script.messages.map(({ key }) => key)).size).toBe(15);
});

test("a table whose reader is on a port publishes its first prompt, before any card", async ({ room }) => {
  const broker = await brokerFor(room);
  const script = await broker.listen();
  const flags = broker.keysFor("Bord").flatMap((pair) => ["--set", pair]);
  // A PN532 that does not answer keeps the broker's thread waiting for longest.
  room.start("run", "--json", "--reader", `pn532:${room.pty("reader").plug().path}`, ...flags);
  const [{ text }] = await script.until(
    () => script.on("sabot/Bord/prompt").length > 0 && script.on("sabot/Bord/prompt"),
  );
  expect(JSON.parse(text)).toMatchObject({ type: "prompt", next: "player" });
});

test("the topics hold the table's own lines, and a restart goes on from the last acknowledged", async ({
  room,
}) => {
  const broker = await brokerFor(room);
  const script = await broker.listen();
  const first = await tableOn(room, broker, "Bord ø");
  await first.table.online("broker");
  first.deal("2S AD 2H 3C 7H 4S VOID");
  await script.until(() => script.on("sabot/Bord ø/result").length === 2);
  await first.table.stop();
  await script.until(() => script.on("sabot/Bord ø/online").length === 2);
  const flags = broker.keysFor("Bord ø").flatMap((pair) => ["--set", pair]);
  const second = await room.deal("9S AD KH 3C", "--data", first.data, ...flags);
  await script.until(() => script.on("sabot/Bord ø/online").length === 4);

  const lines = [...first.table.lines, ...second.lines];
  const sent = (leaf) =>
    script.on(`sabot/Bord ø/${leaf}`).map(({ text, retain }) => [JSON.parse(text), retain]);
  const outcomes = lines.filter(({ type }) => type === "result" || type === "retracted");
  expect(sent("result")).toEqual(outcomes.map((line) => [line, false]));
  expect(script.on("sabot/Bord ø/result").map(({ qos }) => qos)).toEqual([1, 1, 1]);
  expect(sent("online")).toEqual([true, false, true, false].map((online) => [online, true]));
  const prompts = first.table.all("prompt").map((line) => [line, true]);
  expect(sent("prompt").slice(0, prompts.length)).toEqual(prompts);
  expect(sent("win")[0]).toEqual([{ event_type: "banker", side: "player", shoe: 1, coup: 1 }, false]);

  const found = script.messages.find(({ topic }) => /^homeassistant\/event\/[\w-]+\/config$/.test(topic));
  expect(found.retain).toBe(true);
  expect(JSON.parse(found.text)).toMatchObject({
    state_topic: "sabot/Bord ø/win",
    event_types: ["player", "banker", "tie"],
    availability_topic: "sabot/Bord ø/online",
  });
});

test("the correction of an earlier coup is no win, even after a restart", async ({ room }) => {
  const broker = await brokerFor(room);
  const first = await tableOn(room, broker, "one");
  await dealCoups(first, 1, 0, 2);
  await first.table.stop();
  const script = await broker.listen();
  const second = await tableOn(room, broker, "one");
  await second.table.online("broker");
  const hands = { player: ["9S", "KH"], banker: ["5D", "2C"] };
  expect((await second.dealer.ask("/api/dealer", { type: "amend", result: 1, hands })).status).toBe(200);
  await dealCoups(second, 1, 2, 3);
  const coups = () => script.on("sabot/one/win").map(({ text }) => JSON.parse(text).coup);
  await script.until(() => coups().includes(3));
  expect(coups()).toEqual([3]);
});

test("no PIN, link, password or face-down card is published, and a killed table leaves its last will", async ({
  room,
}) => {
  const broker = await brokerFor(room);
  const script = await broker.listen();
  const table = await tableOn(room, broker, "chemmy", { set: ["table.game=chemin-de-fer"] });
  const says = (check) =>
    script.until(() => script.on("sabot/chemmy/state").some(({ text }) => check(JSON.parse(text))));
  await table.table.online("broker");
  table.deal(`${table.pin}x`);
  await says(({ faults }) => faults.length > 0);
  table.deal("2S AD 3H 4C");
  await says(({ coup }) => coup.hands.every(({ cards }) => cards.length === 2));
  const published = script.messages.map(({ text }) => text).join();
  for (const card of ["2S", "AD", "3H", "4C"]) expect(published).not.toContain(`"${card}"`);

  await drill(table, "Ann", 1);
  await script.until(() => script.messages.some(({ text }) => text.includes('"asked":1')));
  await table.table.stop("SIGKILL");
  await script.until(() => script.on("sabot/chemmy/online").at(-1).text === "false");
  const [{ learnt }] = select(
    join(table.data, "journal.db"),
    "SELECT body FROM records WHERE type = 'school'",
  );
  for (const secret of [table.pin, new URL(table.link).searchParams.get("key"), LOGIN.password, learnt.key])
    expect(JSON.stringify(script.messages)).not.toContain(secret);
});

async function doctor(room, keys) {
  const { lines } = await room.sabot(["doctor", "--json", ...keys.flatMap((pair) => ["--set", pair])]);
  return lines.find(({ check }) => check === "broker");
}

test("a wrong password and a name in use each get their cure, and the first table is not disturbed", async ({
  room,
}) => {
  const broker = await brokerFor(room);
  const script = await broker.listen("sabot/pi/#");
  const first = await tableOn(room, broker, "pi");
  await first.table.online("broker");
  const [twin, wrong, nameCheck] = await Promise.all([
    tableOn(room, broker, "pi", { folder: "twin" }),
    tableOn(room, broker, "other", { set: ["mqtt.password=wrong"] }),
    doctor(room, broker.keysFor("pi")),
  ]);
  await twin.table.until(() => /already called "pi".*its own table\.name/.test(twin.table.stderr));
  await wrong.table.until(() =>
    /refused the username or password\. Set mqtt\.username/.test(wrong.table.stderr),
  );
  expect(nameCheck).toMatchObject({ ok: false, cure: expect.stringContaining("table.name") });
  expect(await doctor(room, broker.keysFor("free"))).toMatchObject({ ok: true });

  await dealCoups(twin, 1, 0, 1);
  await dealCoups(first, 2, 0, 1);
  await script.until(() => script.on("sabot/pi/result").length > 0);
  expect(script.on("sabot/pi/result").map(({ text }) => JSON.parse(text))).toEqual(first.table.all("result"));
  expect(script.on("sabot/pi/online").map(({ text }) => text)).toEqual(["true"]);
});

test("mqtts:// works with a trusted certificate and no other, and doctor finds a login that may not read", async ({
  room,
}) => {
  const broker = await brokerFor(room, {
    tls: true,
    acl: ["topic readwrite sabot/safe/#", "topic write sabot/#"],
  });
  const trust = `mqtt.ca=${broker.certificate}`;
  const table = await tableOn(room, broker, "safe", { set: [trust] });
  await dealCoups(table, 1, 0, 2);
  await roomShows(await table.dealer.watch("room"), { safe: 2 });
  expect((await doctor(room, broker.keysFor("other"))).message).toContain("is not trusted");
  expect((await doctor(room, [...broker.keysFor("other"), trust])).cure).toContain("acl_file");
});

test("the room is behind the PIN, and shows what the broker sends as text", async ({ room }) => {
  const broker = await brokerFor(room);
  const name = "<img src=x onerror=alert(1)>";
  const table = await tableOn(room, broker, name, { folder: "table" });
  await drill(table, "<b>Ann</b>", 3);
  await dealCoups(table, 1, 0, 2);
  const page = await (await browser())("phone", `${table.origin}/room`);
  await page.enter("The dealer's PIN", table.pin);
  await page.shows("Live");
  const script = await broker.listen(`sabot/${name}/state`);
  await script.until(() => script.messages.length > 0);
  const state = JSON.parse(script.messages[0].text);
  await script.publish("sabot/odd/online", "true");
  await script.publish("sabot/odd/state", { ...state, call: "<h1>Hello</h1>", url: "javascript:alert(1)" });
  await script.publish("sabot/huge/state", { ...state, padding: "x".repeat(300_000) });
  await script.publish("sabot/junk/state", "{");
  await script.publish("sabot/junk/online", "true");
  await script.publish("sabot/odd/trainees", [{ id: 1, name: "Lost", sitting: null }]);
  const summary = JSON.parse((await broker.retained())[`sabot/${name}/trainees/1`]);
  await script.publish("sabot/odd/trainees/2", { ...summary, name: "Unlisted" });

  const guest = await new Visitor(table.origin).watch("room");
  expect([guest.parts.room, guest.parts.roomClass]).toEqual([null, null]);
  expect((await guest.ask("/room.csv")).status).toBe(401);
  expect((await guest.ask("/api/dealer", { type: "remove-table", name: "odd" })).status).toBe(401);

  for (const text of ["<h1>Hello</h1>", name, "cannot read what it sends", "odd: the record is missing"])
    await page.shows(text);
  expect(await page.locator("main").innerText()).not.toContain("Unlisted");
  expect(await page.locator("section[aria-label] > header h2").first().innerText()).toBe(name);
  const links = await page.locator("main a").evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toEqual(["/", "/class?trainee=1", "/room.csv"].map((path) => table.origin + path));
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("link", { name }).click();
  await page.shows("Banker's total against Player's third card");
});

test("an exam is shown as being sat, and its answers and tonight's standings reach the room", async ({
  room,
}) => {
  const broker = await brokerFor(room);
  const table = await tableOn(room, broker, "table");
  const page = await table.dealer.watch("room");
  const phone = await drill(table, "Ann", 2);
  await roomShows(page, {}, { Ann: 2 });
  const study = (action) => phone.ask("/api/seat", { type: "study", action });
  await study({ do: "exam" });
  await study({ do: "answer", turn: 0, text: "no" });
  await page.until(() => page.parts.roomClass[0].exam === "sitting");
  expect(page.parts.roomClass[0].decisions).toBe(2);
  await study({ do: "stop" });
  await page.until(() => page.parts.roomClass[0].exam === "unfinished");
  expect(page.parts.roomClass[0].decisions).toBe(3);

  for (const action of [
    { do: "join", name: "Bo" },
    { do: "start", scoring: "chips", chips: 100, coups: 10 },
  ])
    await table.dealer.ask("/api/dealer", { type: "night", action });
  await page.until(() => tileOf(page, "table").standings?.guests[0].name === "Bo");
});

test("one action removes a table and its Home Assistant entries, and it publishes again if it comes back", async ({
  room,
}) => {
  const broker = await brokerFor(room);
  const [office, old] = await Promise.all(["office", "old"].map((name) => tableOn(room, broker, name)));
  await drill(old, "Kim", 2);
  const page = await (await browser())("phone", `${office.origin}/room`);
  await page.enter("The dealer's PIN", office.pin);
  await page.shows("Kim");
  await old.table.stop();
  await page.tap("Remove this table");
  await page.tap("Yes");
  await page.getByRole("region", { name: "old" }).waitFor({ state: "detached" });
  await page.shows("Nobody has trained");
  const topics = Object.keys(await broker.retained());
  expect(topics.filter((topic) => topic.includes("old"))).toEqual([]);
  expect(topics.filter((topic) => topic.includes("sabot_office"))).toHaveLength(3);
  await tableOn(room, broker, "old");
  await page.shows("Kim");
});

test("a table clears the batches of release 0.1.0, and its room.db is exported once and kept", async ({
  room,
}) => {
  const broker = await brokerFor(room);
  const script = await broker.listen("sabot/Office/records/#");
  for (let batch = 0; batch < 1500; batch++)
    await script.publish(`sabot/Office/records/${batch}`, "x".repeat(2000));
  const fixture = (name) => join(ROOT, "test/fixtures/room-1", name);
  const data = join(room.folder, "Office");
  mkdirSync(data);
  copyFileSync(fixture("room.db"), join(data, "room.db"));
  const { table } = await tableOn(room, broker, "Office");
  await table.until(() => table.stderr.includes("room-export.jsonl"));
  const lines = readFileSync(join(data, "room-export.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  for (const [name, outcomes] of Object.entries(JSON.parse(readFileSync(fixture("outcomes.json"), "utf8"))))
    expect(lines.flatMap(({ table, record }) => (table === name && record.outcome) || [])).toEqual(outcomes);
  expect(lines.filter(({ record }) => record.fact?.kind === "graded")).toHaveLength(17);
  expect(readFileSync(join(data, "room.db"))).toEqual(readFileSync(fixture("room.db")));
  await expect.poll(() => broker.retained("sabot/Office/records/#"), { timeout: 30_000 }).toEqual({});
});
