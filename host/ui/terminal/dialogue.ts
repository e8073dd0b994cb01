import * as prompts from "@clack/prompts";
import { PHRASES } from "../../present/i18n/languages.js";
import { Failure } from "../../storage/errors.js";
import type { Dialogue } from "../dialogue.js";
import { note } from "./stdout.js";

async function answered<Value>(asking: Promise<Value | symbol>): Promise<Value> {
  const value = await asking;
  if (typeof value === "symbol") throw new Failure("Set-up was cancelled, and nothing was written.");
  return value;
}

export const TERMINAL_DIALOGUE: Dialogue = {
  words: PHRASES.en.setup,
  language: "en",
  confirm: (message, initialValue = true) => answered<boolean>(prompts.confirm({ message, initialValue })),
  select: <Value extends string>(
    message: string,
    labels: Readonly<Record<Value, string>>,
    initialValue?: Value,
  ) => {
    const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
    return answered<string>(prompts.select<string>({ message, options, initialValue })) as Promise<Value>;
  },
  askText: (message, usual, pattern, cure) => {
    const validate = (text: string | undefined): string | undefined =>
      !text || pattern.test(text) ? undefined : cure;
    return answered<string>(prompts.text({ message, placeholder: usual, defaultValue: usual, validate }));
  },
  say: prompts.log.info,
  warn: prompts.log.warn,
};

/** For `--yes`: it reports on standard error, and never tries anything a second time. */
export const UNATTENDED_DIALOGUE: Dialogue = {
  ...TERMINAL_DIALOGUE,
  confirm: async () => false,
  say: note,
  warn: note,
};
