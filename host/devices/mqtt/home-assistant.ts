import { winnersOf } from "../../core/dealing/result.js";
import type { Result } from "../../core/dealing/schema.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { shortHash } from "../../storage/journal/outcome-tail.js";
import { topicOf } from "./topics.js";

/** Each entity, and the kind that it is in Home Assistant. */
const ENTITIES = { winner: "event", call: "sensor", fault: "binary_sensor" } as const;
type Entity = keyof typeof ENTITIES;

function discoveryTopic(name: string, entity: Entity): string {
  return `homeassistant/${ENTITIES[entity]}/${deviceIdOf(name)}_${entity}/config`;
}

/** Home Assistant forgets a table when these are cleared. */
export function discoveryTopics(name: string): string[] {
  return (Object.keys(ENTITIES) as Entity[]).map((entity) => discoveryTopic(name, entity));
}

/** The topics and payloads by which Home Assistant's MQTT discovery finds the table. */
export function discoveryMessages(name: string, { room }: Phrases): [topic: string, payload: string][] {
  const id = deviceIdOf(name);
  const describe = (entity: Entity, fields: object): [string, string] => [
    discoveryTopic(name, entity),
    JSON.stringify({
      ...fields,
      // Without this, Home Assistant would make the id from the name, which is in the table's language.
      default_entity_id: `${ENTITIES[entity]}.${id.toLowerCase().replace(/[_-]+/g, "_")}_${entity}`,
      unique_id: `${id}_${entity}`,
      availability_topic: topicOf(name, "online"),
      payload_available: "true",
      payload_not_available: "false",
      device: { identifiers: [id], name: `Sabot ${name}`, model: "Sabot" },
      origin: { name: "Sabot" },
    }),
  ];
  return [
    describe("winner", {
      name: room.winner,
      state_topic: topicOf(name, "win"),
      event_types: ["player", "banker", "tie"],
      icon: "mdi:cards-playing",
    }),
    describe("call", {
      name: room.call,
      state_topic: topicOf(name, "state"),
      // A state may have 255 characters.
      value_template: "{{ value_json.call[:255] }}",
    }),
    describe("fault", {
      name: room.fault,
      state_topic: topicOf(name, "state"),
      device_class: "problem",
      value_template: "{{ 'ON' if value_json.faults else 'OFF' }}",
    }),
  ];
}

/** The payloads of the `win` topic. A coup of banque has one for each side. */
export function winEvents(result: Result): string[] {
  const { shoe, coup } = result;
  return winnersOf(result).map(([side, winner]) => JSON.stringify({ event_type: winner, side, shoe, coup }));
}

/** An id may have only these characters. The hash keeps "Bord ø" and "Bord å" apart. */
function deviceIdOf(name: string): string {
  const plain = name.replace(/[^\w-]/g, "_");
  return plain === name ? `sabot_${name}` : `sabot_${plain}_${shortHash(name).slice(0, 6)}`;
}
