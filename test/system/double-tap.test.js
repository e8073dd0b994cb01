import { expect } from "vitest";
import { browser, phonesAt } from "../rigs/browser.js";
import { dealersPage, handsOn, stake } from "../rigs/dealer-page.js";
import { fakeMachine } from "../rigs/machine.js";
import { test } from "../rigs/room.js";
import { brokerFor, tableOn } from "../rigs/shared-room.js";
import { guidedTable } from "../rigs/web.js";

const PATIENCE = { timeout: 20_000 };
const CONTROLS = "button:enabled:visible, summary:visible, [type=checkbox]:enabled:visible";

/** A finger on a phone whose processor is six times slower. Its taps carry their own times, however late they arrive. */
async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  let seconds = Date.now() / 1000;
  const tap = async (x, y, after) => {
    seconds += after;
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        clickCount: 1,
        timestamp: seconds,
      });
  };
  const middleOf = async (control) => {
    await control.evaluate((element) => {
      window.tapsTwice = true;
      element.scrollIntoView({ block: "center" });
    });
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return {
    tap: async (control) => tap(...(await middleOf(control)), 2),
    /** The second tap is 350 ms later and 6 px away. `between` can hold it back until the table has answered. */
    tapTwice: async (control, between) => {
      const [x, y] = await middleOf(control);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
      await tap(x, y, 2);
      await between?.();
      await tap(x + 6, y, 0.35);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    },
  };
}

/** Each control's name. Those that differ only in a number or a guest are one kind, and have the same `kind`. */
function controlsOn(page) {
  return page.locator(CONTROLS).evaluateAll((controls) =>
    controls.map((control) => {
      const name = control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent;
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
  await page.route(/\/api\/(dealer|seat|setup|login)/, (route) => {
    const request = route.request().postDataJSON();
    // The class page reads a record by itself, a moment after it has drawn a trainee.
    if (request.type !== "record") sent.push(request);
    return route.fulfill({ status: 409, json: { message: "" } });
  });
  const finger = await fingerOn(page);
  const control = (index) => page.locator(CONTROLS).nth(index);
  const goTo = async (path) => {
    await page.evaluate("localStorage.clear()");
    await page.reload();
    await page.locator("main").waitFor();
    await page.evaluate(() =>
      addEventListener(
        "click",
        ({ target }) => target.closest("button, summary, [type=checkbox]") && window.taps++,
      ),
    );
    for (const index of path) await finger.tap(control(index));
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
      const isCounted = await control(index).evaluate((element) => {
        window.taps = 0;
        return "eachTap" in element.dataset;
      });
      await finger.tapTwice(control(index));
      expect(await page.evaluate("taps"), kind).toBe(isCounted ? 2 : 1);
      // The page sends its requests in order, so this one comes last.
      await page.evaluate(() => fetch("/api/season").then(() => {}));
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
  await dealer.tap("Guests");
  let starts = 0;
  dealer.on("request", (request) => request.postData()?.includes('"start"') && starts++);
  await (await fingerOn(dealer)).tapTwice(dealer.getByRole("button", { name: "Start a night" }));
  await dealer.shows("Bets are open");
  expect(starts).toBe(1);
});

test("a double tap counts once on the TV, and on the pages of the school, the room and set-up", {
  timeout: 600_000,
}, async ({ room }) => {
  const broker = await brokerFor(room);
  const [site, old] = await Promise.all(["new", "old"].map((name) => tableOn(room, broker, name)));
  await old.table.online("broker");
  await old.table.stop();
  const open = await browser();
  const page = await open("tablet", site.link);
  const doubleTapOn = async (url, some) => {
    await page.goto(url);
    expectOneRequestEach(await doubleTapAll(page), some);
  };
  for (const name of ["", "board", "summary", "season"]) await doubleTapOn(`${site.origin}/${name}`, []);
  await doubleTapOn(`${site.origin}/room`, ["remove-table"]);
  await doubleTapOn(`${site.origin}/school`, ["enrol"]);
  const study = (request) => page.request.post(`${site.origin}/api/seat`, { data: request });
  await study({ type: "enrol", name: "Ann" });
  await doubleTapOn(`${site.origin}/school`, ["drill", "exam", "audition", "leave"]);
  await doubleTapOn(`${site.origin}/class`, ["teach"]);
  for (const drill of ["third-card", "take-and-pay"]) {
    await study({ type: "study", action: { do: "drill", drill, questions: 5, seed: 1 } });
    await doubleTapOn(`${site.origin}/school`, ["hint", "stop"]);
  }
  fakeMachine(room);
  const guided = await guidedTable(room);
  const phone = await open("phone", guided.link);
  await phone.goto(`${guided.origin}/setup`);
  expectOneRequestEach(await doubleTapAll(phone), ["begin"]);
});

test("a second tap does not answer for the next hand, and a second equal card is not dropped in silence", async ({
  room,
}) => {
  const { dealer } = await dealersPage(room, {
    set: ["table.game=banque", "table.suits=false", "table.face_down=false", "table.player_free=any"],
  });
  const finger = await fingerOn(dealer);
  const key = (name) => dealer.getByRole("button", { name, exact: true });
  await finger.tap(key("K"));
  await finger.tapTwice(key("2"), () => dealer.shows("of 6: Banker"));
  await dealer.shows("A double tap counts once.");
  for (const card of ["2", "2", "3", "3"]) await finger.tap(key(card));
  await dealer.shows("Right: card or stand?");
  expect(await handsOn(dealer)).toBe("king, two | two, three | two, three");

  await finger.tapTwice(key("STAND"), () => dealer.shows("Left: card or stand?"));
  await finger.tap(key("DRAW"));
  await expect.poll(() => dealer.locator(".ruling").allInnerTexts(), PATIENCE).toEqual(["STAND", "DRAW", ""]);
});
