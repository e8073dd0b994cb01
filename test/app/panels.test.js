import { expect, test } from "vitest";
import { Panels } from "../../host/app/panels.ts";
import { start } from "../../host/core/table/start.ts";
import { viewOf } from "../../host/core/table/view/view-of.ts";
import { PHRASES } from "../../host/present/i18n/languages.ts";
import { pagesOf } from "../../host/present/lcd/pages.ts";
import { resolveConfig } from "../../host/storage/config/resolve.ts";

/** The first page that a panel gets when the table tells of this hotspot. */
async function hotspotPage(lcd, hotspot) {
  const pages = [];
  const panel = { show: ({ page }) => pages.push(page), close: async () => {} };
  const panels = new Panels([panel], PHRASES.en, lcd);
  const notice = { code: "address", url: "http://10.42.0.1/" };
  panels.show({ ...viewOf(start(resolveConfig({})).state), hotspot, notice }, []);
  await panels.close("stopped");
  return pages[0];
}

test("a row that is too long for the LCD is cut, and does not shift the next", async () => {
  const page = await hotspotPage("16x2", { name: "Sabot-in-the-long-room", password: "secret" });
  expect(page).toEqual(["Wi-Fi Sabot-in-t", "secret          "]);
});

test("a password with a letter that the LCD lacks is left out", async () => {
  const [, ...rows] = await hotspotPage("20x4", { name: "Sabot-1A2B", password: "waves~ahead" });
  expect(rows.join("").trim()).toBe("");
});

test("the longest PIN is shown whole beside a port", () => {
  const { state } = start(resolveConfig({}));
  const activity = { type: "dealing", overlay: { type: "address" } };
  const view = viewOf({ ...state, activity, pagesUrl: "http://192.168.1.23:8080/" });
  const pages = pagesOf(view, PHRASES.en, { columns: 16, rows: 2 }, "12345678");
  expect(pages).toEqual([["192.168.1.23    ", ":8080 12345678  "]]);
});
