import { expect } from "vitest";
import { accessibilityFaults } from "../rigs/browser.js";
import { dealersPage, dueOn, GUESTS, handsOn, stake } from "../rigs/dealer-page.js";
import { test } from "../rigs/room.js";

const PATIENCE = { timeout: 20_000 };
const RANKS_ONLY = ["table.suits=false"];
const [ANN, BJORN, LONG_NAME, DEV] = GUESTS;
/** Banker wins, and the coup takes all six cards. */
const SIX_CARDS = ["2", "A", "2", "3", "7", "4"];

/** Counts the taps in the page itself, and notes any that needed a scroll. */
async function countTaps(page, play) {
  await page.evaluate(() => {
    window.taps = 0;
    window.scrolls = 0;
    window.countTap ??= () => window.taps++;
    window.countScroll ??= () => window.scrolls++;
    addEventListener("click", window.countTap, true);
    addEventListener("scroll", window.countScroll, true);
  });
  await play();
  return page.evaluate(() => ({ taps: window.taps, scrolls: window.scrolls }));
}

test("a real-chip evening on a phone takes 7 taps a coup, and 2 more for each changed bet", {
  timeout: 240_000,
}, async ({ room }) => {
  const { site, open, dealer } = await dealersPage(room, { guests: GUESTS, set: RANKS_ONLY });
  const board = await open("tv", `${site.origin}/board`);
  const deal = async (coup, first, cards) => {
    await dealer.tap(first);
    for (const card of cards) await dealer.tap(card);
    await dealer.shows(`Take and pay, coup ${coup}`);
  };
  for (const [index, name] of GUESTS.entries())
    await stake(dealer, name, index < 4 ? "Banker" : "Player", "100");
  await board.getByRole("region", { name: "Bets on Banker" }).getByText(LONG_NAME).waitFor();
  await deal(1, "Close the bets", SIX_CARDS);
  const firstDue = Object.fromEntries(GUESTS.map((name, index) => [name, index < 4 ? "Pay 95" : "Take 100"]));
  expect(await dueOn(dealer)).toEqual(firstDue);
  await board.locator(".winners").getByText(BJORN).waitFor();

  expect(await countTaps(dealer, () => deal(2, "Same again", SIX_CARDS))).toEqual({ taps: 7, scrolls: 0 });
  expect(await dueOn(dealer)).toEqual(firstDue);

  // One guest changes sides, one the stake, and one sits out. The coup has two equal cards in a row.
  const changed = await countTaps(dealer, async () => {
    await stake(dealer, ANN, "Player", "100");
    await stake(dealer, BJORN, "Banker", "25");
    await stake(dealer, DEV, "Banker", "No bet");
    await deal(3, "Same again", ["K", "K", "2", "3", "7", "Q"]);
  });
  expect(changed).toEqual({ taps: 7 + 2 * 3, scrolls: 0 });
  const due = await dueOn(dealer);
  expect([due[ANN], due[BJORN], due[LONG_NAME], due[DEV]]).toEqual([
    "Pay 100",
    "Take 25",
    "Take 100",
    undefined,
  ]);
  for (const page of [dealer, board]) expect(await accessibilityFaults(page)).toEqual([]);

  await dealer.tap("More");
  await dealer.tap("VOID");
  await dealer.shows("Cancel the result of coup 3");
  await dealer.tap("Yes");
  await dealer.shows("Take back coup 3");
  expect(await dueOn(dealer)).toMatchObject({ [ANN]: "Take 100", [BJORN]: "Pay 25" });

  await dealer.tap("Guests");
  await dealer.tap("End the night");
  await dealer.tap("Yes");
  await board.locator(".podium .place-1").getByText("+190").waitFor();
  await site.table.stop();
  expect((await room.sabot(["verify"])).status).toBe(0);
});

/** Where each control is, by its name without any amount. Also what is cut off or lies outside the window. */
function layoutOf(page) {
  return page.evaluate(() => {
    const boxes = {};
    for (const control of document.querySelectorAll("button, a, input")) {
      const { x, y, width, height } = control.getBoundingClientRect();
      // A cell's label, a guest's name and a place in the hands end in an amount or a card, which does change.
      const label = control.getAttribute("aria-label") ?? (control.firstElementChild ?? control).textContent;
      const name = label.replace(/(: \S+) .*/, "$1");
      if (width > 0) boxes[name] = [x, y, width, height].map(Math.round).join();
    }
    const page = document.documentElement;
    const spills = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2;
    const cut = [
      page,
      ...document.querySelectorAll(".seat-row .name, .due, .keyboard button, .tabs button"),
    ].filter(spills);
    return { boxes, cut: cut.map((box) => box.textContent.slice(0, 30)) };
  });
}

test.for([
  ["ranks", RANKS_ONLY, (card) => card],
  ["all 52 cards", [], (card) => `${card}♠`],
])(
  "with a pad of %s, no control moves during a coup at any width",
  { timeout: 240_000 },
  async ([, set, keyOf], { room }) => {
    const { site, open, dealer, ask } = await dealersPage(room, { guests: GUESTS, set });
    const pages = [dealer];
    for (const device of ["small", "upright", "tablet"])
      pages.push(await open(device, site.link.replace("/?", "/dealer?")));
    const firstSeen = pages.map(() => ({}));
    const check = async (text) => {
      for (const [index, page] of pages.entries()) {
        await page.shows(text);
        const { boxes, cut } = await layoutOf(page);
        const where = `${page.viewportSize().width} px, at "${text}"`;
        firstSeen[index] = { ...boxes, ...firstSeen[index] };
        expect(firstSeen[index], where).toMatchObject(boxes);
        expect(cut, where).toEqual([]);
      }
    };
    await check("0 of 8 have bet");
    const hiddenHeight = (page) =>
      page.locator(".sheet").evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight);
    // Only the smallest phone, under all 52 cards, has no room for eight seats.
    for (const page of pages.filter((each) => set === RANKS_ONLY || each.viewportSize().width > 320))
      expect(await hiddenHeight(page), `${page.viewportSize().width} px`).toBe(0);
    await stake(dealer, LONG_NAME, "Banker", "100");
    await stake(dealer, LONG_NAME, "Tie", "25");
    await check("1 of 8 have bet");
    await dealer.tap("Close the bets");
    await check("No more bets");
    for (const [index, card] of SIX_CARDS.entries()) {
      await dealer.tap(keyOf(card));
      const prompt = index < 3 ? `Opening card ${index + 2} of 4:` : "Card to";
      await check(
        index === 5 ? "Take and pay, coup 1" : `${prompt} ${index % 2 === 0 ? "Banker" : "Player"}`,
      );
    }
    await ask({ type: "press", press: "undo" });
    await check("Take back coup 1");
    await ask({ type: "press", press: "ok" });
    await check("Underdraw");
    await expect.poll(() => Object.keys(firstSeen[0]).length, PATIENCE).toBeGreaterThan(50);
  },
);

test("a page says so if the table falls silent before its last change is saved", async ({ room }) => {
  const { dealer } = await dealersPage(room);
  await dealer.clock.install();
  await dealer.addInitScript(() => {
    window.EventSource = class extends EventSource {
      constructor(url) {
        super(url);
        window.stream = this;
      }
    };
  });
  await dealer.reload();
  await dealer.locator(".keyboard").waitFor();
  // A power cut ends the stream with no error.
  await dealer.evaluate(() => {
    window.stream.close();
    window.stream.onmessage({ data: '{"isSaving":true}' });
  });
  await dealer.clock.fastForward(26_000);
  await dealer.shows("Contact was lost before your last change was saved.");
});

test("VOID asks before it strikes a result, also once OK has cleared the coup", async ({ room }) => {
  const { site, dealer, ask } = await dealersPage(room);
  for (const card of ["9S", "5D", "KH", "2C"]) await ask({ type: "card", card });
  await ask({ type: "command", command: "ok" });
  await dealer.reload();
  for (const name of ["More", "VOID"]) await dealer.tap(name);
  await dealer.shows("Cancel the result of coup 1");
  expect(site.table.all("retracted")).toEqual([]);
  await dealer.tap("Yes");
  await site.table.next("retracted");
});

test("cards that were tapped behind one that got lost do not take its place", async ({ room }) => {
  const { dealer } = await dealersPage(room);
  await dealer.route("**/api/dealer", () => {}, { times: 1 });
  for (const card of ["9♠", "5♦"]) await dealer.tap(card);
  await dealer.shows("The table did not answer.");
  await dealer.tap("K♣");
  await expect.poll(() => handsOn(dealer), PATIENCE).toContain("king of clubs");
  expect(await handsOn(dealer)).toBe("king of clubs | ");
  // A dealer who was about to tap must still get to read why the hands lack two cards.
  expect(await dealer.getByText("The table did not answer.").count()).toBe(1);
});
