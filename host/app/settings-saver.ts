import type { TableKeys } from "../core/table/inputs.js";
import type { TagBook } from "../core/tags/tags.js";
import type { Send } from "../devices/readers/source.js";
import { saveTableKeys } from "../storage/config/edit.js";
import type { TagStore } from "../storage/tags/tag-store.js";

/** Saves what the dealer changes at the table: its tags, and its house rules. */
export class SettingsSaver {
  readonly #store: TagStore;
  readonly #configFile: string;
  readonly #send: Send;
  /** The latest write of the config. It gives null, or why it failed. */
  #configWrite: Promise<string | null> = Promise.resolve(null);

  constructor(store: TagStore, configFile: string, send: Send) {
    this.#store = store;
    this.#configFile = configFile;
    this.#send = send;
  }

  saveTags(book: TagBook): void {
    this.#reportFailure(this.#store.save(book).then(explainTagFailure));
  }

  saveConfig(keys: TableKeys): void {
    const lines = Object.entries(keys).map(([key, value]) =>
      value === null ? `remove table.${key}` : `set table.${key} = ${JSON.stringify(value)}`,
    );
    this.#configWrite = this.#configWrite
      .then(() => saveTableKeys(this.#configFile, keys))
      .then(
        (why) =>
          why && `${this.#configFile} is unchanged: ${why}. Edit the file yourself: ${lines.join(" and ")}`,
      );
    this.#reportFailure(this.#configWrite);
  }

  /** Resolves with null when all is on disk, or with why it is not. Tags that failed are tried again. */
  async saved(): Promise<string | null> {
    return explainTagFailure(await this.#store.flush()) ?? this.#configWrite;
  }

  #reportFailure(write: Promise<string | null>): void {
    void write.then((why) => why && this.#send({ type: "not-saved", detail: `${why}.` }));
  }
}

function explainTagFailure(failure: string | null): string | null {
  return failure && `The tags could not be written: ${failure}. Check the data folder and its disk`;
}
