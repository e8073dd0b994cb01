import { expect, test } from "vitest";
import { Panels } from "../../host/app/panels.ts";
import { start } from "../../host/core/table/start.ts";
import { viewOf } from "../../host/core/table/view/view-of.ts";
import { PHRASES } from "../../host/present/i18n/languages.ts";
import { resolveConfig } from "../../host/storage/config/resolve.ts";

test("a row that is too long for the LCD is cut, and does not shift the next", async () => {
  const config = resolveConfig({});
  const pages = [];
  const panel = { show: ({ page }) => pages.push(page), close: async () => {} };
  const panels = new Panels([panel], PHRASES.en, "16x2");
  const hotspot = { name: "sabot-in-the-long-room", password: "secret" };
  panels.show({ ...viewOf(start(config).state), hotspot, notice: { code: "address" } }, []);
  await panels.close("stopped");
  expect(pages[0]).toEqual(["Wi-Fi sabot-in-t", "secret          "]);
});
