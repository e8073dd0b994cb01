import { setTimeout as delay } from "node:timers/promises";
import type { Sound } from "../../../present/sound/sounds.js";
import type { Panel, PanelDisplay } from "../../panels/panel.js";
import { TICK_MS } from "../../readers/decoder.js";
import type { ByteTap } from "../../readers/recordings/recorder.js";
import type { Send } from "../../readers/source.js";
import { type Connection, Link, type Opener, type PortFinder, type Session } from "../../serial/link.js";
import { Conversation } from "./conversation.js";
import { InputSender } from "./input-sender.js";
import type { FirmwareSetup } from "./messages.js";

const FAREWELL_MS = 2000;

export interface FirmwareLinkOptions {
  readonly path: string;
  readonly port: PortFinder;
  readonly open: Opener;
  readonly setup: FirmwareSetup;
  /** False for a shoe that is only the reader. */
  readonly isPanel: boolean;
  readonly send: Send;
  readonly recorder?: ByteTap | undefined;
}

/** Sabot's own firmware on a port: a panel, which also sends the table its cards. */
export class FirmwareLink implements Panel {
  readonly #options: FirmwareLinkOptions;
  readonly #sender: InputSender;
  readonly #link: Link;
  #conversation: Conversation | undefined;
  #display: PanelDisplay | undefined;
  #flushing = false;
  #onUpToDate: (() => void) | undefined;

  constructor(options: FirmwareLinkOptions) {
    this.#options = options;
    this.#sender = new InputSender(options);
    this.#link = new Link({
      ...options,
      connected: (connection) => this.#startConversation(connection),
      down: (why) => this.#sender.offline(why),
    });
  }

  show(display: PanelDisplay): void {
    this.#display = display;
    this.#conversation?.show(display);
    this.#flushSoon();
  }

  play(sound: Sound): void {
    this.#conversation?.play(sound);
    this.#flushSoon();
  }

  async close(display?: PanelDisplay): Promise<void> {
    if (display && this.#conversation?.inSession) {
      this.#conversation.show(display, true);
      this.#flushSoon();
      const shown = new Promise<void>((resolve) => {
        this.#onUpToDate = resolve;
      });
      await Promise.race([shown, delay(FAREWELL_MS, undefined, { ref: false })]);
    }
    await this.#link.close();
  }

  #startConversation(connection: Connection): Session {
    const { setup, port, recorder } = this.#options;
    const conversation = new Conversation(setup, {
      write: (bytes) => connection.write(bytes),
      event: (event) => this.#sender.event(event),
      linkState: (state) => {
        if (state.type === "ready") port.proven();
        // Opening the port again resets the board, which may be what it needs.
        if (state.type === "silent") connection.drop(this.#sender.explain(state));
        else this.#sender.linkState(state);
      },
    });
    const ticker = setInterval(() => {
      conversation.tick();
      this.#flushSoon();
    }, TICK_MS);
    this.#conversation = conversation;
    if (this.#display) conversation.show(this.#display);
    recorder?.opened();
    return {
      data: (bytes) => {
        recorder?.bytes(bytes);
        conversation.push(bytes);
        this.#flushSoon();
      },
      end: () => {
        clearInterval(ticker);
        this.#conversation = undefined;
      },
    };
  }

  #flushSoon(): void {
    if (this.#flushing) return;
    this.#flushing = true;
    queueMicrotask(() => {
      this.#flushing = false;
      this.#conversation?.flush();
      if (this.#conversation?.upToDate) this.#onUpToDate?.();
    });
  }
}
