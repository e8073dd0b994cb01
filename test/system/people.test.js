import { expect } from "vitest";
import { accessibilityFaults, bet, browser, hasBalance, phonesAt } from "../rigs/browser.js";
import { dealersPage, dueOn, stake } from "../rigs/dealer-page.js";
import { test } from "../rigs/room.js";
import { brokerFor, tableOn } from "../rigs/shared-room.js";
import { LONG, NATURAL } from "../rigs/table.js";
import { dealerAt, Visitor, webTable } from "../rigs/web.js";

const PATIENCE = { timeout: 20_000 };
const rowsOn = async (page) =>
  (await page.locator("tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());

test("a host runs three nights with changing guests and a changed address, and the season is right", {
  timeout: 180_000,
}, async ({ room }) => {
  const open = await browser();
  let site = await webTable(room);
  let dealer = await open("tablet", site.link.replace("/?", "/dealer?"));
  const start = async (...toggled) => {
    await dealer.tap("Set up a game night");
    for (const name of toggled) await dealer.locator("form").getByRole("button", { name }).click();
    await dealer.tap("Start a night");
    await dealer.shows("Bets are open");
  };
  const finish = async (cards) => {
    site.deal(cards);
    await dealer.shows("Take and pay");
    for (const name of ["Guests", "End the night", "Yes", "Deal"]) await dealer.tap(name);
    await dealer.shows("The night is over");
  };

  const [ann, bo, cy] = await phonesAt(open, site.origin, ["Ann", "Bo", "Cy"]);
  await start();
  await bet(ann, "player", "100");
  await bet(bo, "banker", "50");
  await bet(cy, "player", "10");
  await finish(NATURAL);

  // Bo stays away. Cy's phone comes late, and joins by itself.
  await start("Bo", "Cy");
  await cy.reload();
  await bet(ann, "player", "30");
  await bet(cy, "player", "20");
  await finish(LONG);

  // At another address, no phone is known.
  await site.table.stop();
  site = await webTable(room);
  const origin = site.origin.replace("127.0.0.1", "localhost");
  dealer = await open("tablet", site.link.replace(site.origin, origin).replace("/?", "/dealer?"));
  await start("Ann", "Cy");
  const newPhone = await open("phone", `${origin}/seat`);
  await newPhone.tap("Bo");
  const [number] = /\d{3}/.exec(await newPhone.getByText("Show the dealer the number").innerText());
  await dealer.shows(`Phone ${number} asks to be Bo.`);
  expect([...(await accessibilityFaults(newPhone)), ...(await accessibilityFaults(dealer))]).toEqual([]);
  await dealer.tap("Let in");
  await hasBalance(newPhone, "1000");
  const [annAgain] = await phonesAt(open, origin, ["Ann B"]);
  await bet(newPhone, "player", "70");
  await bet(annAgain, "player", "5");
  await finish(NATURAL);

  await dealer.goto(`${origin}/season`);
  await dealer.getByText("Put something right").click();
  await dealer.getByLabel("This name").selectOption("Ann B");
  await dealer.getByLabel("is the same person as").selectOption("Ann");
  for (const name of ["Merge", "Yes"]) await dealer.tap(name);
  await expect
    .poll(() => rowsOn(dealer), PATIENCE)
    .toEqual(["1 Ann 3 1 +75", "2 Bo 2 1 +20", "3 Cy 2 1 −10"]);

  await dealer.goto(`${origin}/summary?night=2`);
  await dealer.getByText("Put something right").click();
  await dealer.tap("Take Cy out of this night");
  await dealer.shows("Ann wins");
  expect((await room.sabot(["season", "--new", "--json"])).lines).toEqual([{ type: "season", number: 2 }]);
  await dealer.goto(`${origin}/season`);
  await dealer.shows("No night has been finished yet.");
  await dealer.getByRole("link", { name: "Season 1" }).click();
  await expect
    .poll(() => rowsOn(dealer), PATIENCE)
    .toEqual(["1 Ann 3 2 +75", "2 Bo 2 1 +20", "3 Cy 1 0 +10"]);
});

test("a season is started with no table running, and a night in progress goes on", async ({ room }) => {
  const site = await webTable(room);
  const dealer = await dealerAt(site);
  const guest = await new Visitor(site.origin).join("Ada");
  await guest.bet("player", 10);
  site.deal(NATURAL);
  await site.table.next("result");
  for (const action of [{ do: "end" }, { do: "start", scoring: "chips", chips: 100, coups: 1 }])
    await dealer.ask("/api/dealer", { type: "night", action });
  await guest.until(() => guest.parts.night.number === 2);
  await guest.bet("player", 3);
  await site.table.stop();
  expect((await room.sabot(["season", "--new"])).stdout).toContain("This is season 2");
  await room.deal(NATURAL);
  const read = async (...words) => (await room.sabot([...words, "--json"])).lines;
  expect([await read("season"), await read("season", "--number", "1"), await read("night")]).toMatchObject([
    [],
    [{ net: 10 }],
    [{ net: 3 }],
  ]);
});

test("one other machine gets four new names, and then the dealer is asked", async ({ room }) => {
  const site = await webTable(room, { set: ["web.host=0.0.0.0"] });
  const dealer = await dealerAt(site);
  const statuses = [];
  for (const name of ["A", "B", "C", "D", "E"])
    statuses.push((await new Visitor(site.origin).join(name)).parts.seat !== null);
  expect(statuses).toEqual([true, true, true, true, false]);
  const [{ number }] = await dealer.until(() => dealer.parts.waiting.length > 0 && dealer.parts.waiting);
  await dealer.ask("/api/dealer", { type: "admit", number, yes: true });
  await dealer.until(() => dealer.parts.dealer.guests.length === 5);
});

test("a hand-over link works on a phone that holds someone else", async ({ room }) => {
  const { site, open, ask } = await dealersPage(room, { guests: ["Ann"] });
  const [phone] = await phonesAt(open, site.origin, ["Bo"]);
  const { code } = await ask({ type: "hand-over", seat: 1 });
  await phone.goto(`${site.origin}/seat?code=${code}`);
  await phone.tap("Use the code");
  await phone.getByRole("heading", { name: "Ann" }).waitFor();
});

test("the dealer's page keeps all that is owed, says why a hand draws, and has the menu and earlier shoes", async ({
  room,
}) => {
  const { site, dealer, ask } = await dealersPage(room, { guests: ["Ann"], set: ["table.suits=false"] });
  for (const [amount, id] of [
    ["50", 1],
    ["20", 2],
  ]) {
    await stake(dealer, "Ann", "Player", amount);
    await dealer.getByRole("button", { name: "Ann", exact: false }).first().click();
    site.deal(NATURAL);
    await dealer.shows(`Take and pay, coup ${id}`);
  }
  await ask({ type: "amend", result: 1, hands: null });
  await expect.poll(() => dueOn(dealer), PATIENCE).toEqual({ Ann: "Take 50Pay 20" });
  await dealer.tap("Done");
  await expect.poll(() => dueOn(dealer), PATIENCE).toEqual({ Ann: "Take 50" });

  site.deal("2 A 2 3");
  await dealer.shows("Player draws on 4");
  site.deal("VOID");
  for (const name of ["More", "MENU", "New shoe", "History", "Earlier shoe"]) await dealer.tap(name);
  await dealer.shows("Coup 2: Player wins");
});

test("ending a counted night saves the counts that are typed", async ({ room }) => {
  const { dealer } = await dealersPage(room, { guests: ["Ann", "Bo"], night: { style: "counted" } });
  await dealer.tap("Guests");
  await dealer.locator("#count-1").fill("1200");
  await dealer.locator("#count-2").fill("800");
  for (const name of ["End the night", "Yes", "Deal"]) await dealer.tap(name);
  await dealer.shows("Ann wins");
});

test("a TV shows the standings of all the room's tables without the PIN", async ({ room }) => {
  const broker = await brokerFor(room);
  const sites = await Promise.all(["one", "two"].map((name) => tableOn(room, broker, name)));
  for (const [index, site] of sites.entries()) {
    await dealerAt(site);
    await (await new Visitor(site.origin).join("Ann")).bet("player", 10);
    await (await new Visitor(site.origin).join(`Only ${index}`)).bet("player", 5 + 20 * index);
    site.deal(NATURAL);
  }
  const tv = await (await browser())("tv", `${sites[0].origin}/room`);
  const rows = async () =>
    (await tv.locator("li").allInnerTexts()).map((row) =>
      row.replace(/\s+/g, " ").replace("two, one", "one, two"),
    );
  await expect.poll(rows, PATIENCE).toEqual(["1 Only 1 two +25", "2 Ann one, two +20", "3 Only 0 one +5"]);
});

test("a new name that is another guest's but for its spacing asks before it merges the two", async ({
  room,
}) => {
  const { dealer, ask } = await dealersPage(room, { guests: ["Ann Lee", "Bo"] });
  await ask({ type: "act", seat: 1, action: { do: "leave" } });
  await dealer.tap("Guests");
  await dealer.tap(/^Bo/);
  await dealer.enter("New name", "Ann  Lee");
  const [question, merged] = [
    dealer.locator(".question"),
    dealer.locator(".guest-row", { hasText: "Ann Lee" }),
  ];
  expect(await question.or(merged).innerText()).toContain("Give all of Bo's nights to Ann Lee?");
});
