import { expect } from "vitest";
import { accessibilityFaults } from "../rigs/browser.js";
import { dealersPage, dueOn, handsOn, stake } from "../rigs/dealer-page.js";
import { test } from "../rigs/room.js";

const PATIENCE = { timeout: 20_000 };
const place = (at) => new RegExp(`^Insert a missed card as card ${at}`);

test("a missed card goes into a paid coup with three taps, once the dealer has seen who will win", async ({
  room,
}) => {
  const { site, dealer } = await dealersPage(room, { guests: ["Ann"] });
  await stake(dealer, "Ann", "Player", "100");
  // The cards were 2S 3D 3H 4C 4S. Without the 3D, Player has 6 and Banker 7.
  site.deal("2S 3H 4C 4S");
  await dealer.shows("Banker wins, 7 over 6.");
  await expect.poll(() => dueOn(dealer), PATIENCE).toEqual({ Ann: "Take 100" });

  await dealer.tap(place(2));
  await dealer.shows("Which card was missed? It becomes card 2 of the deal.");
  await dealer.tap("K♦");
  await dealer.shows("With this card: Card to Banker.");
  expect(await handsOn(dealer)).toBe(
    "two of spades, three of hearts, four of spades | king of diamonds, four of clubs",
  );
  await dealer.tap("5♦");
  await dealer.shows("With this card: Banker wins, 9 over 5. Overdraw: 4♠");
  await dealer.tap("3♦");
  await dealer.shows("With this card: Player wins, 9 over 7.");
  expect(await accessibilityFaults(dealer)).toEqual([]);
  // Nothing has changed yet.
  expect(await dueOn(dealer)).toEqual({ Ann: "Take 100" });
  await dealer.tap("Cancel");
  await dealer.shows("Banker wins, 7 over 6.");

  for (const name of [place(2), "3♦", "Insert the card"]) await dealer.tap(name);
  await dealer.locator(".call", { hasText: "Player wins, 9 over 7." }).waitFor();
  await expect.poll(() => dueOn(dealer), PATIENCE).toEqual({ Ann: "Pay 200" });
  await dealer.shows("Take back coup 1: Ann +100");
  await site.table.stop();
  expect((await room.sabot(["verify"])).status).toBe(0);
});

test("in an open coup, a card that arrives before the dealer confirms makes the page ask for the place again", async ({
  room,
}) => {
  const { site, dealer } = await dealersPage(room);
  site.deal("2S 3H");
  await dealer.tap(place(2));
  await dealer.tap("K♦");
  await dealer.shows("With this card: Opening card 4 of 4: Banker.");
  site.deal("4C");
  await dealer.shows("The hands have changed.");
  // This tap must not deal the king as the next card.
  await dealer.tap("K♦");
  for (const name of [place(2), "K♦", "Insert the card"]) await dealer.tap(name);
  await dealer.locator(".ruling.draw").waitFor();
  expect(await handsOn(dealer)).toBe("two of spades, three of hearts | king of diamonds, four of clubs");
});

test("a preview tells nothing about face-down cards", async ({ room }) => {
  const { site, dealer, ask } = await dealersPage(room, { set: ["table.game=chemin-de-fer"] });
  site.deal("2S 6H 4C");
  await dealer.tap(place(3));
  const previews = new Set();
  // With the 2S, a seven would make a natural.
  for (const card of ["7D", "KD", "2S"])
    previews.add((await ask({ type: "preview-card", card, at: 3 })).text);
  expect([...previews]).toEqual([expect.not.stringMatching(/2S|6H|4C|natural/)]);
  await dealer.tap("7♦");
  await dealer.shows("The cards stay face down.");
});

test("an unread card looks like no other, a tap fills its place, and the sensor can be switched off", async ({
  room,
}) => {
  const pty = room.pty("reader").plug();
  const { site, dealer } = await dealersPage(room, {
    reader: `line:${pty.path}`,
    set: ["sensor.source=reader"],
  });
  await site.table.online("reader");
  pty.write("SENSED\r2S\rSENSED\r");
  await dealer.shows("Banker's card left the shoe and was not read.");
  expect(await handsOn(dealer)).toBe("two of spades | an unread card");
  const [call, warning] = await Promise.all(
    [".call", ".warning"].map((part) =>
      dealer.locator(`.messages ${part}`).evaluate((line) => ({
        top: line.offsetTop,
        textEnd: line.offsetTop + line.scrollHeight,
      })),
    ),
  );
  // Two pixels allow for rounding, and for letters that hang below their line.
  expect(warning.top + 2, "the warning must not cover the call").toBeGreaterThanOrEqual(call.textEnd);
  await dealer.tap("K♦");
  await expect.poll(() => handsOn(dealer), PATIENCE).toBe("two of spades | king of diamonds");

  pty.write("9C\r");
  await dealer.shows("The sensor did not see 9♣ leave the shoe");
  await dealer.tap("UNDO");
  await dealer.tap("More");
  await dealer.tap("Sensor off");
  await dealer.shows("The card sensor is off");
  pty.write("3H\r");
  await expect
    .poll(() => handsOn(dealer), PATIENCE)
    .toBe("two of spades, three of hearts | king of diamonds");
});
