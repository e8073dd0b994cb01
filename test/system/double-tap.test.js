import { expect } from "vitest";
import { phonesAt } from "../rigs/browser.js";
import { dealersPage, handsOn, stake } from "../rigs/dealer-page.js";
import { test } from "../rigs/room.js";

const PATIENCE = { timeout: 20_000 };
const CONTROLS = "button:enabled:visible, summary:visible";

/** Each control's name. Those that differ only in a number or a guest are one kind, and have the same `kind`. */
function controlsOn(page) {
  return page.locator(CONTROLS).evaluateAll((controls) =>
    controls.map((control) => {
      const name = control.getAttribute("aria-label") ?? control.textContent;
      const context = control.closest(".question")?.textContent ?? "";
      return { name, kind: `${context}${name}`.replace(/\d+|^[AJQK]$/g, "#").replace(/Ann|Bo\b/g, "@") };
    }),
  );
}

/**
 * Double-taps every kind of control that a page has or can be made to show, and gives the requests that each sent.
 * The requests are answered at once and never reach the table, so that every control is still there for its turn.
 */
async function doubleTapAll(page) {
  const sent = [];
  await page.route(/\/api\/(dealer|seat)/, (route) => {
    sent.push(route.request().postDataJSON());
    return route.fulfill({ status: 409, json: { message: "" } });
  });
  const control = (index) => page.locator(CONTROLS).nth(index);
  const goTo = async (path) => {
    await page.reload();
    await page.locator(CONTROLS).first().waitFor();
    for (const index of path) await control(index).click();
  };
  const requestsOf = new Map();
  const paths = [[]];
  for (const path of paths) {
    await goTo(path);
    const controls = await controlsOn(page);
    for (const [index, { kind }] of controls.entries()) {
      if (requestsOf.has(kind)) continue;
      if (JSON.stringify(await controlsOn(page)) !== JSON.stringify(controls)) await goTo(path);
      sent.length = 0;
      await control(index).dblclick();
      // The cover outlasts both taps, and the page sends each request as soon as the one before is answered.
      await page.locator(".tap-cover").last().waitFor({ state: "detached" });
      requestsOf.set(kind, [...sent]);
      const shown = await controlsOn(page);
      const isNew = (each) => !requestsOf.has(each.kind) && !controls.some((old) => old.kind === each.kind);
      if (shown.some(isNew)) paths.push([...path, index]);
    }
  }
  await page.unrouteAll();
  return requestsOf;
}

function expectOneRequestEach(requestsOf, some) {
  expect([...requestsOf].filter(([, requests]) => requests.length > 1)).toEqual([]);
  const done = [...requestsOf.values()]
    .flat()
    .map(({ type, action, command }) => action?.do ?? command ?? type);
  expect(done).toEqual(expect.arrayContaining(some));
}

test("a double tap on any control of the dealer's page or a phone sends one request at most", {
  timeout: 600_000,
}, async ({ room }) => {
  const { site, open, dealer, ask } = await dealersPage(room, {
    device: "tablet",
    guests: ["Ann"],
    set: ["table.suits=false"],
  });
  const [phone] = await phonesAt(open, site.origin, ["Bo"]);
  await stake(dealer, "Ann", "Banker", "50");
  await stake(dealer, "Bo", "Banker", "50");
  site.deal("9 5 K 2");
  await dealer.shows("Take and pay, coup 1");
  await ask({ type: "night", action: { do: "buy", seat: 1, amount: 100 } });

  const onDealer = await doubleTapAll(dealer);
  expectOneRequestEach(onDealer, [
    "card",
    "press",
    "set",
    "repeat-all",
    "close",
    "void",
    "new",
    "end",
    "buy",
    "amend",
    "join",
  ]);
  for (const asksFirst of ["VOID", "NEW", "End the night", "Remove"])
    expect(onDealer.get(asksFirst), asksFirst).toEqual([]);
  const onPhone = await doubleTapAll(phone);
  expectOneRequestEach(onPhone, ["bet", "repeat", "leave"]);
  expect(onPhone.get("Leave the table")).toEqual([]);

  await ask({ type: "night", action: { do: "end" } });
  await dealer.reload();
  let starts = 0;
  dealer.on("request", (request) => request.postData()?.includes('"start"') && starts++);
  await dealer.getByRole("button", { name: "Start a night" }).dblclick();
  await dealer.shows("Bets are open");
  expect(starts).toBe(1);
});

/** Two taps on one spot, with the table's answer to the first on display before the second. No time passes in the page. */
async function tapTwiceAround(page, name, answer) {
  const { x, y, width, height } = await page.getByRole("button", { name, exact: true }).boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.shows(answer);
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.resume();
}

test("a second tap does not answer for the next hand, and a second equal card is not dropped in silence", async ({
  room,
}) => {
  const { dealer } = await dealersPage(room, {
    set: ["table.game=banque", "table.suits=false", "table.face_down=false", "table.player_free=any"],
  });
  await dealer.clock.install();
  await dealer.reload();
  await dealer.tap("K");
  await tapTwiceAround(dealer, "2", "of 6: Banker");
  await dealer.shows("A double tap counts once.");
  for (const card of ["2", "2", "3", "3"]) await dealer.tap(card);
  await dealer.shows("Right: card or stand?");
  expect(await handsOn(dealer)).toBe("king, two | two, three | two, three");

  await tapTwiceAround(dealer, "STAND", "Left: card or stand?");
  await dealer.tap("DRAW");
  await expect.poll(() => dealer.locator(".ruling").allInnerTexts(), PATIENCE).toEqual(["STAND", "DRAW", ""]);
});
