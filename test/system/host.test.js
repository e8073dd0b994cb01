import { expect } from "vitest";
import { accessibilityFaults, bet, browser, hasBalance, phonesAt } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { LONG, NATURAL } from "../rigs/table.js";
import { dealerAt, Visitor, webTable } from "../rigs/web.js";

const SLOW = { timeout: 240_000 };

async function dealersPage(open, site) {
  const dealer = await open("tablet", `${site.origin}/dealer`);
  await dealer.enter("The dealer's PIN", site.pin);
  await dealer.tap("Guests");
  return dealer;
}

async function startNight(dealer, kind, fields) {
  await dealer.tap(kind);
  for (const [label, text] of Object.entries(fields)) await dealer.getByLabel(label).fill(text);
  await dealer.tap("Start a night");
  await dealer.getByRole("button", { name: "Start a night" }).waitFor({ state: "detached" });
  await dealer.tap("Guests");
  await dealer.shows("End the night");
}

async function rowsOf(page) {
  const rows = await page.locator("tbody tr").allInnerTexts();
  return rows.map((row) => row.replaceAll("\u202f", "").replace(/\s+/g, " ").trim());
}

test(
  "a tournament is played to its podium through a restart, and is found in the season",
  SLOW,
  async ({ room }) => {
    let site = await webTable(room);
    const open = await browser();
    const dealer = await dealersPage(open, site);
    const [ada, bo, cy] = await phonesAt(open, site.origin, ["Ada", "Bo", "Cy"]);
    const board = await open("tv", `${site.origin}/board`);
    await startNight(dealer, "Tournament", {
      "Smallest chip": "5",
      "Number of coups": "3",
      "Minimum bet": "100",
      "Coups until the minimum doubles": "2",
    });

    await ada.shows("Coup 1 of 3 · Minimum 100 · 200 in 2 coups");
    await bet(ada, "player", "300");
    await bet(bo, "banker", "950");
    site.deal(NATURAL);
    await hasBalance(cy, "1100");
    await bo.shows("You are out, in place 3.");

    await bet(ada, "player", "100");
    await bet(cy, "player", "300");
    await site.table.stop();
    await ada.shows("No contact with the table");
    site = await webTable(room, { port: site.port });
    site.deal(NATURAL);

    await ada.shows("Last coup · Secret bets · Minimum 200");
    await bet(ada, "player", "235");
    await board.shows("1 of 2 have bet");
    for (const page of [board, cy]) expect(await page.locator("body").innerText()).not.toContain("235");
    await bet(cy, "player", "235");
    site.deal(NATURAL);

    await cy.shows("Extra coup");
    expect(await accessibilityFaults(cy)).toEqual([]);
    await bet(ada, "banker", "500");
    site.deal(LONG);
    await expect
      .poll(() => board.locator(".podium li bdi").allInnerTexts(), { timeout: 20_000 })
      .toEqual(["Ada", "Cy", "Bo"]);

    // The next night makes the tournament a past one.
    await dealer.tap("Guests");
    await dealer.tap(/^Cy/);
    await dealer.enter("New name", "Cyrus");
    await startNight(dealer, "Counted stacks", { "Starting chips": "200" });
    await dealer.tap(/^Ada/);
    await dealer.enter("New name", "Ada L");
    await dealer.getByLabel("Bo", { exact: true }).fill("250");
    await dealer.enter("Ada L", "190");
    await hasBalance(ada, "190");
    expect(await accessibilityFaults(dealer)).toEqual([]);
    await dealer.tap("End the night");
    await dealer.tap("Yes");

    await bo.goto(`${site.origin}/season`);
    await bo.shows("Bo wins");
    // Cyrus had no stack counted on the second night, and so took no part in it.
    expect(await rowsOf(bo)).toEqual(["1 Ada L 2 1 +1100", "2 Cyrus 1 0 +435", "3 Bo 2 1 −900"]);
    expect(await accessibilityFaults(bo)).toEqual([]);
    await bo.getByRole("link", { name: /Night 1.*Ada L wins.*Tournament, 4 coups/ }).click();
    await bo.locator(".chart").waitFor();
    expect(await rowsOf(bo)).toEqual([
      "1 Ada L 1000 2110 +1110",
      "2 Cyrus 1000 1435 +435",
      "3 Bo out 1000 50 −950",
    ]);
    expect((await room.sabot(["verify"])).status).toBe(0);
  },
);

test.for(["punto-banco", "chemin-de-fer"])(
  "%s: the slip stays still while others bet, and while stakes are paid and given back",
  SLOW,
  async (game, { room }) => {
    const site = await webTable(room, { set: [`table.game=${game}`, "table.face_down=false"] });
    const dealer = await dealerAt(site);
    const ask = (request) => dealer.ask("/api/dealer", request);
    const act = (seat, action) =>
      ask({ type: "act", seat, action: { round: dealer.parts.night.round, ...action } });
    await new Visitor(site.origin).join("Wilhelmina Østergård");
    await new Visitor(site.origin).join("Maximilian Wolfgang");
    const [phone] = await phonesAt(await browser(), site.origin, ["Ada"]);
    await phone.setViewportSize({ width: 320, height: 568 });
    await act(1, { do: "bank", amount: 500 });
    await ask({ type: "night", action: { do: "countdown", seconds: 300 } });
    await phone.locator(".spot.player").waitFor();
    const places = () =>
      phone
        .locator(".slip button")
        .evaluateAll((buttons) => buttons.map((each) => [each.offsetLeft, each.offsetTop]));
    const atFirst = await places();

    await act(3, { do: "bet", on: "player", stake: 100 });
    await act(2, game === "punto-banco" ? { do: "bet", on: "tie", stake: 5 } : { do: "banco", on: "player" });
    await phone.shows(/2 of \d have bet/);
    expect(await places()).toEqual(atFirst);
    site.deal("5D 9S 2C KH");
    await phone.shows("Banker wins");
    expect(await places()).toEqual(atFirst);
    site.deal("VOID");
    await phone.shows("100 given back. The coup was voided.");
    expect(await places()).toEqual(atFirst);
    expect(await phone.evaluate("document.documentElement.scrollWidth")).toBe(320);
  },
);

test("ticking and unticking the squeeze leaves chemin de fer face down", SLOW, async ({ room }) => {
  const site = await webTable(room);
  const table = await dealerAt(site);
  const dealer = await dealersPage(await browser(), site);
  await dealer.tap("Rules");
  for (const isTicked of [true, false]) {
    await dealer.getByLabel("Keep cards secret").setChecked(isTicked);
    await dealer.tap("Save");
    await table.until(() => table.parts.dealer.keys.face_down === isTicked);
    await dealer.locator("button[type=submit]:disabled").waitFor();
  }
  await dealer.locator("#rule-game").selectOption("chemin-de-fer");
  await dealer.enter("Least bet", "5");
  await table.until(() => table.parts.dealer.keys.min_bet === 5);
  expect(table.parts.dealer.keys).toMatchObject({ game: "chemin-de-fer", face_down: true });

  await dealer
    .locator(".rule-field", { hasText: "Least bet" })
    .getByLabel("Use the game's usual rule")
    .click();
  await dealer.tap("Save");
  await table.until(() => table.parts.dealer.keys.min_bet === 1);
  expect(await dealer.getByLabel("Seconds to hold a result").isDisabled()).toBe(true);
  expect(await accessibilityFaults(dealer)).toEqual([]);
});
