import type { Translated } from "../../core/rules/translated.js";
import { textOf, translate } from "../../present/i18n/problem.js";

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

/** Finds a device's path, which can change when it is plugged in again. */
export interface PortFinder {
  /** Throws with the cause and the cure if the device is not there. */
  find(): string;
  /** The device that was found has shown that it is the right one. */
  proven(): void;
}

/** A port from when it opens until it is lost. */
export interface Connection {
  write(bytes: Uint8Array): void;
  /** Gives the port up, and starts opening it again. */
  drop(why: Translated): void;
}

/** Each connection gets a new session, so that half a frame is never joined to the next connection's bytes. */
export interface Session {
  data(bytes: Buffer): void;
  end(): void;
}

export interface LinkOptions {
  readonly port: PortFinder;
  readonly open: Opener;
  connected(connection: Connection): Session;
  /** Called when the port is lost and after each failed try, with the cause and the cure. */
  down(why: Translated): void;
}

/** Keeps a port open: whenever it fails or is lost, it is tried again. */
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
      (error: unknown) => this.#lost(textOf(error)),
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
    const drop = (why: Translated): void => {
      if (!open) return;
      void hangUp();
      this.#lost(why);
    };
    this.#hangUp = hangUp;
    session = this.#options.connected({ write: (bytes) => open && port.write(bytes), drop });
    port.listen(
      (bytes) => open && session?.data(bytes),
      () => drop(translate((says) => says.notThere(path))),
    );
  }

  #lost(why: Translated): void {
    if (this.#closed) return;
    this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
    this.#options.down(why);
  }
}
