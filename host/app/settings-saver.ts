import * as z from "zod";
import type { Translated } from "../core/rules/translated.js";
import { DATA_FAULT_CODES, type DataFault } from "../core/table/data-fault.js";
import { EMPTY_BOOK, type TagBook } from "../core/tags/tags.js";
import type { Send } from "../devices/readers/source.js";
import { translate } from "../present/i18n/problem.js";
import { hidePassword } from "../storage/config/config-text.js";
import { type ConfigChanges, saveKeys } from "../storage/config/edit.js";
import { type Kept, KeptFile } from "../storage/mending/kept-file.js";
import { storeBook } from "../storage/tags/tag-formats.js";
import { TAGS_FILE } from "../storage/tags/tag-store.js";

const FAULTS_FILE: Kept<{ faults: DataFault[] }> = {
  name: "faults.json",
  schema: z.object({
    faults: z.array(z.object({ code: z.enum(DATA_FAULT_CODES), detail: z.custom<Translated>().optional() })),
  }),
};

/** Keeps what the table has beside its journal: the tags, the house rules, and the faults that the dealer has not seen. */
export class SettingsSaver {
  readonly #tags: KeptFile<TagBook>;
  readonly #faults: KeptFile<{ faults: DataFault[] }>;
  readonly #configFile: string;
  readonly #send: Send;
  /** The latest write of the config. It gives null, or why it failed. */
  #configWrite: Promise<Translated | null> = Promise.resolve(null);
  readonly #writes = new Set<Promise<Translated | null>>();

  constructor(data: string, configFile: string, send: Send) {
    this.#tags = new KeptFile(
      data,
      TAGS_FILE,
      translate((_, { storage }) => storage.noTagsLeft),
    );
    this.#faults = new KeptFile(data, FAULTS_FILE);
    this.#configFile = configFile;
    this.#send = send;
  }

  /** What the files held at the start. */
  get found(): { book: TagBook; unseenFaults: readonly DataFault[]; newFaults: DataFault[] } {
    const { value: book = EMPTY_BOOK, report } = this.#tags;
    return {
      book,
      unseenFaults: this.#faults.value?.faults ?? [],
      newFaults: report ? [{ code: "tags-damaged", detail: report }] : [],
    };
  }

  saveTags(book: TagBook): void {
    this.#reportFailure(this.#tags.save(storeBook(book)).then(explainTagFailure));
  }

  /** A failure here is not reported, since the report would have to be saved too. */
  saveFaults(faults: readonly DataFault[]): void {
    void this.#faults.save({ faults });
  }

  /** Whether the writes that are under way all succeed. */
  async writesSucceed(): Promise<boolean> {
    return !(await Promise.all(this.#writes)).some(Boolean);
  }

  saveConfig(changes: ConfigChanges): void {
    const explain = (error: Error): Translated =>
      translate((says, { language }) => {
        const lines = Object.entries(changes).flatMap(([section, keys]) =>
          Object.entries(keys).map(([key, value]) =>
            value === null
              ? says.removeKey(`${section}.${key}`)
              : says.setKey(hidePassword(`${section}.${key} = ${JSON.stringify(value)}`)),
          ),
        );
        return says.configNotWritten(
          this.#configFile,
          says.cause(error),
          new Intl.ListFormat(language).format(lines),
        );
      });
    this.#configWrite = saveKeys(this.#configFile, changes).then((error) => error && explain(error));
    this.#reportFailure(this.#configWrite);
  }

  /** Resolves with null when all is on disk, or with why it is not. Tags that failed are tried again. */
  async saved(): Promise<string | null> {
    const why = explainTagFailure(await this.#tags.flush()) ?? (await this.#configWrite);
    await this.#faults.flush();
    return why?.en.replace(/\.$/, "") ?? null;
  }

  #reportFailure(write: Promise<Translated | null>): void {
    this.#writes.add(write);
    void write.then((detail) => {
      this.#writes.delete(write);
      if (detail) this.#send({ type: "data-fault", fault: { code: "not-saved", detail } });
    });
  }
}

function explainTagFailure(error: Error | null): Translated | null {
  return error && translate((says) => says.tagsNotWritten(says.cause(error)));
}
