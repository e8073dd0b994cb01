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

export interface LinkOptions<Own extends Session = Session> {
  readonly port: PortFinder;
  readonly open: Opener;
  connected(connection: Connection): Own;
  /** Called when the port is lost and after each failed try, with the cause and the cure. */
  down(why: Translated): void;
}

/** Whenever the port fails or is lost, it is tried again. Gives the function that closes it for good. */
export function keepOpen({ port: finder, open, connected, down }: LinkOptions): () => Promise<void> {
  let retry = setTimeout(connect, 0);
  let hangUp: (() => Promise<void>) | undefined;
  let isClosed = false;

  function connect(): void {
    findAndOpen().then(
      ([path, port]) => (isClosed ? port.close() : serve(path, port)),
      (error: unknown) => retryLater(textOf(error)),
    );
  }

  async function findAndOpen(): Promise<[string, Port]> {
    const path = finder.find();
    return [path, await open(path)];
  }

  function serve(path: string, port: Port): void {
    let session: Session | undefined;
    let isOpen = true;
    const drop = (why: Translated): void => {
      if (!isOpen) return;
      void hangUp?.();
      retryLater(why);
    };
    hangUp = () => {
      isOpen = false;
      hangUp = undefined;
      session?.end();
      return port.close();
    };
    session = connected({ write: (bytes) => isOpen && port.write(bytes), drop });
    port.listen(
      (bytes) => isOpen && session?.data(bytes),
      () => drop(translate((says) => says.notThere(path))),
    );
  }

  function retryLater(why: Translated): void {
    if (isClosed) return;
    retry = setTimeout(connect, RETRY_MS);
    down(why);
  }

  return async () => {
    isClosed = true;
    clearTimeout(retry);
    await hangUp?.();
  };
}
