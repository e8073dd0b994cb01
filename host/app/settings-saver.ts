import type { Translated } from "../core/rules/translated.js";
import type { TableKeys } from "../core/table/inputs.js";
import type { TagBook } from "../core/tags/tags.js";
import type { Send } from "../devices/readers/source.js";
import { translate } from "../present/i18n/problem.js";
import { saveTableKeys } from "../storage/config/edit.js";
import type { TagStore } from "../storage/tags/tag-store.js";

/** Saves what the dealer changes at the table: its tags, and its house rules. */
export class SettingsSaver {
  readonly #store: TagStore;
  readonly #configFile: string;
  readonly #send: Send;
  /** The latest write of the config. It gives null, or why it failed. */
  #configWrite: Promise<Translated | null> = Promise.resolve(null);

  constructor(store: TagStore, configFile: string, send: Send) {
    this.#store = store;
    this.#configFile = configFile;
    this.#send = send;
  }

  saveTags(book: TagBook): void {
    this.#reportFailure(this.#store.save(book).then(explainTagFailure));
  }

  saveConfig(keys: TableKeys): void {
    const explain = (error: Error): Translated =>
      translate((says, { language }) => {
        const lines = Object.entries(keys).map(([key, value]) =>
          value === null
            ? says.removeKey(`table.${key}`)
            : says.setKey(`table.${key} = ${JSON.stringify(value)}`),
        );
        return says.configNotWritten(
          this.#configFile,
          says.cause(error),
          new Intl.ListFormat(language).format(lines),
        );
      });
    this.#configWrite = this.#configWrite
      .then(() => saveTableKeys(this.#configFile, keys))
      .then((error) => error && explain(error));
    this.#reportFailure(this.#configWrite);
  }

  /** Resolves with null when all is on disk, or with why it is not. Tags that failed are tried again. */
  async saved(): Promise<string | null> {
    const why = explainTagFailure(await this.#store.flush()) ?? (await this.#configWrite);
    return why?.en.replace(/\.$/, "") ?? null;
  }

  #reportFailure(write: Promise<Translated | null>): void {
    void write.then((why) => why && this.#send({ type: "not-saved", detail: why }));
  }
}

function explainTagFailure(error: Error | null): Translated | null {
  return error && translate((says) => says.tagsNotWritten(says.cause(error)));
}
