import * as z from "zod";

// Each key's error finishes the sentence "it must be ...".
export function oneOf<const Values extends readonly [string, ...string[]]>(values: Values, note = "") {
  const error = values.map((value) => `"${value}"`).join(" or ") + note;
  const tidy = (value: unknown): unknown => (typeof value === "string" ? value.trim().toLowerCase() : value);
  return z.preprocess(tidy, z.enum(values, { error })).optional();
}

export function whole(least: number, most: number, error = `a whole number from ${least} to ${most}`) {
  return z.int({ error }).min(least, { error }).max(most, { error });
}

export function seconds(most: number) {
  const error = `a number of seconds from 0 to ${most}`;
  return z.number({ error }).min(0, { error }).max(most, { error }).optional();
}

export function text(error: string) {
  return z.string({ error }).min(1, { error }).optional();
}

export function section<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, { error: "a section of keys" }).optional();
}

export function flag() {
  return z.boolean({ error: "true or false" }).optional();
}
