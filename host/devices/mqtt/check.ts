import { PHRASES } from "../../present/i18n/languages.js";
import type { MqttConfig } from "../../storage/config/mqtt.js";
import { Connection } from "./connection.js";
import { checkNameIsFree } from "./name.js";
import { topicOf } from "./topics.js";
import { BrokerError, describeTrouble, type Trouble } from "./trouble.js";

/** Tries all that a table needs of its broker. `isRunning` is whether this table is, and so has its name in use. */
export async function findBrokerTrouble(config: MqttConfig, isRunning: boolean): Promise<Trouble | null> {
  try {
    await sendAndReadBack(config);
    if (!isRunning) await checkNameIsFree(config);
    return null;
  } catch (error) {
    return describeTrouble(error, config, PHRASES.en);
  }
}

/** A broker does not say so when a login may not read a topic. It only sends nothing. */
async function sendAndReadBack(config: MqttConfig): Promise<void> {
  const topic = topicOf(config.tableName, "check");
  const connection = await Connection.open(config);
  try {
    await connection.publish(topic, "doctor", { retain: true });
    const kept = await connection.readRetained([topic]);
    await connection.publish(topic, "", { retain: true });
    if (!kept.has(topic)) throw new BrokerError("not-allowed", topic);
  } finally {
    await connection.close();
  }
}
