import { browser } from "./browser.js";
import { Visitor, webTable } from "./web.js";

export const GUESTS = [
  "Ann",
  "Bjørn",
  "Wilhelmina Aldegonde",
  "Dev",
  "Eli",
  "Fatima",
  "Gus",
  "Hanna-Margrethe",
];

/** A table with no reader and the dealer's page open. `ask` sends a request as another of the dealer's browsers would. */
export async function dealersPage(room, { device = "phone", guests = [], night = {}, ...options } = {}) {
  const site = await webTable(room, options);
  const other = new Visitor(site.origin);
  await other.ask(site.link);
  const ask = (request) => other.ask("/api/dealer", request);
  for (const name of guests) await ask({ type: "night", action: { do: "join", name } });
  if (guests.length > 0) {
    const action = { do: "start", scoring: "chips", chips: 1000, coups: 10, smallestChip: 5, ...night };
    await ask({ type: "night", action });
  }
  const open = await browser();
  const dealer = await open(device, site.link.replace("/?", "/dealer?"));
  await dealer.locator(".keyboard").waitFor();
  return { site, open, dealer, ask };
}

/** The names of the cards in each hand, such as "two of spades, nine of clubs | ace of hearts". */
export function handsOn(page) {
  return page.locator(".hand").evaluateAll((hands) => {
    const names = (hand) =>
      [...hand.querySelectorAll(".card")].map((card) => card.getAttribute("aria-label"));
    return hands.map((hand) => names(hand).join(", ")).join(" | ");
  });
}

/** Each seat's line of take and pay, by name. */
export async function dueOn(page) {
  const rows = await page
    .locator(".seat-row:not(.head)")
    .evaluateAll((all) =>
      all.map((row) => [row.querySelector("bdi").textContent, row.querySelector(".due").textContent]),
    );
  return Object.fromEntries(rows.filter(([, due]) => due));
}

/** Gives a guest a stake in the grid: two taps. */
export async function stake(dealer, name, spot, amount) {
  await dealer.getByRole("button", { name: `${name}: ${spot}` }).click();
  await dealer.locator(".stake-pad").getByRole("button", { name: amount, exact: true }).click();
  await dealer.locator(".stake-pad").waitFor({ state: "detached" });
}
