import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Translated } from "../../core/rules/translated.js";
import { EMPTY_BOOK, type TagBook } from "../../core/tags/tags.js";
import { messageOf } from "../../present/error-text.js";
import { translate } from "../../present/i18n/problem.js";
import { Failure } from "../errors.js";
import { DurableFile } from "../files/durable-file.js";
import { parseJson } from "../files/json.js";
import { STORED_BOOK, storeBook, TAGS_FORMAT } from "./tag-formats.js";

function tagsPath(folder: string): string {
  return join(folder, "tags.json");
}

class DamagedTags extends Failure {}

/** The table's tags. The file is replaced whole, so this is safe beside a running table. */
export function readTags(folder: string): TagBook {
  const path = tagsPath(folder);
  if (!existsSync(path)) return EMPTY_BOOK;
  let stored: unknown;
  try {
    stored = parseJson(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${messageOf(error)}. Check its owner and permissions.`);
  }
  if (z.object({ format: z.number().gt(TAGS_FORMAT) }).safeParse(stored).success) {
    throw new Failure(`${path} was written by a newer Sabot and is left untouched. Upgrade Sabot.`);
  }
  const { data } = STORED_BOOK.safeParse(stored);
  if (!data)
    throw new DamagedTags(
      `${path} is damaged. Go back to a backup with sabot restore. Or, if you have exported the tags, run sabot tags import FILE --replace.`,
    );
  return data;
}

/** The tags, for the one process that holds the data folder's lock. */
export class TagStore {
  readonly book: TagBook = EMPTY_BOOK;
  /** If the file was damaged: a sentence that says where it was moved to. */
  readonly damage: Translated | null = null;
  readonly #file: DurableFile;

  constructor(folder: string) {
    this.#file = new DurableFile(tagsPath(folder));
    try {
      this.book = readTags(folder);
    } catch (error) {
      if (!(error instanceof DamagedTags)) throw error;
      let number = 1;
      const aside = (): string => join(folder, `tags.damaged-${number}.json`);
      while (existsSync(aside())) number++;
      const kept = aside();
      renameSync(tagsPath(folder), kept);
      this.damage = translate((says) => says.keptAs(kept));
    }
  }

  /** Each resolves with null when the tags are on disk, or with why they are not. */
  save(book: TagBook): Promise<Error | null> {
    return this.#file.save(`${JSON.stringify(storeBook(book))}\n`);
  }

  flush(): Promise<Error | null> {
    return this.#file.flush();
  }
}
