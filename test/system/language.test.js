import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { PHRASES } from "../../host/present/i18n/languages.ts";
import { badDisk } from "../rigs/bad-disk.js";
import { browser } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { webTable } from "../rigs/web.js";

test("an open page follows a change of language, and its Rules tab is Norwegian throughout", async ({
  room,
}) => {
  const site = await webTable(room, { set: ["table.game=chemin-de-fer"] });
  const dealer = await (await browser())("tablet", site.link);
  await dealer.goto(`${site.origin}/dealer`);
  await dealer.shows("Set up a game night");
  await site.table.stop();
  const { table } = await webTable(room, {
    port: site.port,
    set: ["table.game=chemin-de-fer", "language=nb"],
  });

  await dealer.tap("Regler");
  const shownFor = (key) => dealer.locator(`#rule-${key}`).inputValue();
  expect([await shownFor("burn"), await shownFor("banker_free")]).toEqual(["ingen", "alle"]);
  await dealer.enter("Cagnotte: husets prosent av bankens gevinst", "25");
  await dealer.shows("«Cagnotte» er 25; det må være en prosent fra 0 til 20.");
  await dealer.locator("#rule-burn").fill("Første kort");
  await dealer.enter("Cagnotte: husets prosent av bankens gevinst", "2,50");
  await expect.poll(() => shownFor("cagnotte"), { timeout: 20_000 }).toBe("2,5");
  expect(await shownFor("burn")).toBe("første-kort");

  await table.stop();
  const config = readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8");
  expect(config.split("\n")).toEqual(expect.arrayContaining(["cagnotte = 2.5", 'burn = "first-card"']));
});

/** The words of a catalogue's texts, also those that its functions put together. */
function wordsOf(phrases) {
  if (typeof phrases === "object") return Object.values(phrases ?? {}).flatMap(wordsOf);
  const texts = typeof phrases === "function" ? String(phrases).match(/"[^"]*"|`[^`]*`/g) : [String(phrases)];
  return (texts ?? []).flatMap(
    (text) =>
      text
        .replace(/\$\{.*?\}/g, " ")
        .toLowerCase()
        .match(/\p{L}{2,}/gu) ?? [],
  );
}

test("no Norwegian page has English, with the reader idle, unplugged and failing, and with a full disk", async ({
  room,
}) => {
  const norwegian = new Set(wordsOf(PHRASES.nb));
  const english = new Set(
    [...wordsOf(PHRASES.en), "found", "error", "database"].filter((word) => !norwegian.has(word)),
  );
  const disk = badDisk(room);
  const reader = room.pty("leser").plug();
  const { table, origin, link } = await webTable(room, {
    reader: `line:${reader.path}`,
    set: ["language=nb", "table.check=none"],
  });
  const page = await (await browser())("tablet", link);
  const expectNoEnglish = (text, where) => {
    // Paths and addresses are in no language.
    const words = text
      .replace(/\S*\/\S*/g, "")
      .toLowerCase()
      .match(/\p{L}{2,}/gu);
    expect(
      words.filter((word) => english.has(word)),
      where,
    ).toEqual([]);
  };
  const readPage = async (name, words) => {
    await page.goto(`${origin}/${name}`);
    await page.locator("main").waitFor();
    if (words) await page.shows(words);
    const labels = await page
      .locator("[aria-label]")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    expectNoEnglish([await page.title(), await page.locator("body").innerText(), ...labels].join(" "), name);
  };
  const readAllPages = async (dealerSees) => {
    await readPage("dealer", dealerSees);
    for (const name of ["", "board", "seat", "summary", "season", "school", "class", "room"])
      await readPage(name);
  };

  await table.online("reader");
  await readAllPages();
  await readPage("finnes-ikke", "Denne siden finnes ikke.");
  await readPage("dealer");
  for (const tab of await page.locator("nav button").all()) {
    await tab.click();
    expectNoEnglish(await page.locator("body").innerText(), await tab.innerText());
  }
  for (const name of ["summary", "class", "room"])
    expectNoEnglish(await (await page.request.get(`${origin}/${name}.csv`)).text(), name);

  reader.write(Buffer.alloc(600, 0xfe));
  await table.until(() => /gir mening|sender noe/.test(table.stderr + table.stdout));
  await readAllPages("sender noe");
  disk.begin("full");
  reader.write("9S\rAD\rKH\r3C\r");
  await readAllPages("disken er full");
  disk.end("full");
  reader.unplug();
  await readAllPages("finnes ikke. Sett i enheten");
});
