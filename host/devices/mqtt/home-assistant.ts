import { type Result, winnersOf } from "../../core/dealing/result.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { shortHash } from "../../storage/room/journal-tail.js";
import { topicOf } from "./topics.js";

/** The topics and payloads by which Home Assistant's MQTT discovery finds the table. */
export function discoveryMessages(name: string, { room }: Phrases): [topic: string, payload: string][] {
  const id = deviceIdOf(name);
  const describe = (component: string, entity: string, fields: object): [string, string] => [
    `homeassistant/${component}/${id}_${entity}/config`,
    JSON.stringify({
      ...fields,
      unique_id: `${id}_${entity}`,
      availability_topic: topicOf(name, "online"),
      payload_available: "true",
      payload_not_available: "false",
      device: { identifiers: [id], name: `Sabot ${name}`, model: "Sabot" },
      origin: { name: "Sabot" },
    }),
  ];
  return [
    describe("event", "winner", {
      name: room.winner,
      state_topic: topicOf(name, "win"),
      event_types: ["player", "banker", "tie"],
      icon: "mdi:cards-playing",
    }),
    describe("sensor", "call", {
      name: room.call,
      state_topic: topicOf(name, "state"),
      // A state may have 255 characters.
      value_template: "{{ value_json.call[:255] }}",
    }),
    describe("binary_sensor", "fault", {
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
