import { randomUUID } from "node:crypto";
import type { TableState } from "../core/table/state.js";
import type { MqttOutput } from "../devices/mqtt/output.js";
import type { Send } from "../devices/readers/source.js";
import type { Config } from "../storage/config/resolve.js";

/** The output for the broker. A table with none loads nothing of MQTT. */
export async function loadBrokerOutput(
  config: Config,
  data: string,
  send: Send,
  state: () => TableState,
): Promise<MqttOutput | undefined> {
  const { mqtt, language, reader, web } = config;
  if (!mqtt) return undefined;
  const { MqttOutput } = await import("../devices/mqtt/output.js");
  const virtual = reader.driver === "virtual";
  const setup = { mqtt, data, language, virtual, run: randomUUID(), followsRoom: web.enabled };
  return new MqttOutput(setup, state, send);
}
