import { z } from "zod";
import { MOST_DECKS } from "../dealing/moves.js";
import { LANGUAGES } from "../rules/card-names.js";
import { PANEL_KINDS, READER_KINDS } from "./kinds.js";
import { PARTS, type Part } from "./pins.js";

// Each key's error finishes the sentence "it must be ...".
function oneOf<const Values extends readonly [string, ...string[]]>(values: Values, note = "") {
  const error = values.map((value) => `"${value}"`).join(" or ") + note;
  const tidy = (value: unknown): unknown => (typeof value === "string" ? value.trim().toLowerCase() : value);
  return z.preprocess(tidy, z.enum(values, { error })).optional();
}

function whole(least: number, most: number, error = `a whole number from ${least} to ${most}`) {
  return z.int({ error }).min(least, { error }).max(most, { error });
}

function seconds(most: number) {
  const error = `a number of seconds from 0 to ${most}`;
  return z.number({ error }).min(0, { error }).max(most, { error }).optional();
}

function text(error: string) {
  return z.string({ error }).min(1, { error }).optional();
}

function section<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, { error: "a section of keys" }).optional();
}

const BURN = '"none", "first-card" or a count from 0 to 40';
const HEX = 'bytes in hex, such as "7E 00 08"';
const PIN = 'a pin from "D2" or "A0" up, or false to leave the part out';
const pin = z
  .union(
    [z.literal(false), whole(2, 127, PIN), z.string().regex(/^(d([2-9]|[1-9]\d)|a\d\d?)$/i, { error: PIN })],
    { error: PIN },
  )
  .optional();
const port = { path: text('a port such as "/dev/ttyUSB0"'), baud: whole(300, 4_000_000).optional() };

export const CONFIG_SCHEMA = z.strictObject({
  language: oneOf(LANGUAGES),
  table: section({
    preset: oneOf(["none", "home", "casino"]),
    game: oneOf(["punto-banco"], ", the one game that this version deals"),
    decks: whole(1, MOST_DECKS).optional(),
    burn: z.union([z.enum(["none", "first-card"]), whole(0, 40, BURN)], { error: BURN }).optional(),
    after_cut: oneOf(["one-more", "finish"]),
    hold_seconds: seconds(600),
    confirm: z.boolean({ error: "true or false" }).optional(),
    remind_seconds: seconds(3600),
    payout: oneOf(["commission", "super-6", "ez"]),
    tie_pays: whole(8, 9, "8 or 9").optional(),
  }),
  reader: section({
    kind: oneOf(READER_KINDS),
    ...port,
    setup: z
      .string({ error: HEX })
      .regex(/^( *[\da-f]{2})* *$/i, { error: HEX })
      .optional(),
  }),
  panel: section({
    kind: oneOf(PANEL_KINDS),
    ...port,
    lcd: oneOf(["20x4", "16x2", "none"]),
    lcd_address: whole(0x08, 0x77, "an I2C address such as 0x27 or 0x3F").optional(),
    pins: section(Object.fromEntries(PARTS.map((part) => [part, pin])) as Record<Part, typeof pin>),
  }),
  virtual: section({ pace_seconds: seconds(60) }),
  web: section({ host: text("a host name or address"), port: whole(0, 65535).optional() }),
});

export type ConfigFile = z.infer<typeof CONFIG_SCHEMA>;

/** Every key and section, dotted. */
export function knownKeys(schema: z.ZodObject = CONFIG_SCHEMA): string[] {
  return Object.entries(schema.shape).flatMap(([key, value]) => {
    const inner = value instanceof z.ZodOptional ? value.unwrap() : value;
    return [key, ...(inner instanceof z.ZodObject ? knownKeys(inner).map((child) => `${key}.${child}`) : [])];
  });
}
