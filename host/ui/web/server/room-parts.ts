import type { HostedTable } from "./hosted.js";

/** The parts of the room's page, each as its name and its JSON. A TV gets the standings without the PIN. */
export function roomParts({ room }: HostedTable, isDealer: boolean): [string, string][] {
  const parts = room?.parts ?? { room: '"alone"', roomClass: "[]", roomStandings: "null" };
  return Object.entries(
    isDealer ? parts : { room: "null", roomClass: "null", roomStandings: parts.roomStandings },
  );
}
