import type { PublicEvent } from "../core/table/events.js";
import type { Output } from "../core/table/output.js";
import type { View } from "../core/table/view/view.js";
import { type Panel, pageSizeOf } from "../devices/panels/panel.js";
import type { Phrases } from "../present/i18n/languages.js";
import { DARK, lampsOf } from "../present/lamps.js";
import { cutPage, type Page, pagesOf, stoppedPage } from "../present/lcd/pages.js";
import type { LcdSize } from "../present/lcd/sizes.js";
import { type GetAccess, NO_ACCESS } from "../present/pages-access.js";
import { soundOf } from "../present/sound/sounds.js";
import type { PanelConfig } from "../storage/config/devices.js";

const FIRST_PAGE_MS = 3000;
const OTHER_PAGE_MS = 1500;

/** Puts each view on every panel, and turns the LCD's pages when it has several. */
export class Panels implements Output {
  readonly name = "panel";
  readonly #access: GetAccess;
  readonly #panels: readonly Panel[];
  readonly #phrases: Phrases;
  readonly #size: LcdSize;
  #lamps = DARK;
  #pages: readonly Page[] = [];
  #index = 0;
  #turn: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(panels: readonly Panel[], phrases: Phrases, lcd: PanelConfig["lcd"], access = NO_ACCESS) {
    this.#access = access;
    this.#panels = panels;
    this.#phrases = phrases;
    this.#size = pageSizeOf(lcd);
  }

  show(view: View, events: readonly PublicEvent[]): void {
    if (this.#closed || this.#panels.length === 0) return;
    const pages = pagesOf(view, this.#phrases, this.#size, this.#access()?.pin);
    const sound = soundOf(events, view);
    const hasChanged = sound !== null || pages.join() !== this.#pages.join();
    this.#lamps = lampsOf(view);
    this.#pages = pages;
    if (hasChanged) this.#turnTo(0);
    else this.#draw();
    if (sound) for (const panel of this.#panels) panel.play(sound);
  }

  /** A stale DRAW is worse than none, so the lamps go dark. */
  async close(reason: "stopped" | "powering-off"): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#turn);
    const face = { lamps: DARK, page: stoppedPage(this.#phrases, this.#size, reason === "powering-off") };
    await Promise.all(this.#panels.map((panel) => panel.close(face)));
  }

  #turnTo(index: number): void {
    clearTimeout(this.#turn);
    this.#index = index % this.#pages.length;
    this.#draw();
    if (this.#pages.length === 1) return;
    this.#turn = setTimeout(
      () => this.#turnTo(this.#index + 1),
      this.#index === 0 ? FIRST_PAGE_MS : OTHER_PAGE_MS,
    );
  }

  #draw(): void {
    const face = { lamps: this.#lamps, page: cutPage(this.#pages[this.#index] ?? [], this.#size) };
    for (const panel of this.#panels) panel.show(face);
  }
}
