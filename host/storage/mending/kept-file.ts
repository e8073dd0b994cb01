import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Translated } from "../../core/rules/translated.js";
import { codeOf, messageOf } from "../../present/error-text.js";
import { translate } from "../../present/i18n/problem.js";
import { backupFolder, backupsIn } from "../backups/holding.js";
import { Failure } from "../errors.js";
import { DurableFile, unusedName } from "../files/durable-file.js";
import { seal, unseal } from "../files/sealed.js";
import { journalPath } from "../journal/files.js";

/** A small JSON file of the data folder. It has a checksum, and a spare copy beside it. */
export interface Kept<Value> {
  readonly name: `${string}.json`;
  readonly schema: z.ZodType<Value>;
  /** The newest format that this Sabot reads, if the file states its own. */
  readonly format?: number;
  readonly mode?: number;
  /** To delete the file is the way to get a new one. */
  readonly mayBeDeleted?: boolean;
}

export interface Found<Value> {
  readonly value: Value | undefined;
  /** The good copy's text, with a checksum. */
  readonly text: string | undefined;
  /** Whether the file itself is damaged, or gone though it was there once. */
  readonly isDamaged: boolean;
  /** The backup that the value is from, if it is. */
  readonly backup?: string;
}

export function sparePath(folder: string, name: string): string {
  return join(folder, name.replace(/json$/, "spare.json"));
}

function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return undefined;
    if (codeOf(error) === "EIO") return "";
    throw new Failure(`Cannot read ${path}: ${messageOf(error)}. Check its owner and permissions.`);
  }
}

/** The value of the file, or else of its spare, or else of the best backup. It writes nothing, so it is safe beside a running table. */
export function readKept<Value>(
  folder: string,
  { name, schema, format, mayBeDeleted }: Kept<Value>,
): Found<Value> {
  const path = join(folder, name);
  const [own, spare] = [path, sparePath(folder, name)].map(readIfThere);
  const good = (text: string | null | undefined): Pick<Found<Value>, "value" | "text"> | undefined => {
    const fields = unseal(text ?? "");
    const { data } = schema.safeParse(fields);
    return fields && data !== undefined ? { value: data, text: seal(fields) } : undefined;
  };
  const fromOwn = good(own);
  if (fromOwn) return { ...fromOwn, isDamaged: false };
  if (format && z.object({ format: z.number().gt(format) }).safeParse(unseal(own ?? "")).success)
    throw new Failure(`${path} was written by a newer Sabot and is left untouched. Upgrade Sabot.`);

  const nothing = { value: undefined, text: undefined, isDamaged: (own ?? spare) !== undefined };
  if (own === undefined && spare !== undefined && mayBeDeleted) return nothing;
  const fromSpare = good(spare);
  if (fromSpare) return { ...fromSpare, isDamaged: true };
  // A table that has its journal, and no trace of this file, never had the file.
  if (!nothing.isDamaged && existsSync(journalPath(folder, false))) return nothing;
  for (const { path: backup, files } of backupsIn(backupFolder(folder))) {
    const fromBackup = good(files[name]);
    if (fromBackup) return { ...fromBackup, isDamaged: true, backup };
  }
  return nothing;
}

/** Such a file, for the one process that holds the data folder's lock. It mends the file as it opens it. */
export class KeptFile<Value> {
  readonly value: Value | undefined;
  /** What became of a damaged file. */
  readonly report: Translated | undefined;
  readonly #copies: readonly DurableFile[];

  /** `ifLost` is the sentence for a file of which no good copy is left. */
  constructor(folder: string, kept: Kept<Value>, ifLost?: Translated) {
    const paths = [sparePath(folder, kept.name), join(folder, kept.name)] as const;
    const { value, text, isDamaged, backup } = readKept(folder, kept);
    this.value = value;
    this.#copies = paths.map((path) => new DurableFile(path, kept.mode));
    if (isDamaged) {
      const [spare, own] = paths;
      const aside = existsSync(own)
        ? unusedName((number) => own.replace(/json$/, `damaged-${number}.json`))
        : undefined;
      if (aside) renameSync(own, aside);
      if (!text) rmSync(spare, { force: true });
      this.report = translate((_, { storage, language }) => {
        const found = backup ? storage.fromBackup(backup) : storage.fromSpare;
        return [text ? found : ifLost?.[language], aside && storage.keptAs(aside)].filter(Boolean).join(" ");
      });
    }
    if (text && paths.some((path) => readIfThere(path) !== text))
      void this.#onEachCopy((copy) => copy.save(text));
  }

  /** Resolves with null when the fields are on disk, or with why they are not. */
  save(fields: object): Promise<Error | null> {
    const text = seal(fields);
    return this.#onEachCopy((copy) => copy.save(text));
  }

  /** The same for the last save, which is tried again if it failed. */
  flush(): Promise<Error | null> {
    return this.#onEachCopy((copy) => copy.flush());
  }

  async #onEachCopy(write: (copy: DurableFile) => Promise<Error | null>): Promise<Error | null> {
    return (await Promise.all(this.#copies.map(write))).findLast(Boolean) ?? null;
  }
}
