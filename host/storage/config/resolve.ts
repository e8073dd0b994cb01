import { resolveKeys } from "../../core/config/key.js";
import { type CameraConfig, resolveCamera } from "./camera.js";
import { type DeviceConfig, resolveDevices } from "./devices.js";
import { CONFIG_KEYS, type ConfigFile, type KeyValues } from "./keys.js";
import { type MqttConfig, resolveMqtt } from "./mqtt.js";
import { resolveTable, type TableConfig } from "./table.js";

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
