import { messageOf } from "../../storage/errors.js";
import { notThere } from "./port-trouble.js";

const RETRY_MS = 250;

/** An open device file. */
export interface Port {
  /** Starts reading. `gone` is called when the device has been unplugged. */
  listen(data: (bytes: Buffer) => void, gone: () => void): void;
  write(bytes: Uint8Array): void;
  close(): Promise<void>;
}

/** Rejects with the cause and the cure. */
export type Opener = (path: string) => Promise<Port>;

/** Where a device is now, which need not be where it was. */
export interface Whereabouts {
  /** Throws with the cause and the cure if it is nowhere. */
  find(): string;
  /** The device that was found has shown that it is the right one. */
  proven(): void;
}

/** One spell of an open port. */
export interface Connection {
  write(bytes: Uint8Array): void;
  /** Gives the port up, and starts opening it again. */
  drop(why: string): void;
}

/** What runs on one connection. Nothing outlives it, so half a frame is never joined to the next. */
export interface Session {
  data(bytes: Buffer): void;
  end(): void;
}

export interface LinkOptions {
  readonly port: Whereabouts;
  readonly open: Opener;
  connected(connection: Connection): Session;
  /** Called when the port is lost and after each failed try, with the cause and the cure. */
  down(why: string): void;
}

/** A port that is opened again for ever. */
export class Link {
  readonly #options: LinkOptions;
  #retry: NodeJS.Timeout | undefined;
  #hangUp: (() => Promise<void>) | undefined;
  #closed = false;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#retry = setTimeout(() => this.#connect(), 0);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#hangUp?.();
  }

  #connect(): void {
    this.#open().then(
      ([path, port]) => (this.#closed ? port.close() : this.#serve(path, port)),
      (error: unknown) => this.#lost(messageOf(error)),
    );
  }

  async #open(): Promise<[string, Port]> {
    const path = this.#options.port.find();
    return [path, await this.#options.open(path)];
  }

  #serve(path: string, port: Port): void {
    let session: Session | undefined;
    let open = true;
    const hangUp = (): Promise<void> => {
      open = false;
      this.#hangUp = undefined;
      session?.end();
      return port.close();
    };
    const drop = (why: string): void => {
      if (!open) return;
      void hangUp();
      this.#lost(why);
    };
    this.#hangUp = hangUp;
    session = this.#options.connected({ write: (bytes) => open && port.write(bytes), drop });
    port.listen(
      (bytes) => open && session?.data(bytes),
      () => drop(notThere(path)),
    );
  }

  #lost(why: string): void {
    if (this.#closed) return;
    this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
    this.#options.down(why);
  }
}
