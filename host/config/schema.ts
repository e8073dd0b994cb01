import { z } from "zod";
import { MOST_DECKS } from "../dealing/moves.js";
import { LANGUAGES } from "../rules/card-names.js";
import { DEVICE_KEYS } from "./devices.js";
import { oneOf, seconds, section, text, whole } from "./keys.js";

const BURN = '"none", "first-card" or a count from 0 to 40';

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
  ...DEVICE_KEYS,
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
