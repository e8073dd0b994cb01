import * as prompts from "@clack/prompts";
import { Failure } from "../../storage/errors.js";

async function answered<Value>(asking: Promise<Value | symbol>): Promise<Value> {
  const value = await asking;
  if (typeof value === "symbol") throw new Failure("Set-up was cancelled, and nothing was written.");
  return value;
}

export function confirm(message: string, initialValue = true): Promise<boolean> {
  return answered<boolean>(prompts.confirm({ message, initialValue }));
}

export function select<Value extends string>(
  message: string,
  labels: Readonly<Record<Value, string>>,
  initialValue?: Value,
): Promise<Value> {
  const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
  return answered<string>(prompts.select<string>({ message, options, initialValue })) as Promise<Value>;
}

export function askText(message: string, usual: string, pattern: RegExp, cure: string): Promise<string> {
  const validate = (text: string | undefined): string | undefined =>
    !text || pattern.test(text) ? undefined : cure;
  return answered<string>(prompts.text({ message, placeholder: usual, defaultValue: usual, validate }));
}

export const say: (text: string) => void = prompts.log.info;
export const warn: (text: string) => void = prompts.log.warn;
