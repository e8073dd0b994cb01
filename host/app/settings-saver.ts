import type { Output } from "../core/table/output.js";
import type { TableEvent } from "../core/table/state.js";
import type { View } from "../core/table/view.js";
import type { Send } from "../devices/readers/source.js";
import { saveTableKeys } from "../storage/config/edit.js";
import type { TagStore } from "../storage/tags/tag-store.js";

/** Saves what the dealer changes at the table: its tags, and its house rules. */
export class Keeping implements Output {
  readonly #store: TagStore;
  readonly #configFile: string;
  readonly #send: Send;
  #keys: Promise<string | null> = Promise.resolve(null);

  constructor(store: TagStore, configFile: string, send: Send) {
    this.#store = store;
    this.#configFile = configFile;
    this.#send = send;
  }

  show(_view: View, events: readonly TableEvent[]): void {
    for (const event of events) {
      if (event.type === "book") this.#report(this.#store.save(event.book).then(aboutTags));
      if (event.type !== "keys") continue;
      const settings = Object.entries(event.keys).map(
        ([key, value]) => `table.${key} = ${JSON.stringify(value)}`,
      );
      this.#keys = this.#keys
        .then(() => saveTableKeys(this.#configFile, event.keys))
        .then(
          (why) =>
            why && `${this.#configFile} is unchanged: ${why}. Set ${settings.join(", ")} there by hand`,
        );
      this.#report(this.#keys);
    }
  }

  /** Resolves with null when all is on disk, or with why it is not. Tags that failed are tried again. */
  async saved(): Promise<string | null> {
    return aboutTags(await this.#store.flush()) ?? this.#keys;
  }

  #report(saving: Promise<string | null>): void {
    void saving.then((why) => why && this.#send({ type: "not-saved", detail: `${why}.` }));
  }
}

function aboutTags(failure: string | null): string | null {
  return failure && `The tags could not be written: ${failure}. Check the data folder and its disk`;
}
