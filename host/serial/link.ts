import { isatty } from "node:tty";
import { SerialPort } from "serialport";
import { explainPortError } from "./port-trouble.js";

const RETRY_MS = 250;
const LIVENESS_MS = 500;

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
  readonly path: string;
  readonly baud: number;
  connected(connection: Connection): Session;
  /** Called when the port is lost and after each failed try, with the cause and the cure. */
  down(why: string): void;
}

/** A serial port that is opened again for ever. */
export class SerialLink {
  readonly #options: LinkOptions;
  #retry: NodeJS.Timeout | undefined;
  #hangUp: (() => Promise<void>) | undefined;
  #closed = false;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#open();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#hangUp?.();
  }

  #open(): void {
    const { path, baud } = this.#options;
    const port = new SerialPort({ path, baudRate: baud, highWaterMark: 4096 }, (error) => {
      if (error) this.#lost(explainPortError(path, error.message));
      else if (this.#closed) port.close(() => {});
      else this.#serve(port);
    });
  }

  #serve(port: SerialPort): void {
    let session: Session | undefined;
    let open = true;
    const hangUp = async (): Promise<void> => {
      open = false;
      this.#hangUp = undefined;
      clearInterval(liveness);
      session?.end();
      await new Promise((resolve) => port.close(resolve));
    };
    const drop = (why: string): void => {
      if (!open) return;
      void hangUp();
      this.#lost(why);
    };
    const unplugged = (): void => drop(`${port.path} was unplugged. Plug it in again.`);

    // A port that hangs up in mid-read sends no `close` and spins a core, but it is no longer a terminal.
    const liveness = setInterval(() => isatty(port.port?.fd ?? -1) || unplugged(), LIVENESS_MS);
    port.on("close", unplugged).on("error", unplugged);
    port.on("data", (bytes: Buffer) => open && session?.data(bytes));
    this.#hangUp = hangUp;
    session = this.#options.connected({ write: (bytes) => open && port.write(bytes), drop });
  }

  #lost(why: string): void {
    if (this.#closed) return;
    this.#retry = setTimeout(() => this.#open(), RETRY_MS);
    this.#options.down(why);
  }
}
