import { translate } from "../../../present/i18n/problem.js";
import { DARK } from "../../../present/lamps.js";
import type { Sound } from "../../../present/sound/sounds.js";
import type { PanelDisplay } from "../../panels/panel.js";
import { ticks } from "../../readers/decoder.js";
import type { Connection } from "../../serial/link.js";
import { EventOrder } from "./decoder.js";
import { FrameFinder } from "./frames.js";
import type { InputSender } from "./input-sender.js";
import {
  type FirmwareSetup,
  formatBeat,
  formatPanel,
  formatSetup,
  HELLO,
  type PanelState,
} from "./messages.js";
import { isSupported, parseFirmware, parseReport, type Report } from "./reports.js";

/** A panel takes 9 ms to send, and a USB adapter may sit on the answer for 16 ms. */
const REPEAT = ticks(75);
const BEAT = ticks(250);
const SILENCE = ticks(2000);
/** Opening the port resets the board, and its bootloader then waits for up to 2 s. */
const FIRST_REPORT_DUE = ticks(5000);

/** The host's side of one connection to the shoe. It does no I/O, and its clock is `tick`. */
export class Conversation {
  readonly #setup: FirmwareSetup;
  readonly #connection: Connection;
  readonly #sender: InputSender;
  readonly #frames = new FrameFinder();
  readonly #order = new EventOrder();
  #stage: "greeting" | "setting-up" | "fresh" | "running" = "greeting";
  #session = 0;
  #panel: PanelState = {
    number: 1,
    display: { lamps: DARK, page: [] },
    soundNumber: 0,
    sound: undefined,
    farewell: false,
  };
  #shown = 0;
  /** The number of the panel that is on its way. Only one is sent at a time, so that old ones never queue up. */
  #awaited: number | undefined;
  #owesBeat = false;
  #sinceAsked = 0;
  #sinceWritten = 0;
  #sinceHeard = 0;

  constructor(setup: FirmwareSetup, connection: Connection, sender: InputSender) {
    this.#setup = setup;
    this.#connection = connection;
    this.#sender = sender;
  }

  /** Whether the shoe has confirmed the latest display. */
  get upToDate(): boolean {
    return this.#shown === this.#panel.number;
  }

  get inSession(): boolean {
    return this.#stage === "fresh" || this.#stage === "running";
  }

  show(display: PanelDisplay, farewell = false): void {
    const old = this.#panel;
    if (JSON.stringify([display, farewell]) !== JSON.stringify([old.display, old.farewell]))
      this.#change({ display, farewell });
  }

  play(sound: Sound): void {
    this.#change({ sound, soundNumber: (this.#panel.soundNumber % 255) + 1 });
  }

  push(bytes: Uint8Array): void {
    for (const message of this.#frames.push(bytes)) {
      const [firmware, report] = [parseFirmware(message), parseReport(message)];
      if (firmware) this.#sinceHeard = 0;
      if (firmware && !isSupported(firmware))
        this.#sender.offline(translate((says) => says.wrongFirmware(this.#setup.path, firmware.version)));
      else if (report) this.#handleReport(report);
    }
  }

  tick(): void {
    const { path } = this.#setup;
    this.#sinceHeard++;
    this.#sinceWritten++;
    if (++this.#sinceAsked >= REPEAT) this.#awaited = undefined;
    if (this.#stage === "greeting") {
      if (this.#sinceWritten >= BEAT) this.#write(HELLO);
      if (this.#sinceHeard === FIRST_REPORT_DUE)
        this.#sender.offline(translate((says) => says.noFirmware(path)));
    } else if (this.#sinceHeard > SILENCE) {
      this.#stage = "greeting";
      // Opening the port again resets the board, which may be what it needs.
      this.#connection.drop(translate((says) => says.stoppedAnswering(path)));
    } else if (this.#stage === "setting-up" && this.#sinceAsked >= REPEAT) {
      this.#ask(formatSetup(this.#session, this.#setup));
    }
  }

  /** Sends what is due. Call it last, so that one frame holds the acknowledgement, the display and the sound. */
  flush(): void {
    if (!this.inSession) return;
    const beat = { session: this.#session, nextEvent: this.#order.next };
    if (!this.upToDate && this.#awaited === undefined) {
      this.#awaited = this.#panel.number;
      this.#ask(formatPanel(beat, this.#panel));
    } else if (this.#owesBeat || this.#sinceWritten >= BEAT) {
      this.#write(formatBeat(beat));
    }
  }

  #handleReport(report: Report): void {
    const isOurs = report.session === this.#session;
    if (this.#stage === "setting-up" && !isOurs) return;
    // A session that is fresh twice, or never, is an old one that happens to have our number.
    const isOutOfStep = this.#stage === (report.fresh ? "running" : "setting-up");
    if (this.#stage === "greeting" || !isOurs || isOutOfStep) {
      if (this.inSession) this.#sender.offline(translate((says) => says.hasReset(this.#setup.path)));
      this.#openSession(report);
      return;
    }
    this.#stage = report.fresh ? "fresh" : "running";
    this.#shown = report.shown;
    if (report.shown === this.#awaited) this.#awaited = undefined;
    // A repeat means that the acknowledgement was lost.
    if (report.event) this.#owesBeat = true;
    const event = this.#order.take(report);
    if (event) this.#sender.event(event);
    this.#sender.ready(report);
  }

  /** The new session's number differs from the shoe's, or the shoe would take it for a repeat. */
  #openSession(report: Report): void {
    this.#session = ((report.session || this.#session) % 255) + 1;
    this.#stage = "setting-up";
    this.#shown = 0;
    this.#awaited = undefined;
    this.#change({ sound: undefined, soundNumber: 0 });
    this.#ask(formatSetup(this.#session, this.#setup));
  }

  /** Skips the numbers that the shoe may still report. They would be mistaken for this panel's. */
  #change(change: Partial<PanelState>): void {
    let number = this.#panel.number;
    do number = (number % 255) + 1;
    while (number === this.#shown || number === this.#awaited);
    this.#panel = { ...this.#panel, ...change, number };
  }

  /** Sends a message that is repeated until the shoe confirms it. */
  #ask(bytes: Buffer): void {
    this.#sinceAsked = 0;
    this.#write(bytes);
  }

  #write(bytes: Buffer): void {
    this.#sinceWritten = 0;
    this.#owesBeat = false;
    this.#connection.write(bytes);
  }
}
