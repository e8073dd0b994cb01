import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { copyFile, open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf } from "../../present/error-text.js";
import { Failure } from "../errors.js";

/** A small file that is replaced whole, off the main thread, so that a power cut leaves the old or the new. */
export class DurableFile {
  readonly #path: string;
  readonly #mode: number;
  #unsaved: string | undefined;
  #queue: Promise<Error | null> = Promise.resolve(null);

  constructor(path: string, mode = 0o666) {
    this.#mode = mode;
    this.#path = path;
  }

  /** Resolves with null when this text or a later one is on disk, or with why it is not. */
  save(text: string): Promise<Error | null> {
    this.#unsaved = text;
    return this.flush();
  }

  /** The same for the last text given, which is tried again if it failed. */
  flush(): Promise<Error | null> {
    const written = this.#queue.then(() => this.#write());
    this.#queue = written.then(() => null).catch((error: Error) => error);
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

/**
 * Writes a file that only its owner can read, and its group if that could read the old one.
 * Gives the path under which a different one was kept, if there was one.
 */
export async function replaceKeeping(path: string, text: string): Promise<string[]> {
  const kept: string[] = [];
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path) && readFileSync(path, "utf8") !== text) {
      const name = unusedName((number) => `${path}.replaced-${number}`);
      await copyFile(path, name);
      kept.push(name);
    }
    const file = existsSync(path)
      ? new DurableFile(realpathSync(path), statSync(path).mode & 0o640)
      : new DurableFile(path, 0o600);
    const failure = await file.save(text);
    if (failure) throw failure;
    return kept;
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${messageOf(error)}. Check its folder's owner and free space.`);
  }
}

/** The first of the numbered names that no file has, with any of these endings. */
export function unusedName(numbered: (number: number) => string, endings = [""]): string {
  let number = 1;
  while (endings.some((ending) => existsSync(numbered(number) + ending))) number++;
  return numbered(number);
}
