import { expect } from "vitest";
import { accessibilityFaults, bet, browser, hasBalance, phonesAt } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { dealersPause } from "../rigs/sabot.js";
import { webTable } from "../rigs/web.js";

test("a night's coup is paid only after its count, and a count that differs is mended from the page", async ({
  room,
}) => {
  const pty = room.pty("reader").plug();
  const site = await webTable(room, { reader: `line:${pty.path}` });
  await site.table.online("reader");
  const open = await browser();
  const dealer = await open("phone", `${site.origin}/dealer`);
  await dealer.enter("The dealer's PIN", site.pin);
  for (const name of ["Guests", "Start a night"]) await dealer.tap(name);
  const [phone] = await phonesAt(open, site.origin, ["North"]);
  const board = await open("tv", `${site.origin}/board`);
  const scan = async (cards) => {
    for (const card of cards.split(" ")) {
      const seen = site.table.lines.length;
      await pty.write(`D01${card}\r`);
      await site.table.until(() => site.table.lines.length > seen);
      await dealersPause();
    }
  };
  await bet(phone, "player", "100");

  // A dropped card, the 8 of diamonds, gives Banker a natural.
  await scan("8D 9S 5D KH 2C");
  await Promise.all([
    dealer.shows("How many cards lie on the felt?"),
    board.shows("Not yet checked"),
    phone.shows("Not yet checked"),
  ]);
  expect(await accessibilityFaults(dealer)).toEqual([]);
  await dealer.tap("4");
  await dealer.shows("Pass Player's first card again.");
  expect(site.table.all("result")).toEqual([]);

  await scan("9S 5D");
  await scan("KH 2C");
  await dealer.shows("How many cards lie on the felt?");
  await dealer.getByRole("button", { name: "4", exact: true }).dblclick();
  await hasBalance(phone, "1100");
  expect((await site.table.stop()).all("result")).toMatchObject([{ winner: "player" }]);
});
