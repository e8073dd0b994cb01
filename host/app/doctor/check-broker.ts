import type { MqttConfig } from "../../storage/config/mqtt.js";
import type { Finding } from "./finding.js";

export async function checkBroker(mqtt: MqttConfig, running: boolean): Promise<Finding> {
  const { findBrokerTrouble } = await import("../../devices/mqtt/errands.js");
  const trouble = await findBrokerTrouble(mqtt, running);
  return { check: "broker", message: `${mqtt.url} takes messages from "${mqtt.tableName}"`, ...trouble };
}
