import * as z from "zod";
import { hasCoupBegun } from "../../../../core/dealing/shoe.js";
import { messageOf } from "../../../../present/error-text.js";
import { PHRASES, type Phrases } from "../../../../present/i18n/languages.js";
import { PIN } from "../../../../storage/access-file.js";
import type { ConfigChanges } from "../../../../storage/config/edit.js";
import { CONFIG_KEYS, isTableName } from "../../../../storage/config/keys.js";
import { type HostedTable, Refused } from "../hosted.js";
import { OWN_BROKER } from "../upkeep.js";
import { claimPart } from "../upkeep-parts.js";
import { type Asked, row } from "./row.js";

const text = z.string().max(200);
/** The LCD must be able to show it on one row. */
const SHARED_PASSWORD = /^[!-~][ -~]{6,14}[!-~]$/;
const clock = {
  at: z.number().min(Date.UTC(2020, 0)).max(Date.UTC(2100, 0)),
  zone: z.string().regex(/^\w[\w/+-]{0,60}$/),
};
const settings = { name: text, speaker: text.nullable(), scoreboard: z.boolean() };
const room = { role: z.enum(["none", "host", "guest"]), address: text, password: text };

export const UPKEEP_REQUESTS = [
  row("claim", "claim", { pin: text, hotspot: text, ...clock }, async ({ pin, hotspot, at, zone }, asked) => {
    const { table } = asked;
    const { stage } = claimPart(table);
    if (stage !== "open") throw new Refused(403, stage === "claimed" ? "claimed" : "claim-closed");
    check(table, SHARED_PASSWORD.test(hotspot), "badPassword");
    await changePin(pin, asked);
    await orRefuse(table, table.upkeep.setHotspotPassword(hotspot));
    table.upkeep.setClock(at, zone).catch((error: unknown) => table.log(messageOf(error)));
  }),
  row("upkeep", "pin", { pin: text }, ({ pin }, asked) => changePin(pin, asked)),
  row("upkeep", "offer", { name: text.nullable() }, ({ name }, { table }) =>
    orRefuse(table, table.upkeep.offer(name)),
  ),
  row("upkeep", "restore", {}, async (_, { table }) => {
    requireRestart(table);
    await table.saved();
    const isStale = table.upkeep.isOfferStale();
    if (isStale) await orRefuse(table, table.upkeep.offer(null));
    check(table, !isStale, "staleOffer");
    table.upkeep.restore();
  }),
  row("upkeep", "wifi", { name: text, password: text }, ({ name, password }, { table }) => {
    check(table, /^\P{C}+$/u.test(name) && Buffer.byteLength(name) <= 32, "badNetwork");
    check(table, password === "" || /^\P{C}{8,64}$/u.test(password), "badWifiPassword");
    table.upkeep.joinWifi(name, password);
  }),
  row("upkeep", "hotspot", { password: text }, ({ password }, { table }) => {
    check(table, SHARED_PASSWORD.test(password), "badPassword");
    return orRefuse(table, table.upkeep.setHotspotPassword(password));
  }),
  row("upkeep", "clock", clock, ({ at, zone }, { table }) =>
    orRefuse(table, table.upkeep.setClock(at, zone)),
  ),
  row("upkeep", "settings", settings, ({ name, speaker, scoreboard }, { table }) => {
    check(table, name.trim() === "" || isTableName(name.trim()), "badName");
    if (speaker && CONFIG_KEYS.voice.speaker.read(speaker) === undefined)
      throw new Refused(400, "bad-request");
    return restartWith(table, {
      table: { name: name.trim() || null },
      voice: { enabled: speaker !== null, speaker: speaker || null },
      web: { scoreboard },
    });
  }),
  row("upkeep", "room", room, ({ role, address, password }, { table }) => {
    if (role === "none")
      return restartWith(table, { mqtt: { url: null, username: null, password: null, ca: null } });
    // People paste the address of the hosting table's pages.
    const [, host] = /^(?:\w+:\/\/)?([a-z\d.-]+)(?::\d+)?(?:\/.*)?$/i.exec(address.trim()) ?? [];
    check(table, role === "host" || host !== undefined, "badAddress");
    check(table, SHARED_PASSWORD.test(password), "badPassword");
    const url = role === "guest" ? `mqtt://${host}:1883` : OWN_BROKER.url;
    return restartWith(table, { mqtt: { ...OWN_BROKER, url, password, ca: null } });
  }),
  row("upkeep", "doctor", {}, (_, { table }) => table.upkeep.runDoctor()),
  row("upkeep", "power", { action: z.enum(["reboot", "poweroff"]) }, ({ action }, { table }) => {
    if (!table.setup.appliance) throw new Refused(404, "bad-request");
    return orRefuse(table, table.upkeep.power(action));
  }),
];

function check({ config }: HostedTable, isFine: boolean, phrase: keyof Phrases["upkeep"]["refusals"]): void {
  if (!isFine)
    throw new Refused(400, "bad-request", { message: PHRASES[config.language].upkeep.refusals[phrase] });
}

/** The lock changes before anything is awaited, so that of two phones only the first can claim. */
async function changePin(pin: string, { table, logIn }: Asked): Promise<void> {
  check(table, PIN.test(pin), "badPin");
  const saving = table.lock.change(pin);
  logIn();
  if (await saving) throw new Refused(503, "not-on-disk");
  if (table.config.web.pin) await orRefuse(table, table.upkeep.saveSettings({ web: { pin } }, false));
}

export function requireRestart(table: HostedTable): void {
  check(table, table.guide !== undefined, "needsService");
}

/** A restart would end a lesson, and miss a card. */
function restartWith(table: HostedTable, changes: ConfigChanges): Promise<void> {
  requireRestart(table);
  const { activity, dealing } = table.state();
  if (hasCoupBegun(dealing.shoe)) throw new Refused(409, "mid-coup");
  if (activity.type !== "dealing") throw new Refused(409, activity.type === "lesson" ? "in-lesson" : "busy");
  return orRefuse(table, table.upkeep.saveSettings(changes, true));
}

/** The machine's own words are English, so they go to the log. */
export function orRefuse<Value>(table: HostedTable, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    table.log(messageOf(error));
    throw new Refused(500, "machine-failed");
  });
}
