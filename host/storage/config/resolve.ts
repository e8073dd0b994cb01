import type { Language } from "../../present/i18n/languages.js";
import { type DeviceConfig, resolveDevices } from "./devices.js";
import { type MqttConfig, resolveMqtt } from "./mqtt.js";
import type { ConfigFile } from "./schema.js";
import { resolveTable, type TableConfig } from "./table.js";

export interface WebConfig {
  readonly enabled: boolean;
  readonly host: string;
  readonly port: number;
  /** Without one, the table makes its own. */
  readonly pin: string | undefined;
}

export interface Config extends DeviceConfig, TableConfig {
  readonly language: Language;
  readonly web: WebConfig;
  readonly mqtt: MqttConfig | null;
  readonly backup: { readonly keep: number; readonly quietSeconds: number };
  readonly voice: { readonly enabled: boolean };
}

/** Fills in the preset and the defaults. */
export function resolveConfig({
  language = "en",
  table: { name, ...table } = {},
  mqtt,
  web = {},
  voice = {},
  backup = {},
  ...file
}: ConfigFile): Config {
  const devices = resolveDevices(file);
  const { enabled = true, host = "127.0.0.1", port = 8089, pin } = web;
  return {
    language,
    ...devices,
    ...resolveTable(table, devices.reader.kind),
    web: { enabled, host, port, pin },
    mqtt: resolveMqtt(mqtt, name),
    backup: { keep: backup.keep ?? 7, quietSeconds: backup.quiet_seconds ?? 600 },
    voice: { enabled: voice.enabled ?? false },
  };
}
