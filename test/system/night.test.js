import { expect } from "vitest";
import { accessibilityFaults, bet, browser, hasBalance, phonesAt } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { LONG, NATURAL, TIE } from "../rigs/table.js";
import { webTable } from "../rigs/web.js";

async function evening(room, set = []) {
  const pty = room.pty("reader").plug();
  const options = { reader: `line:${pty.path}`, set: ["table.check=none", ...set] };
  const site = await webTable(room, options);
  await site.table.online("reader");
  const open = await browser();
  const dealer = await open("tablet", `${site.origin}/dealer`);
  await dealer.enter("The dealer's PIN", site.pin);
  for (const name of ["Guests", "Start a night"]) await dealer.tap(name);
  const phones = await phonesAt(open, site.origin, ["North", "<b>East</b>", "=South"]);
  const restart = async () => {
    await site.table.stop();
    await phones[0].shows("No contact with the table");
    await (await webTable(room, { ...options, port: site.port })).table.online("reader");
  };
  const board = await open("tv", `${site.origin}/board`);
  return {
    open,
    site,
    dealer,
    board,
    phones,
    restart,
    scan: (cards) => pty.write(`${cards} `.replaceAll(" ", "\r")),
  };
}

const balancesAre = (phones, ...amounts) =>
  Promise.all(phones.map((phone, index) => hasBalance(phone, amounts[index])));

test("an evening of punto banco, with a misdeal undone, a restart and a correction", {
  timeout: 180_000,
}, async ({ room }) => {
  const { open, site, dealer, board, phones, restart, scan } = await evening(room);
  const [north, east, south] = phones;
  await bet(north, "banker", "35");
  await bet(east, "player", "50");
  await bet(south, "tie", "10");
  await board.shows("3 of 3 have bet");
  await board.shows("<b>East</b>");

  // The last card is misread, so that Player wins 1 over 0.
  await scan("2S AD 2H 3C 7H 6S");
  await balancesAre(phones, "965", "1050", "990");
  await dealer.tap("UNDO");
  await balancesAre(phones, "1000", "1000", "1000");
  await north.shows("No more bets");
  await scan(LONG.slice(-2));
  await balancesAre(phones, "1033.25", "950", "990");
  await dealer.shows("North +33.25");
  await board.shows("Banker wins, 8 over 1.");

  for (const phone of phones) await phone.tap("Repeat");
  await board.shows("3 of 3 have bet");
  await scan(TIE.slice(0, 5));
  await board.getByRole("img", { name: "seven of diamonds" }).waitFor();
  await restart();
  await east.reload();
  await scan(TIE.slice(6));
  await balancesAre(phones, "1033.25", "950", "1070");

  await bet(east, "player", "200");
  await scan(NATURAL);
  await hasBalance(east, "1150");
  await dealer.tap("History");
  await dealer.tap(/^Coup 2:/);
  await dealer.getByRole("textbox", { name: "Banker" }).fill("8d jc");
  await dealer.tap("Correct");
  await balancesAre(phones, "1066.50", "1100", "980");

  for (const page of [
    board,
    north,
    await open("phone", site.origin),
    await open("phone", `${site.origin}/seat`),
  ]) {
    await page.getByRole("heading").first().waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  }
  for (const tab of ["Deal", "More", "History", "Rules", "Devices", "Guests"]) {
    await dealer.tap(tab);
    expect(await accessibilityFaults(dealer), tab).toEqual([]);
  }
  // No outcome is told by colour alone.
  expect(await board.locator(".beadPlate text").allTextContents()).toEqual(["B", "B", "P"]);
  expect(await board.locator(".hand.won .ruling").innerText()).toBe("WINS");

  await dealer.tap("End the night");
  await dealer.tap("Yes");
  const summary = await open("tablet", `${site.origin}/summary`);
  await summary.shows("<b>East</b> wins");
  expect(await summary.locator(".chart polyline").count()).toBe(3);
  expect(await accessibilityFaults(summary)).toEqual([]);
  const csv =
    "\ufeffplace,name,bought,balance,net\r\n1,<b>East</b>,1000,1100,100\r\n2,North,1000,1066.5,66.5\r\n3,'=South,1000,980,-20\r\n";
  expect(String(await (await summary.request.get(`${site.origin}/summary.csv`)).body())).toBe(csv);
  expect((await room.sabot(["night", "--format", "csv"])).stdout).toBe(csv);
  expect((await room.sabot(["verify"])).status).toBe(0);
});

test("chemin de fer, through a banco and a change of bank", { timeout: 180_000 }, async ({ room }) => {
  const { dealer, board, phones, scan } = await evening(room, [
    "table.game=chemin-de-fer",
    "table.advice=true",
  ]);
  const [north, east, south] = phones;
  await north.enter("Amount", "100");
  await board.shows("North has the bank: 100");
  await bet(east, "player", "70");
  await bet(south, "player", "60");
  await south.shows("30 covered");

  await scan("2S 4D 3H 3C");
  await east.getByRole("img", { name: "two of spades" }).waitFor();
  await east.shows("by drawing");
  for (const page of [board, dealer, north, south])
    expect(await page.content()).not.toContain("two of spades");
  expect(await accessibilityFaults(east)).toEqual([]);
  await east.tap("STAND");
  await north.tap("STAND");
  await dealer.shows("Turn the cards");
  await dealer.tap("OK");
  await balancesAre(phones, "1100", "930", "970");

  await east.tap("Banco suivi");
  await board.shows("has called banco");
  await scan(`${NATURAL} OK`);
  await balancesAre(phones, "900", "1130", "970");
  await east.tap("Pass the bank");
  await south.enter("Amount", "50");
  await board.shows("=South has the bank: 50");
});

test("banque, through a broken bank, a re-buy and a new auction", { timeout: 180_000 }, async ({ room }) => {
  const { dealer, board, phones, scan } = await evening(room, ["table.game=banque", "table.rebuys=1"]);
  const [north, east, south] = phones;
  const auction = async (phone, amount) => {
    await phone.enter("Amount", amount);
    await board.shows(`bids ${amount}`);
  };
  await auction(east, "80");
  await auction(north, "100");
  await dealer.tap("Award the bank");
  await board.shows("North has the bank: 100");
  await bet(east, "right", "40");
  await bet(south, "cheval", "60");

  await scan("9S 2D KC KH 3D 4C");
  await south.tap("DRAW");
  await board.locator(".hand .ruling.draw").waitFor();
  await scan("2C");
  await north.tap("STAND");
  await dealer.shows("Turn the cards");
  await dealer.tap("OK");
  await balancesAre(phones, "900", "1040", "1060");
  for (const page of [board, south]) expect(await accessibilityFaults(page)).toEqual([]);

  await board.shows("The bank has no chips left");
  await north.enter("Amount", "200");
  await board.shows("North has the bank: 200");
  await north.tap("Retire");
  await auction(south, "300");
  await dealer.tap("Award the bank");
  await board.shows("=South has the bank: 300");
});
