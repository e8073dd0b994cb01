import { expect } from "vitest";
import { accessibilityFaults } from "../rigs/browser.js";
import { dealersPage, GUESTS, stake } from "../rigs/dealer-page.js";
import { test } from "../rigs/room.js";

const PATIENCE = { timeout: 20_000 };

/** Notes what the page says and plays. A tone is noted by its length in milliseconds. */
function listenTo(page) {
  return page.evaluate(() => {
    Object.assign(window, { said: [], tones: [] });
    speechSynthesis.speak = ({ text }) => window.said.push(text);
    const { start, stop } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      this.startedAt = this.context.currentTime;
      start.call(this);
    };
    OscillatorNode.prototype.stop = function (time) {
      window.tones.push(
        time - this.startedAt > 0.5 ? "alert" : time - this.startedAt > 0.1 ? "result" : "click",
      );
      stop.call(this, time);
    };
  });
}

test("the TV speaks the calls, clicks for each card and sounds an alert, once it is switched on", async ({
  room,
}) => {
  const { site, open } = await dealersPage(room, { guests: ["Ann"], set: ["table.decks=1"] });
  const board = await open("tv", `${site.origin}/board`);
  await listenTo(board);
  const deal = async (card, tones) => {
    site.deal(card);
    await expect.poll(() => board.evaluate("tones"), PATIENCE).toHaveLength(tones);
  };
  site.deal("2S");
  await board.getByRole("img", { name: "two of spades" }).waitFor();
  await board.tap("Speak");
  await board.tap("Clicks and alerts");
  for (const [index, card] of ["AD", "2S", "3H", "3C", "KH"].entries()) await deal(card, index + 2);
  expect(await board.evaluate("tones")).toEqual(["result", "click", "alert", "click", "click", "result"]);
  expect(await board.evaluate("said")).toEqual([
    "The voice is on.",
    "Player shows five. Banker has four. Card for Player.",
    "Banker stands. Player wins, five over four. Place your bets.",
  ]);
});

test("the TV counts down, keeps a tournament's last bets secret, and animates only if it may", async ({
  room,
}) => {
  const night = { style: "tournament", coups: 1, minimum: 25, riseEvery: 0, countdown: 300 };
  const { site, open, dealer } = await dealersPage(room, { guests: GUESTS.slice(0, 2), night });
  const board = await open("tv", `${site.origin}/board`);
  await stake(dealer, "Ann", "Player", "150");
  await board.getByRole("timer").waitFor();
  await board.shows("Secret bets");
  expect(await board.locator("main").innerText()).not.toContain("150");
  site.deal("9S");
  await board.getByRole("region", { name: "Bets on Player" }).getByText("150").waitFor();
  site.deal("5D KH 2C");
  await board.locator(".podium .place-1").getByText("Ann").waitFor();
  await dealer.shows("Pay 150");
  expect(await accessibilityFaults(board)).toEqual([]);

  const animation = () =>
    board.locator(".podium .place-1").evaluate((step) => getComputedStyle(step).animationName);
  expect(await animation()).toBe("none");
  await board.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).not.toBe("none");
});

test("if the bets close while the dealer chooses a stake, that tap enters no card", async ({ room }) => {
  const { dealer, ask } = await dealersPage(room, { guests: ["Ann"] });
  await dealer.tap("Ann: Player");
  await ask({ type: "night", action: { do: "close" } });
  await dealer.shows("No more bets");
  await dealer.locator(".stake-pad").getByRole("button", { name: "50", exact: true }).click();
  await dealer.locator(".picker").waitFor();
  expect(await dealer.locator(".toast").innerText()).toMatch(/closed/i);
});

test("the room's page leaves off the paper what is only for the screen", async ({ room }) => {
  const { site, dealer } = await dealersPage(room);
  await dealer.goto(`${site.origin}/room`);
  await dealer.shows("The room");
  await dealer.emulateMedia({ media: "print" });
  expect(await dealer.locator("h1.screen-only").isVisible()).toBe(false);
});
