import type { GameName } from "../rules/game.js";
import { CHIP, isAmount, parseChips } from "../wagers/chips.js";

/** What a key takes. The Rules tab and the error messages both follow from it. */
export type Takes =
  | { readonly kind: "flag" | "chips" | "chips-or-zero" | "burn" | "cases" }
  | { readonly kind: "choice"; readonly choices: readonly (string | number)[] }
  | { readonly kind: "whole" | "seconds" | "percent"; readonly least: number; readonly most: number }
  /** For a key that only the config file has. The words finish the sentence "it must be ...". */
  | { readonly kind: "other"; readonly words: string };

/** One key of the config. */
export interface Key<Value = unknown, Usual = unknown> {
  readonly takes: Takes;
  readonly usual: Usual;
  /** The games in which another value is usual. */
  readonly usualIn?: { readonly [game in GameName]?: unknown };
  /** The games in which the dealer's Rules tab shows it. */
  readonly tab?: readonly GameName[];
  /** The value, tidied. Undefined if the key does not take it. */
  read(value: unknown): Value | undefined;
}

export interface Section {
  readonly [name: string]: Key | Section;
}

export function isKey(entry: Key | Section): entry is Key {
  return "takes" in entry;
}

/** The keys that are set, as the config file has them. */
export type Given<Keys> = {
  [Name in keyof Keys]?: Keys[Name] extends Key<infer Value> ? Value : Given<Keys[Name]>;
};

type CamelCase<Name> = Name extends `${infer First}_${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name & string;

/** Every key's value as the program uses it: under a name such as `minBet`, and with chips in hundredths. */
export type Resolved<Keys> = {
  readonly [Name in keyof Keys as CamelCase<Name>]: Keys[Name] extends Key<infer Value, infer Usual>
    ? Value | Usual
    : Resolved<Keys[Name]>;
};

function camelCase(name: string): string {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function isInChips({ takes }: Key): boolean {
  return takes.kind === "chips" || takes.kind === "chips-or-zero";
}

export function resolveKeys<Keys extends Section>(
  keys: Keys,
  given: Given<Keys> = {},
  game: GameName = "punto-banco",
): Resolved<Keys> {
  const entries = Object.entries(keys).map(([name, entry]) => {
    if (!isKey(entry)) return [camelCase(name), resolveKeys(entry, given[name] as Given<Section>)];
    const value = given[name] ?? entry.usualIn?.[game] ?? entry.usual;
    return [camelCase(name), isInChips(entry) ? Math.round(Number(value) * CHIP) : value];
  });
  return Object.fromEntries(entries);
}

/** The keys that give these values. */
export function keysGiving<Keys extends Record<string, Key>>(
  keys: Keys,
  values: Resolved<Keys>,
): Required<Given<Keys>> {
  const entries = Object.entries(keys).map(([name, key]) => {
    const value = values[camelCase(name) as keyof typeof values];
    return [name, isInChips(key) ? Number(value) / CHIP : value];
  });
  return Object.fromEntries(entries);
}

type Declared<Value, Usual> = Key<Value, undefined extends Usual ? undefined : Value>;

export function key<Value, Usual extends Value | undefined = undefined>(
  takes: Takes | string,
  read: (value: unknown) => Value | undefined,
  usual?: Usual,
): Declared<Value, Usual> {
  return {
    takes: typeof takes === "string" ? { kind: "other", words: takes } : takes,
    read,
    usual,
  } as Declared<Value, Usual>;
}

export function flag(usual: boolean): Key<boolean, boolean> {
  return key({ kind: "flag" }, (value) => (typeof value === "boolean" ? value : undefined), usual);
}

export function choice<const Value extends string | number, Usual extends Value | undefined = undefined>(
  choices: readonly Value[],
  usual?: Usual,
): Declared<Value, Usual> & { readonly choices: readonly Value[] } {
  const tidy = (value: unknown): unknown => (typeof value === "string" ? value.trim().toLowerCase() : value);
  const read = (value: unknown): Value | undefined => choices.find((each) => each === tidy(value));
  return { ...key<Value, Usual>({ kind: "choice", choices }, read, usual), choices };
}

function numberThat(fits: (value: number) => boolean): Key<number>["read"] {
  return (value) => (typeof value === "number" && fits(value) ? value : undefined);
}

export function number<Usual extends number | undefined = undefined>(
  kind: "whole" | "seconds" | "percent",
  least: number,
  most: number,
  usual?: Usual,
): Declared<number, Usual> {
  const fits = (value: number): boolean =>
    value >= least && value <= most && (kind !== "whole" || Number.isInteger(value));
  return key({ kind, least, most }, numberThat(fits), usual);
}

/** With a usual value of 0, that stands for no amount. */
export function chips(usual: number): Key<number, number> {
  const fits = (value: number): boolean =>
    isAmount(parseChips(String(value)) ?? 0) || (value === 0 && usual === 0);
  return key({ kind: usual === 0 ? "chips-or-zero" : "chips" }, numberThat(fits), usual);
}

export function text<Usual extends string | undefined = undefined>(
  words: string,
  usual?: Usual,
  pattern = /./s,
): Declared<string, Usual> {
  return key(words, (value) => (typeof value === "string" && pattern.test(value) ? value : undefined), usual);
}
