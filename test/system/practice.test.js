import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { DRILLS } from "../../host/core/training/drills/all.ts";
import { school as words } from "../../host/present/i18n/en/school.ts";
import { accessibilityFaults, browser } from "../rigs/browser.js";
import { dealersPage } from "../rigs/dealer-page.js";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";
import { webTable } from "../rigs/web.js";

const VALUES = "ace two three four five six seven eight nine".split(" ");

/** Passes the unit on totals by reading the cards, as a person does. */
async function passTotals(page) {
  await page.tap("Totals");
  await page.shows("Add the cards");
  await page.tap("Begin");
  for (let turn = 0; turn < 10; turn++) {
    const asked = await page.locator(`.sitting[data-turn="${turn}"] .asked`).textContent();
    const cards = page
      .locator(".hand")
      .nth(Number(asked.includes("Banker")))
      .locator(".card");
    const names = await cards.evaluateAll((all) =>
      all.map((card) => card.getAttribute("aria-label").split(" ")[0]),
    );
    await page.enter("Answer", String(names.reduce((sum, name) => sum + VALUES.indexOf(name) + 1, 0) % 10));
  }
  await page.shows("10 of 10 right");
  await page.tap(words["back-to-course"]);
}

async function traineeAt(open, { origin }, name) {
  const page = await open("phone", `${origin}/school`);
  await page.enter("Your name", name);
  await page.locator(".course").waitFor();
  return page;
}

test("with no table and no network, a unit is passed at home, and then shows on the class page once", async ({
  room,
}) => {
  const read = (name) => readFileSync(join(ROOT, "dist/practice", name));
  expect(gzipSync(read("index.html")).length).toBeLessThan(150_000);
  const host = createServer(({ url }, response) => {
    const isScript = url.endsWith("offline.js");
    response
      .writeHead(200, { "Content-Type": isScript ? "text/javascript" : "text/html" })
      .end(read(isScript ? "offline.js" : "index.html"));
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const open = await browser();
  const home = await open("phone", `http://127.0.0.1:${host.address().port}/any/folder/`);
  await home.evaluate("navigator.serviceWorker.ready");
  host.close().closeAllConnections();
  await home.context().setOffline(true);
  await home.reload();
  await passTotals(home);
  await home.reload();
  const code = await home.locator("textarea").inputValue();
  expect(await accessibilityFaults(home)).toEqual([]);
  for (const drill of DRILLS) {
    await home.tap(words[drill]);
    await home.shows("An example");
    await home.goBack();
  }

  const site = await webTable(room);
  const phone = await traineeAt(open, site, "Ann");
  await phone.enter("Code from the practice page", code.slice(0, -3));
  await phone.shows("That code is damaged");
  for (const _ of [1, 2]) {
    await phone.goto(`${site.origin}/school#${code}`);
    await phone.reload();
    await phone.tap("Add to Ann's record");
    await phone.shows("Your practice at home is in your record.");
  }
  const instructor = await open("tablet", site.link.replace("/?", "/class?"));
  await instructor.shows("1 unit, 10 answers");
  await instructor.shows("0/9");
});

test("the table gives the practice page as one file, in its own language", async ({ room }) => {
  const site = await webTable(room, { set: ["language=nb"] });
  const file = room.file("practice.html", await (await fetch(`${site.origin}/practice.html`)).text());
  await site.table.stop();
  const page = await (await browser())("phone", pathToFileURL(file).href);
  await page.shows("Lær å gi baccarat");
});

test("a trainee sees their name, stays in the school on Back, and is told why a drill has gone", async ({
  room,
}) => {
  const { site, open, ask } = await dealersPage(room);
  const phone = await traineeAt(open, site, "Ann");
  const begin = async () => {
    for (const name of ["Totals", "Begin"]) await phone.tap(name);
    await phone.locator(".top-bar", { hasText: "Ann" }).waitFor();
  };
  await begin();
  await phone.enter("Answer", "");
  await phone.goBack();
  await phone.locator(".course").waitFor();
  expect(await phone.getByRole("alert").allInnerTexts()).toEqual([""]);

  await begin();
  await site.table.stop();
  await webTable(room, { port: site.port });
  await phone.shows("The table restarted");
  await ask({ type: "teach", request: { type: "school", action: { do: "remove", trainee: 1 } } });
  await phone.shows("This phone no longer holds Ann");
});

test("a record needs the instructor's tap, a link works on another's phone, and a misplaced drill is moved", async ({
  room,
}) => {
  const { site, open, ask } = await dealersPage(room);
  const [ann, bo] = [await traineeAt(open, site, "Ann"), await traineeAt(open, site, "Bo")];
  await passTotals(ann);
  for (const name of ["Change trainee", "Yes"]) await ann.tap(name);
  await ann.tap("Ann");
  await ann.shows("Show the dealer the number");
  const instructor = await open("tablet", site.link.replace("/?", "/class?"));
  await instructor.tap("No");

  await instructor.tap("Ann");
  await instructor.getByText("Move a drill or test").click();
  await instructor.getByLabel("Which").selectOption({ index: 1 });
  await instructor.getByLabel("To whom").selectOption("Bo");
  await instructor.tap("Move");
  await bo.shows("1 of 9 units");

  const { code } = await ask({ type: "hand-over", seat: 1, trainee: true });
  await bo.goto(`${site.origin}/school?code=${code}`);
  await bo.tap("Use the code");
  await bo.locator("header", { hasText: "Ann" }).waitFor();
});

test("the instructor opens a sitting, and its report is named on each printed page", async ({ room }) => {
  const { site, open } = await dealersPage(room);
  const phone = await traineeAt(open, site, "Ann");
  const instructor = await open("tablet", site.link.replace("/?", "/class?"));
  await instructor.tap("Open a sitting");
  for (const name of ["Sit the instructor's exam", "Yes", "Natural"])
    await phone.getByRole("button", { name }).first().click();
  await phone.locator('.sitting[data-turn="1"]').waitFor();
  await phone.goBack();
  await phone.shows("To leave the test, tap Stop.");
  for (const name of ["Stop", "Yes"]) await phone.tap(name);
  await instructor.shows("UNFINISHED (1 attempt)");
  await phone.shows("Exam report: Ann");
  expect(await phone.getByText(/Sit the instructor|where the cards were placed/).count()).toBe(0);
  await phone.emulateMedia({ media: "print" });
  await phone.locator(".paper > thead", { hasText: "Ann" }).waitFor();
});
