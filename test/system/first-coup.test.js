import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browser } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";
import { webTable } from "../rigs/web.js";

test("the cards of the manual's first coup, tapped on a phone, give the words that it quotes", async ({
  room,
}) => {
  const site = await webTable(room, { reader: "none", set: ["table.suits=false"] });
  const phone = await (await browser())("phone", site.link.replace("/?", "/dealer?"));
  const steps = readFileSync(join(ROOT, "docs/first-coup.md"), "utf8").split("\n### ").slice(1);
  expect(steps).toHaveLength(6);
  for (const step of steps) {
    for (const rank of step.match(/Tap `(.+?)`/)[1].split(" "))
      await phone
        .locator("button", { hasText: new RegExp(`^${rank}$`) })
        .last()
        .click();
    await phone.shows(step.match(/^> (.+)/m)[1]);
  }
});
