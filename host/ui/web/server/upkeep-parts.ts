import { isImage, readSystemFile } from "../../../devices/machine.js";
import { listSpeakers } from "../../../devices/voice/espeak.js";
import { localClock } from "../../../storage/clock.js";
import { readVersion } from "../../../storage/installed.js";
import type { HostedTable } from "./hosted.js";
import { OWN_BROKER } from "./upkeep.js";

/** A table with no PIN can be claimed for this long after power-on. */
const CLAIM_SECONDS = 600;

/** What any phone may know of the table's lock. */
export function claimPart({ lock, upkeep: { news } }: HostedTable) {
  if (lock.access) return { stage: "claimed", news } as const;
  const uptime = Number.parseFloat(readSystemFile("proc/uptime"));
  return { stage: uptime < CLAIM_SECONDS ? "open" : "closed", news } as const;
}

/** To the minute, so that it is seldom sent. A page compares it with the phone's own clock. */
export function clockPart() {
  const at = Math.round(Date.now() / 60_000) * 60_000;
  return { at, local: localClock(at), canSet: isImage() };
}

export function upkeepPart({ upkeep, config: { name, voice, web, mqtt }, setup }: HostedTable) {
  const role = mqtt?.url === OWN_BROKER.url ? "host" : "guest";
  return {
    ...upkeep.status(),
    version: readVersion(),
    speakers: listSpeakers(),
    hasPower: setup.appliance,
    settings: {
      name: name ?? "",
      speaker: voice.enabled ? (voice.speaker ?? "") : null,
      scoreboard: web.scoreboard,
    },
    room: {
      role: mqtt ? role : "none",
      address: mqtt && role === "guest" ? new URL(mqtt.url).hostname : "",
    } as const,
  };
}
