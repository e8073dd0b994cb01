import { resolveKeys } from "../../core/config/key.js";
import type { CameraConfig } from "./camera.js";
import { resolveCamera } from "./camera.js";
import type { DeviceConfig } from "./devices.js";
import { resolveDevices } from "./devices.js";
import type { ConfigFile, KeyValues } from "./keys.js";
import { CONFIG_KEYS } from "./keys.js";
import type { MqttConfig } from "./mqtt.js";
import { resolveMqtt } from "./mqtt.js";
import type { TableConfig } from "./table.js";
import { resolveTable } from "./table.js";

export interface Config
  extends Omit<KeyValues, "table" | "reader" | "panel" | "mqtt" | "camera">,
    DeviceConfig,
    TableConfig {
  /** Undefined unless `table.name` is set. */
  readonly name: string | undefined;
  readonly mqtt: MqttConfig | null;
  readonly camera: CameraConfig | null;
}

/** Fills in the preset and the defaults. */
export function resolveConfig(file: ConfigFile): Config {
  const { table, mqtt, ...values } = resolveKeys(CONFIG_KEYS, file);
  const { name: _, ...rules } = file.table ?? {};
  return {
    ...values,
    ...resolveDevices(file),
    ...resolveTable(rules, values.reader.kind),
    name: table.name,
    camera: resolveCamera(file),
    mqtt: resolveMqtt(mqtt, table.name),
  };
}
