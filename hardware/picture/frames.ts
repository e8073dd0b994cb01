// Deals cards through the table's own code, and keeps what it shows after each one.
import type { SuitedCard } from "../../host/core/rules/card.js";
import { USUAL_SETUP } from "../../host/core/table/setup.js";
import { start } from "../../host/core/table/start.js";
import type { TableState } from "../../host/core/table/state.js";
import { step } from "../../host/core/table/step.js";
import type { View } from "../../host/core/table/view/view.js";
import { viewOf } from "../../host/core/table/view/view-of.js";
import type { PanelDisplay } from "../../host/devices/panels/panel.js";
import { PHRASES } from "../../host/present/i18n/languages.js";
import { lampsOf } from "../../host/present/lamps.js";
import { pagesOf } from "../../host/present/lcd/pages.js";
import { LCD_SIZES } from "../../host/present/lcd/sizes.js";
import { type Prompt, promptOf } from "../../host/present/prompt.js";
import { resolveConfig } from "../../host/storage/config/resolve.js";

export const phrases = PHRASES.en;
export const LCD_SIZE = LCD_SIZES["20x4"];

/** All that the table shows at one moment. */
export interface Frame extends PanelDisplay {
  readonly view: View;
  readonly prompt: Prompt;
}

/** One frame for the empty table, and one after each card. */
export function recordFrames(cards: readonly SuitedCard[]): Frame[] {
  const context = { ...USUAL_SETUP, now: { steady: 0, date: 0 } };
  let { state } = start({ settings: resolveConfig({}).settings });
  const frames = [frameOf(state)];
  for (const card of cards) {
    state = step(state, { type: "card", card }, context).state;
    frames.push(frameOf(state));
  }
  return frames;
}

function frameOf(state: TableState): Frame {
  const view = viewOf(state);
  const [page = []] = pagesOf(view, phrases, LCD_SIZE);
  return { view, page, lamps: lampsOf(view), prompt: promptOf(view, phrases) };
}
