import { hostname } from "node:os";
import type { ConfigFile, KeyValues } from "./keys.js";

export type MqttConfig = KeyValues["mqtt"] & {
  readonly url: string;
  /** This table's name among the others. */
  readonly tableName: string;
};

/** Null for a table that has no broker. */
export function resolveMqtt(keys: KeyValues["mqtt"], tableName: string = hostname()): MqttConfig | null {
  return keys.url === undefined ? null : { ...keys, url: new URL(keys.url).href, tableName };
}

export function mqttConflicts({ url, username, password, ca }: ConfigFile["mqtt"] = {}): string[] {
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
