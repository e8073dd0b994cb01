import { expect } from "vitest";
import { OTHER_BROWSERS, openOtherBrowser } from "../rigs/other-browsers.js";
import { test } from "../rigs/room.js";
import { LONG } from "../rigs/table.js";
import { webTable } from "../rigs/web.js";

const FITS = "return document.documentElement.scrollWidth <= innerWidth";

test.for(Object.keys(OTHER_BROWSERS))(
  "a bet is placed, dealt and paid in %s",
  { timeout: 180_000 },
  async (name, { room }) => {
    const [site, page] = await Promise.all([webTable(room), openOtherBrowser(room, name)]);
    await page.go(`${site.origin}/dealer`);
    await page.enter("The dealer's PIN", site.pin);
    for (const name of ["Guests", "Start a night"]) await page.tap(name);
    await page.shows("Bets are open");

    await page.go(`${site.origin}/seat`);
    await page.enter("Your name", "Åse");
    await page.tap("Tie");
    await page.shows("1 of 1 have bet");
    site.deal(LONG);
    await page.shows("Banker wins");

    for (const [path, text] of Object.entries({
      dealer: "Åse",
      summary: "Åse",
      school: "Your name",
      board: "Banker wins, 8 over 1.",
    })) {
      await page.go(`${site.origin}/${path}`);
      await page.shows(text);
      expect(await page.run(FITS), path).toBe(true);
    }

    // A tab that comes back connects anew. A table that has hung neither answers nor refuses.
    site.table.child.kill("SIGSTOP");
    await page.run('document.dispatchEvent(new Event("visibilitychange"))');
    await page.shows("No contact with the table");
    site.table.child.kill("SIGCONT");
    await expect
      .poll(() => page.run('return document.querySelector(".stale")'), { timeout: 60_000 })
      .toBe(null);
  },
);
