import { hostname } from "node:os";
import * as z from "zod";
import { section, text } from "./keys.js";

const NAME = "up to 64 letters, digits, spaces or signs, but not / + or #";
const URL_FORM =
  'an address such as "mqtt://pi.local:1883" or "mqtts://pi.local:8883". The login goes in mqtt.username and mqtt.password';

/** A name is one level of a topic, where / + and # have meanings of their own. */
export function isTableName(name: string): boolean {
  return /^[^/+#\p{C}\p{Zl}\p{Zp}]{1,64}$/u.test(name) && name === name.trim();
}

export const TABLE_NAME = z
  .union([z.string(), z.int()], { error: NAME })
  .transform((name) => String(name).trim().normalize("NFC"))
  .refine(isTableName, { error: NAME })
  .optional();

function isBrokerUrl(url: string): boolean {
  return /^mqtts?:\/\/[^\s/@?#]+\/?$/i.test(url) && URL.canParse(url);
}

export const MQTT_KEYS = section({
  url: z.string({ error: URL_FORM }).trim().refine(isBrokerUrl, { error: URL_FORM }).optional(),
  username: text("text in quotes"),
  password: text("text in quotes"),
  ca: text("the path of a certificate file"),
});

type MqttKeys = z.infer<typeof MQTT_KEYS>;

export interface MqttConfig {
  readonly url: string;
  readonly username: string | undefined;
  readonly password: string | undefined;
  /** A file with the certificate to trust, for a broker whose own is home-made. */
  readonly ca: string | undefined;
  /** This table's name among the others. */
  readonly tableName: string;
}

/** Null for a table that has no broker. */
export function resolveMqtt(keys: MqttKeys = {}, tableName: string = hostname()): MqttConfig | null {
  const { url, username, password, ca } = keys;
  return url === undefined ? null : { url: new URL(url).href, username, password, ca, tableName };
}

export function mqttConflicts({ url, username, password, ca }: MqttKeys = {}): string[] {
  if (url === undefined) return [];
  const conflicts: string[] = [];
  if (password !== undefined && username === undefined)
    conflicts.push("mqtt.password is set, but mqtt.username is not. Set both.");
  if (ca !== undefined && new URL(url).protocol !== "mqtts:")
    conflicts.push(
      "mqtt.ca is set, but mqtt.url is not encrypted. Begin it with mqtts://, or remove mqtt.ca.",
    );
  return conflicts;
}
