import type { PublicEvent } from "../../core/table/events.js";
import type { Output } from "../../core/table/output.js";
import type { View } from "../../core/table/view/view.js";
import type { Panel, PanelDisplay } from "../../devices/panels/panel.js";
import type { Phrases } from "../../present/i18n/languages.js";
import type { Line } from "../../present/lines.js";
import type { GetAccess } from "../../present/pages-access.js";
import { Remarks } from "../../present/remarks.js";
import type { Sound } from "../../present/sound/sounds.js";
import { type Keys, takeKeys } from "./keys.js";
import { drawTable, WIDTH } from "./picture.js";
import { whenNoted, write } from "./stdout.js";

/** The alternate screen, with no cursor and no wrapping. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const NOTE_MS = 60_000;

/** The table drawn in a terminal: the panel's face, with the cards and the reasons beside it. */
export class FullScreen implements Panel {
  readonly output: Output = { name: "terminal", show: (view, events) => this.#follow(view, events) };
  readonly #phrases: Phrases;
  readonly #title: string;
  readonly #keys: Keys;
  readonly #getAccess: GetAccess;
  readonly #leave: () => void;
  readonly #remarks: Remarks;
  #view: View | undefined;
  #face: PanelDisplay | undefined;
  #note: Line | undefined;
  #noteTimer: NodeJS.Timeout | undefined;
  #due = false;
  #open = true;

  constructor(phrases: Phrases, title: string, keys: Keys, quit: () => void, getAccess: GetAccess) {
    this.#getAccess = getAccess;
    this.#phrases = phrases;
    this.#title = title;
    this.#remarks = new Remarks(phrases);
    this.#keys = keys;
    const releaseKeys = takeKeys((text, key) => {
      keys.press(text, key);
      this.#redraw();
    }, quit);
    this.#leave = () => {
      if (!this.#open) return;
      this.#open = false;
      write(LEAVE);
      releaseKeys();
    };
    write(ENTER);
    whenNoted((text) => this.#showNote(text));
    process.on("exit", this.#leave);
    process.stdout.on("resize", () => this.#redraw()).on("drain", () => this.#redraw());
  }

  show(face: PanelDisplay): void {
    this.#face = face;
    this.#redraw();
  }

  play(sound: Sound): void {
    if (sound === "alert" && !process.stdout.writableNeedDrain) write("\x07");
  }

  async close(): Promise<void> {
    this.#leave();
  }

  #follow(view: View, events: readonly PublicEvent[]): void {
    this.#view = view;
    this.#remarks.update(view, events);
    this.#redraw();
  }

  /** The picture would wipe a warning off the screen at once, so it holds the first line for a while. */
  #showNote(text: string): void {
    this.#note = { type: "fault", message: text.split("\n")[0] };
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => {
      this.#note = undefined;
      this.#redraw();
    }, NOTE_MS).unref();
    this.#redraw();
  }

  /** Drawn after the panel has had its turn, and not at all while the terminal is behind. */
  #redraw(): void {
    if (this.#due) return;
    this.#due = true;
    setImmediate(() => {
      this.#due = false;
      const [view, face] = [this.#view, this.#face];
      if (!this.#open || !view || !face || process.stdout.writableNeedDrain) return;
      const remarks = [...this.#remarks.lines(view), ...(this.#note ? [this.#note] : [])];
      const lines = drawTable(
        {
          view,
          face,
          title: this.#title,
          remarks,
          footer: this.#keys.footer(view.activity === "lesson"),
          access: this.#getAccess(),
        },
        this.#phrases,
      );
      const { rows, columns } = process.stdout;
      const fits = (rows || lines.length) >= lines.length && (columns || WIDTH + 1) > WIDTH;
      const visible = fits ? lines : [...face.page, "", this.#phrases.terminal.tooSmall];
      write(`\x1b[H${visible.map((line) => `\x1b[2K ${line}`).join("\r\n")}\x1b[J`);
    });
  }
}
