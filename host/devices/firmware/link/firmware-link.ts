import { setTimeout as delay } from "node:timers/promises";
import type { Sound } from "../../../present/sounds.js";
import type { Face, Panel } from "../../panels/panel.js";
import { TICK_MS } from "../../readers/decoder.js";
import type { Recorder } from "../../readers/recorder.js";
import type { Send } from "../../readers/source.js";
import { type Connection, Link, type Opener, type Session, type Whereabouts } from "../../serial/link.js";
import { Conversation } from "./conversation.js";
import type { ShoeSetup } from "./messages.js";
import { ShoeNews } from "./news.js";

const FAREWELL_MS = 2000;

export interface ShoeOptions {
  readonly path: string;
  readonly port: Whereabouts;
  readonly open: Opener;
  readonly setup: ShoeSetup;
  /** False for a shoe that is only the reader. */
  readonly isPanel: boolean;
  readonly send: Send;
  readonly recorder?: Recorder | undefined;
}

/** Sabot's own firmware on a port: a panel, which also sends the table its cards. */
export class Shoe implements Panel {
  readonly #options: ShoeOptions;
  readonly #news: ShoeNews;
  readonly #link: Link;
  #conversation: Conversation | undefined;
  #face: Face | undefined;
  #flushing = false;
  #onUpToDate: (() => void) | undefined;

  constructor(options: ShoeOptions) {
    this.#options = options;
    this.#news = new ShoeNews(options);
    this.#link = new Link({
      ...options,
      connected: (connection) => this.#converse(connection),
      down: (why) => this.#news.offline(why),
    });
  }

  show(face: Face): void {
    this.#face = face;
    this.#conversation?.show(face);
    this.#flushSoon();
  }

  play(sound: Sound): void {
    this.#conversation?.play(sound);
    this.#flushSoon();
  }

  async close(face?: Face): Promise<void> {
    if (face && this.#conversation?.inSession) {
      this.#conversation.show(face, true);
      this.#flushSoon();
      const shown = new Promise<void>((resolve) => {
        this.#onUpToDate = resolve;
      });
      await Promise.race([shown, delay(FAREWELL_MS, undefined, { ref: false })]);
    }
    await this.#link.close();
  }

  #converse(connection: Connection): Session {
    const { setup, port, recorder } = this.#options;
    const conversation = new Conversation(setup, {
      write: (bytes) => connection.write(bytes),
      event: (event) => this.#news.event(event),
      condition: (condition) => {
        if (condition.type === "ready") port.proven();
        // Opening the port again resets the board, which may be what it needs.
        if (condition.type === "silent") connection.drop(this.#news.explain(condition));
        else this.#news.condition(condition);
      },
    });
    const ticker = setInterval(() => {
      conversation.tick();
      this.#flushSoon();
    }, TICK_MS);
    this.#conversation = conversation;
    if (this.#face) conversation.show(this.#face);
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
