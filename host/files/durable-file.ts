import { open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf } from "./errors.js";

/** A small file that is replaced whole, off the main thread, so that a power cut leaves the old or the new. */
export class DurableFile {
  readonly #path: string;
  readonly #mode: number;
  #unsaved: string | undefined;
  #queue: Promise<string | null> = Promise.resolve(null);

  constructor(path: string, mode = 0o666) {
    this.#mode = mode;
    this.#path = path;
  }

  /** Resolves with null when this text or a later one is on disk, or with why it is not. */
  save(text: string): Promise<string | null> {
    this.#unsaved = text;
    return this.flush();
  }

  /** The same for the last text given, which is tried again if it failed. */
  flush(): Promise<string | null> {
    this.#queue = this.#queue.then(() => this.#write().then(() => null, messageOf));
    return this.#queue;
  }

  async #write(): Promise<void> {
    const text = this.#unsaved;
    if (text === undefined) return;
    const draft = `${this.#path}.new`;
    await synced(draft, text, this.#mode);
    await rename(draft, this.#path);
    await synced(dirname(this.#path));
    if (this.#unsaved === text) this.#unsaved = undefined;
  }
}

async function synced(path: string, text?: string, mode?: number): Promise<void> {
  const file = await open(path, text === undefined ? "r" : "w", mode);
  try {
    if (text !== undefined) await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}
