import { codeOf, messageOf } from "../present/error-text.js";

/** Bad usage, config or input, with every problem found. The command exits with status 2. */
export class InputError extends Error {
  constructor(...problems: string[]) {
    super(problems.length === 1 ? problems[0] : `${problems.length} problems:\n  ${problems.join("\n  ")}`);
  }
}

/** A failure that the user can cure, as its message says. The command exits with status 1. */
export class Failure extends Error {}

/** A table has stopped, and not all that it was told is on disk. */
export class NotAllSaved extends Failure {}

const FILE_TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the name",
  ENOTDIR: "a part of that path is not a folder. Check the name",
  EISDIR: "it is a folder. Name a file in it",
  EACCES: "this user may not read it. Check its owner and permissions",
};

export function cannotRead(path: string, error: unknown): InputError {
  return new InputError(`Cannot read ${path}: ${FILE_TROUBLES[codeOf(error)] ?? messageOf(error)}.`);
}
