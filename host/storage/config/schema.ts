import * as z from "zod";
import { LANGUAGES } from "../../present/i18n/languages.js";
import { DEVICE_KEYS } from "./devices.js";
import { flag, oneOf, seconds, section, text, whole } from "./keys.js";
import { MQTT_KEYS, TABLE_NAME } from "./mqtt.js";
import { TABLE_KEYS } from "./table.js";

const PIN = '4 to 8 digits in quotes, such as "204816"';

export const CONFIG_SCHEMA = z.strictObject({
  language: oneOf(LANGUAGES),
  table: TABLE_KEYS.extend({ name: TABLE_NAME }).optional(),
  ...DEVICE_KEYS,
  mqtt: MQTT_KEYS,
  backup: section({ keep: whole(0, 365).optional(), quiet_seconds: seconds(86_400) }),
  voice: section({ enabled: flag() }),
  web: section({
    enabled: flag(),
    host: text("a host name or address"),
    port: whole(0, 65535).optional(),
    pin: z
      .union(
        [z.string().regex(/^\d{4,8}$/, { error: PIN }), whole(1000, 99_999_999, PIN).transform(String)],
        { error: PIN },
      )
      .optional(),
  }),
});

export type ConfigFile = z.infer<typeof CONFIG_SCHEMA>;

/** Every key and section, dotted. */
export function knownKeys(schema: z.ZodObject = CONFIG_SCHEMA): string[] {
  return Object.entries(schema.shape).flatMap(([key, value]) => {
    const inner = value instanceof z.ZodOptional ? value.unwrap() : value;
    return [key, ...(inner instanceof z.ZodObject ? knownKeys(inner).map((child) => `${key}.${child}`) : [])];
  });
}
