import type { MqttConfig } from "../../storage/config/mqtt.js";
import { Connection } from "./connection.js";
import { discoveryTopics } from "./home-assistant.js";
import { topicOf } from "./topics.js";

/**
 * Clears a table's retained topics as they arrive, so that a try which is cut short still gets somewhere. A broker
 * drops the messages that a slow link cannot take, so this asks again until no new one comes. That can take minutes,
 * so it has a connection of its own, where no ping has to get through.
 */
export async function clearTopics(
  config: MqttConfig,
  name: string,
  keeps: (leaf: string) => boolean,
  alsoLast: readonly string[] = [],
): Promise<void> {
  const connection = await Connection.open(config, { keepalive: 600 });
  const prefix = topicOf(name, "#").slice(0, -1);
  const cleared = new Set<string>();
  const clear = (topic: string): Promise<void> => connection.publish(topic, "", { qos: 0, retain: true });
  connection.listen((topic, _payload, isRetained) => {
    if (!isRetained || keeps(topic.slice(prefix.length))) return;
    cleared.add(topic);
    clear(topic).catch((error: unknown) => connection.drop(error));
  });
  try {
    for (let before = -1; cleared.size > before; ) {
      before = cleared.size;
      await connection.fetchRetained([topicOf(name, "#")]);
    }
    for (const topic of alsoLast) await clear(topic);
  } finally {
    await connection.close();
  }
}

/** Takes a table out of Home Assistant and the room. It stays on the page until the end, in case this is cut short. */
export function removeTable(config: MqttConfig, name: string): Promise<void> {
  return clearTopics(config, name, (leaf) => leaf === "online", [
    ...discoveryTopics(name),
    topicOf(name, "online"),
  ]);
}
