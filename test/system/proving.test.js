import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { cardsInOrder } from "../../host/core/tags/orders.ts";
import { accessibilityFaults, browser } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { enrolIn, uidOf } from "../rigs/tagged.js";
import { inTerminal } from "../rigs/tmux.js";
import { webTable } from "../rigs/web.js";

const PILE = cardsInOrder("bicycle");
const tagsFile = (room) => join(room.data, "tags.json");
const rightTags = (room) =>
  JSON.parse(readFileSync(tagsFile(room), "utf8")).tags.filter(
    ({ uid, deck, card }) => uid === uidOf(`D0${deck}${card}`),
  );

function enrolWithSwap(room) {
  enrolIn(room, 7, 1);
  const swapped = readFileSync(tagsFile(room), "utf8").replace(/"[56]H"/g, (card) =>
    card === '"5H"' ? '"6H"' : '"5H"',
  );
  writeFileSync(tagsFile(room), swapped);
}

test("in a terminal, enrolment asks after a suit without being told to", async ({ room }) => {
  const terminal = inTerminal(room, "enrol", "--reader", "keyboard");
  await terminal.shows("ace of hearts");
  terminal.keys(...PILE.slice(1, 14).flatMap((card) => [uidOf(`D01${card}`), "Enter"]));
  await terminal.shows(/KING OF HEARTS.*Is it the king of hearts\?/s);
  terminal.keys("n", "Enter", "quit", "Enter");
  await terminal.shows(/are forgotten.*Enrolled 0 tags.*exit 0/s);
});

test("in a terminal, the deck check draws each card and mends a swap", async ({ room }) => {
  enrolWithSwap(room);
  const terminal = inTerminal(room, "deck-check", "--reader", "keyboard");
  await terminal.shows("Pass every card");
  terminal.keys(uidOf("D015H"), "Enter");
  await terminal.shows(/█████████.*SIX OF HEARTS/s);
  terminal.keys("wrong", "Enter", "5h", "Enter", uidOf("D016H"), "Enter");
  await terminal.shows("Is this card the six of hearts?");
  terminal.keys("ok", "Enter");
  await terminal.shows("That tag is now the six of hearts");
  expect(rightTags(room)).toHaveLength(52);
});

test("the drawn table says that its voice is missing, and deals on", async ({ room }) => {
  const bin = join(room.folder, "bin");
  mkdirSync(bin);
  for (const program of ["tmux", "sh"]) symlinkSync(`/usr/bin/${program}`, join(bin, program));
  room.env.PATH = bin;
  const terminal = inTerminal(room, "run", "--reader", "keyboard", "--set", "voice.enabled=true");
  await terminal.shows("The voice needs espeak-ng");
  terminal.keys("AS", "Enter");
  await terminal.shows(/2 of 4: Banker.*The voice needs espeak-ng/s);
});

test("the dealer's page speaks a check, mends a swap, and enrols with double taps", async ({ room }) => {
  enrolWithSwap(room);
  const site = await webTable(room);
  const pass = (...labels) => site.deal(labels.map((label) => uidOf(label)).join("\n"));
  const page = await (await browser())("phone", site.link);
  await page.goto(`${site.origin}/dealer`);
  await page.evaluate(() => {
    window.heard = [];
    speechSynthesis.cancel = () => window.heard.push("(cut)");
    speechSynthesis.speak = ({ text }) => window.heard.push(text);
  });
  await page.tap("Devices");
  await page.tap("Check a deck");
  await page.shows("Pass every card");
  await page.tap("Speak");
  pass("D015H");
  await expect
    .poll(() => page.evaluate("heard"), { timeout: 20_000 })
    .toEqual(["(cut)", "The voice is on.", "(cut)", "six of hearts"]);
  await page.tap("That is wrong");
  await page.tap(/^5♥/);
  await page.shows("Pass the six of hearts of deck 1 too");
  pass("D016H");
  await page.shows("Is this card the six of hearts?");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.tap("Yes");
  await page.tap("Done");

  await page.tap(/^Enrol a deck: A♥/);
  await page.shows("ace of hearts of deck 2");
  for (const first of [0, 13, 26, 39]) {
    pass(...PILE.slice(first, first + 13).map((card) => `D02${card}`));
    await page.getByRole("button", { name: "Yes", exact: true }).dblclick();
    await page.getByText("Look at the card").waitFor({ state: "hidden" });
  }
  await page.tap("Next deck");
  await page.shows("ace of hearts of deck 3");
  await site.table.stop();
  expect(rightTags(room)).toHaveLength(104);
});
