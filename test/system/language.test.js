import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browser } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { webTable } from "../rigs/web.js";

test("an open page follows a change of language, and its Rules tab is Norwegian throughout", async ({
  room,
}) => {
  const site = await webTable(room, { set: ["table.game=chemin-de-fer"] });
  const dealer = await (await browser())("tablet", site.link);
  await dealer.goto(`${site.origin}/dealer`);
  await dealer.shows("Start a night");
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
