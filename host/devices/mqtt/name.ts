import { setTimeout as delay } from "node:timers/promises";
import { TABLE_STATUS } from "../../core/room/schema.js";
import type { MqttConfig } from "../../storage/config/mqtt.js";
import { Connection } from "./connection.js";
import { parsePayload, SILENCE_MS, topicOf } from "./topics.js";
import { BrokerError } from "./trouble.js";

/**
 * Throws if another running table has this one's name. It asks on a connection of its own, with no last will,
 * so that the table which came first is not disturbed. `run` is this table's own, if it is running.
 */
export async function checkNameIsFree(config: MqttConfig, run?: string): Promise<void> {
  const [online, state] = [topicOf(config.tableName, "online"), topicOf(config.tableName, "state")];
  const connection = await Connection.open(config);
  try {
    const kept = await connection.readRetained([online, state]);
    if (kept.get(online) !== "true") return;
    if (run !== undefined && parsePayload(TABLE_STATUS, kept.get(state))?.run === run) return;
    // After a power cut the broker still says "true" of this very table. Only a new message proves a namesake.
    if (await isHeardFrom(connection, online, state)) throw new BrokerError("name-taken");
  } finally {
    await connection.close();
  }
}

function isHeardFrom(connection: Connection, online: string, state: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    connection.ended.then(reject);
    delay(SILENCE_MS, false, { ref: false }).then(resolve);
    connection.listen((topic, payload, isRetained) => {
      if (topic === online && payload !== "true") resolve(false);
      if (topic === state && !isRetained) resolve(true);
    });
    connection.subscribe([online, state]).catch(reject);
  });
}
