// What the image's machine must be like follows from the config, so a restored table gets it all back.

import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { readSystemFile, runSystem, systemPath } from "../../devices/machine.js";
import { messageOf } from "../../present/error-text.js";
import { hostNameFor } from "../../present/host-name.js";
import { DealersLock } from "../../storage/access-file.js";
import { saveKeys } from "../../storage/config/edit.js";
import type { Config } from "../../storage/config/resolve.js";
import { KeptFile } from "../../storage/mending/kept-file.js";
import { note } from "../../ui/terminal/stdout.js";
import { OWN_BROKER } from "../../ui/web/server/upkeep.js";
import { systemctl } from "../install/systemctl.js";
import type { Places } from "../places.js";
import { HOTSPOT_FILE } from "./wifi.js";

/** A unit of root's moves the reset file from the boot partition to here. */
const RESET_FLAG = "reset";
const BROKER_PASSWORDS = "room-passwords";

/** Clears the PIN and the hotspot's password, if the card had the reset file. The data stays. */
export async function resetIfAsked({ data, configFile }: Places): Promise<void> {
  if (!existsSync(join(data, RESET_FLAG))) return;
  const failures = [
    await saveKeys(configFile, { web: { pin: null } }),
    await new DealersLock(data, undefined, true).change(null),
    await new KeptFile(data, HOTSPOT_FILE).save({ password: null }),
  ].filter(Boolean);
  if (failures.length > 0) return note(`The reset failed: ${messageOf(failures[0])}.`);
  rmSync(join(data, RESET_FLAG));
  note("The reset file has cleared the PIN and the hotspot's password.");
}

export async function runBrokerIfHosting({ mqtt }: Config, data: string): Promise<void> {
  const path = join(data, BROKER_PASSWORDS);
  const isHosting = mqtt?.url === OWN_BROKER.url && mqtt.username === OWN_BROKER.username;
  if (!isHosting && !existsSync(path)) return;
  rmSync(path, { force: true });
  if (isHosting) {
    writeFileSync(path, "", { mode: 0o600 });
    // Its way of hashing a plain file, -U, would cut the password at a colon.
    await runSystem("usr/bin/mosquitto_passwd", "-b", path, OWN_BROKER.username, mqtt.password ?? "");
  }
  await systemctl("--no-ask-password", isHosting ? "reload-or-restart" : "stop", "sabot-broker.service");
}

export async function nameMachine(name: string | undefined): Promise<void> {
  const wanted = hostNameFor(name);
  if (wanted === hostname()) return;
  await runSystem("usr/bin/hostnamectl", "--no-ask-password", "--static", "--transient", "hostname", wanted);
  await systemctl("--no-ask-password", "try-restart", "avahi-daemon.service");
}

export function isScreenPluggedIn(): boolean {
  const outputs = existsSync(systemPath("sys/class/drm")) ? readdirSync(systemPath("sys/class/drm")) : [];
  return outputs.some((name) => readSystemFile(`sys/class/drm/${name}/status`).startsWith("connected"));
}

export function showScoreboard(isOn: boolean): Promise<void> {
  return systemctl("--no-ask-password", "--no-block", isOn ? "start" : "stop", "sabot-scoreboard.service");
}

function timedatectl(...args: string[]): Promise<string> {
  return runSystem("usr/bin/timedatectl", "--no-ask-password", ...args);
}

/** The time is set even if the machine does not know the phone's zone. */
export function setMachineClock(at: number, zone: string): Promise<void> {
  const asked = performance.now();
  return setZone(zone).finally(() => setTime(() => at + performance.now() - asked));
}

async function setZone(zone: string): Promise<void> {
  await timedatectl("set-timezone", "--", zone);
  process.env.TZ = zone;
}

/** The network's time is better than a phone's, so that is left alone. */
async function setTime(phonesTime: () => number): Promise<void> {
  if (Math.abs(phonesTime() - Date.now()) < 60_000) return;
  if ((await timedatectl("show", "--value", "--property=NTPSynchronized")).trim() === "yes") return;
  await timedatectl("set-ntp", "false");
  await timedatectl("set-time", `@${Math.round(phonesTime() / 1000)}`).finally(() =>
    timedatectl("set-ntp", "true"),
  );
}
