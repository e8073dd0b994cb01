import type { ServerResponse } from "node:http";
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
export type Feed = () => Iterable<readonly [string, string]>;

interface Stream {
  readonly address: string;
  readonly feed: Feed;
  readonly sent: Map<string, string>;
  stall?: NodeJS.Timeout | undefined;
}

/** The open pages, as server-sent events. A browser that is behind gets only the latest of each part. */
export class Streams {
  readonly #streams = new Map<ServerResponse, Stream>();
  readonly #stale = new Set<ServerResponse>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #due = false;
  #updatedAt = 0;

  hasSpaceFor(address: string): boolean {
    const own = [...this.#streams.values()].filter((stream) => stream.address === address).length;
    return this.#streams.size < LIMITS.streams && (own < LIMITS.streamsEach || isLoopback(address));
  }

  add(response: ServerResponse, address: string, feed: Feed): void {
    const { socket } = response.req;
    // A stream never ends, so a request that waits behind one on its connection could never be answered.
    const isQueued = [...this.#streams.keys()].some((other) => other.req.socket === socket);
    if (isQueued || socket.destroyed) return;
    const stream: Stream = { address, feed, sent: new Map() };
    this.#streams.set(response, stream);
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    response.write("retry: 1000\n\n");
    // A response that has yet to get its turn on the connection has no "close" of its own.
    socket.once("close", () => {
      clearTimeout(stream.stall);
      this.#streams.delete(response);
    });
    response.on("drain", () => {
      clearTimeout(stream.stall);
      stream.stall = undefined;
      this.#update(response);
    });
    this.#update(response);
  }

  changed(): void {
    for (const response of this.#streams.keys()) this.#stale.add(response);
    if (this.#due || this.#stale.size === 0) return;
    this.#due = true;
    setTimeout(
      () => this.#updateSome(),
      Math.max(HEAD_START_MS, this.#updatedAt + GATHER_MS - performance.now()),
    );
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const response of this.#streams.keys()) response.destroy();
  }

  #updateSome(): void {
    for (const response of [...this.#stale].slice(0, SLICE)) {
      this.#stale.delete(response);
      this.#update(response);
    }
    this.#updatedAt = performance.now();
    this.#due = this.#stale.size > 0;
    if (this.#due) setImmediate(() => this.#updateSome());
  }

  #update(response: ServerResponse): void {
    const stream = this.#streams.get(response);
    if (!stream || stream.stall) return;
    const changed = [...stream.feed()].filter(([name, json]) => stream.sent.get(name) !== json);
    for (const [name, json] of changed) stream.sent.set(name, json);
    if (changed.length > 0)
      this.#write(response, stream, changed.map(([name, json]) => `"${name}":${json}`).join());
  }

  /** Lets a page tell a quiet table from a lost connection. */
  #beat(): void {
    for (const [response, stream] of this.#streams) if (!stream.stall) this.#write(response, stream, "");
  }

  #write(response: ServerResponse, stream: Stream, fields: string): void {
    if (response.write(`data: {${fields}}\n\n`)) return;
    stream.stall = setTimeout(
      () => response.destroy(),
      response.writableLength > LIMITS.unreadBytes ? 0 : LIMITS.unreadMs,
    );
  }
}
