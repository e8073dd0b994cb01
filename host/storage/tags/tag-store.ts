import { join } from "node:path";
import { EMPTY_BOOK, type TagBook } from "../../core/tags/tags.js";
import { Failure } from "../errors.js";
import { type Kept, readKept } from "../mending/kept-file.js";
import { STORED_BOOK, TAGS_FORMAT } from "./tag-formats.js";

export const TAGS_FILE: Kept<TagBook> = { name: "tags.json", schema: STORED_BOOK, format: TAGS_FORMAT };

/** The table's tags, from a good copy if the file is damaged. */
export function readTags(folder: string): TagBook {
  const { value, isDamaged } = readKept(folder, TAGS_FILE);
  if (value || !isDamaged) return value ?? EMPTY_BOOK;
  throw new Failure(
    `${join(folder, TAGS_FILE.name)} is damaged, and there is no good copy. Run sabot tags import FILE --replace if you have exported the tags, or enrol them again.`,
  );
}
