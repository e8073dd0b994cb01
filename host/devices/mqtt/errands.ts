// Short jobs on the broker. Each has a connection of its own with no last will, so that no running table is disturbed.

import { setTimeout as delay } from "node:timers/promises";
import { TABLE_STATUS } from "../../core/room/schema.js";
import { PHRASES } from "../../present/i18n/languages.js";
import type { MqttConfig } from "../../storage/config/mqtt.js";
import { Connection, type OwnOptions } from "./connection.js";
import { parsePayload, SILENCE_MS, topicOf } from "./topics.js";
import { BrokerError, describeTrouble, type Trouble } from "./trouble.js";

async function runErrand(
  config: MqttConfig,
  errand: (connection: Connection) => Promise<void>,
  options?: OwnOptions,
): Promise<void> {
  const connection = await Connection.open(config, options);
  await errand(connection).finally(() => connection.close());
}

/** Tries all that a table needs of its broker. `isRunning` is whether this table is, and so has its name in use. */
export async function findBrokerTrouble(config: MqttConfig, isRunning: boolean): Promise<Trouble | null> {
  const topic = topicOf(config.tableName, "check");
  try {
    await runErrand(config, async (connection) => {
      await connection.publish(topic, "doctor", { retain: true });
      const kept = await connection.readRetained([topic]);
      await connection.publish(topic, "", { retain: true });
      // A broker does not say so when a login may not read a topic. It only sends nothing.
      if (!kept.has(topic)) throw new BrokerError("not-allowed", topic);
    });
    if (!isRunning) await checkNameIsFree(config);
    return null;
  } catch (error) {
    return describeTrouble(error, config, PHRASES.en);
  }
}

/** Throws if another running table has this one's name. `run` is this table's own, if it is running. */
export function checkNameIsFree(config: MqttConfig, run?: string): Promise<void> {
  const [online, state] = [topicOf(config.tableName, "online"), topicOf(config.tableName, "state")];
  return runErrand(config, async (connection) => {
    const kept = await connection.readRetained([online, state]);
    if (kept.get(online) !== "true") return;
    if (run !== undefined && parsePayload(TABLE_STATUS, kept.get(state))?.run === run) return;
    // After a power cut the broker still says "true" of this very table. Only a new message proves a namesake.
    await new Promise<void>((resolve, reject) => {
      connection.ended.then(reject);
      delay(SILENCE_MS, undefined, { ref: false }).then(resolve);
      connection.listen((topic, payload, isRetained) => {
        if (topic === online && payload !== "true") resolve();
        if (topic === state && !isRetained) reject(new BrokerError("name-taken"));
      });
      connection.subscribe([online, state]).catch(reject);
    });
  });
}

/**
 * Clears a table's retained topics as they arrive, so that a try which is cut short still gets somewhere. A broker
 * drops the messages that a slow link cannot take, so this asks again until no new one comes.
 */
export function clearTopics(
  config: MqttConfig,
  name: string,
  keeps: (leaf: string) => boolean,
  alsoLast: readonly string[] = [],
): Promise<void> {
  const all = topicOf(name, "#");
  const clearAll = async (connection: Connection): Promise<void> => {
    const cleared = new Set<string>();
    const clear = (topic: string): Promise<void> => connection.publish(topic, "", { qos: 0, retain: true });
    connection.listen((topic, _payload, isRetained) => {
      if (!isRetained || keeps(topic.slice(all.length - 1))) return;
      cleared.add(topic);
      clear(topic).catch((error: unknown) => connection.drop(error));
    });
    for (let before = -1; cleared.size > before; ) {
      before = cleared.size;
      await connection.fetchRetained([all]);
    }
    for (const topic of alsoLast) await clear(topic);
  };
  // That can take minutes, in which no ping would get through.
  return runErrand(config, clearAll, { keepalive: 600 });
}
