import type { ServerResponse } from "node:http";
import { inspect } from "node:util";
import { isLoopback } from "./hosts.js";
import { LIMITS } from "./limits.js";

/** The panel and the prompt have this head start on the pages. */
const HEAD_START_MS = 2;
/** Changes that follow an update are gathered for this long. */
const GATHER_MS = 20;
/** Only this many browsers are updated at a time, so that a card never waits long. */
const SLICE = 2;
const HEARTBEAT_MS = 10_000;

/** A part's name, and its JSON as it is now. */
type Feed = () => Iterable<readonly [string, string]>;

interface Stream {
  readonly response: ServerResponse;
  readonly address: string;
  readonly feed: Feed;
  readonly sent: Map<string, string>;
  stall?: NodeJS.Timeout | undefined;
}

/** The open pages, as server-sent events. A browser that is behind gets only the latest of each part. */
export class Streams {
  readonly #streams = new Set<Stream>();
  readonly #stale = new Set<Stream>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  readonly #log: (message: string) => void;
  #lastFailure = "";
  #due = false;
  #updatedAt = 0;

  constructor(log: (message: string) => void) {
    this.#log = log;
  }

  hasSpaceFor(address: string): boolean {
    const own = [...this.#streams].filter((stream) => stream.address === address).length;
    return this.#streams.size < LIMITS.streams && (own < LIMITS.streamsEach || isLoopback(address));
  }

  add(response: ServerResponse, address: string, feed: Feed): void {
    const { socket } = response.req;
    // A stream never ends, so a request that waits behind one on its connection could never be answered.
    const isQueued = [...this.#streams].some((other) => other.response.req.socket === socket);
    if (isQueued || socket.destroyed) return;
    const stream: Stream = { response, address, feed, sent: new Map() };
    this.#streams.add(stream);
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    response.write("retry: 1000\n\n");
    // A response that has yet to get its turn on the connection has no "close" of its own.
    socket.once("close", () => {
      clearTimeout(stream.stall);
      this.#streams.delete(stream);
    });
    response.on("drain", () => {
      clearTimeout(stream.stall);
      stream.stall = undefined;
      this.#update(stream);
    });
    this.#update(stream);
  }

  changed(): void {
    for (const stream of this.#streams) this.#stale.add(stream);
    if (this.#due || this.#stale.size === 0) return;
    this.#due = true;
    const wait = Math.max(HEAD_START_MS, this.#updatedAt + GATHER_MS - performance.now());
    setTimeout(() => this.#updateSome(), wait);
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const { response } of this.#streams) response.destroy();
  }

  #updateSome(): void {
    for (const stream of [...this.#stale].slice(0, SLICE)) {
      this.#stale.delete(stream);
      this.#update(stream);
    }
    this.#updatedAt = performance.now();
    this.#due = this.#stale.size > 0;
    if (this.#due) setImmediate(() => this.#updateSome());
  }

  #update(stream: Stream): void {
    if (!this.#streams.has(stream) || stream.stall) return;
    try {
      const changed = [...stream.feed()].filter(([name, json]) => stream.sent.get(name) !== json);
      for (const [name, json] of changed) stream.sent.set(name, json);
      if (changed.length > 0) this.#write(stream, changed.map(([name, json]) => `"${name}":${json}`).join());
    } catch (error) {
      // This runs outside the table's step, where a throw would end the process. The page says that it has no contact.
      stream.response.destroy();
      if (String(error) !== this.#lastFailure)
        this.#log(`A page failed. Dealing and logging go on. ${inspect(error)}`);
      this.#lastFailure = String(error);
    }
  }

  /** Lets a page tell a quiet table from a lost connection. */
  #beat(): void {
    for (const stream of this.#streams) if (!stream.stall) this.#write(stream, "");
  }

  #write(stream: Stream, fields: string): void {
    const { response } = stream;
    if (response.write(`data: {${fields}}\n\n`)) return;
    const patience = response.writableLength > LIMITS.unreadBytes ? 0 : LIMITS.unreadMs;
    stream.stall = setTimeout(() => response.destroy(), patience);
  }
}
