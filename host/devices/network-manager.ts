// Wi-Fi through NetworkManager's nmcli. A network's name is read as hex and passed as one argument, so it is only ever text.

import { createHash } from "node:crypto";
import type { Hotspot } from "../core/table/inputs.js";
import { runSystem } from "./machine.js";

const [HOTSPOT, TRIAL, KNOWN] = ["sabot-hotspot", "sabot-trial", "sabot-wifi-"];
const JOIN_SECONDS = "60";

export interface Radio {
  readonly device: string;
  readonly state: "hotspot" | "joined" | "busy" | "idle";
  readonly hasCable: boolean;
}

export interface NearbyNetwork {
  readonly name: string;
  readonly isOpen: boolean;
  readonly needsWpa3: boolean;
  readonly isJoined: boolean;
}

type WantedNetwork = Pick<NearbyNetwork, "name" | "needsWpa3"> & { readonly password: string };

/** Properties and their values, as nmcli names them. */
type Settings = Readonly<Record<string, string>>;

/** Channel 6 is allowed in every country. */
const AS_HOTSPOT: Settings = {
  "wifi.mode": "ap",
  "wifi.band": "bg",
  "wifi.channel": "6",
  "ipv4.method": "shared",
  "ipv6.method": "disabled",
};

/** The Pi's radio fails as a hotspot with protected management frames. */
const HOTSPOT_SECURITY: Settings = {
  "wifi-sec.key-mgmt": "wpa-psk",
  "wifi-sec.proto": "rsn",
  "wifi-sec.pairwise": "ccmp",
  "wifi-sec.group": "ccmp",
  "wifi-sec.pmf": "disable",
};

function nmcli(...args: string[]): Promise<string> {
  return runSystem("usr/bin/nmcli", ...args);
}

async function rowsOf(fields: string, ...args: string[]): Promise<string[][]> {
  return (await nmcli("--terse", "--fields", fields, ...args))
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(":"));
}

/** Undefined on a machine with no Wi-Fi. */
export async function readRadio(): Promise<Radio | undefined> {
  const rows = await rowsOf("TYPE,STATE,DEVICE,CONNECTION", "device");
  const [, state = "", device, connection] =
    rows.find(([type, each]) => type === "wifi" && each !== "unmanaged" && each !== "unavailable") ?? [];
  if (!device) return undefined;
  const hasCable = rows.some(([type, each]) => type === "ethernet" && each === "connected");
  if (state === "connected")
    return { device, hasCable, state: connection === HOTSPOT ? "hotspot" : "joined" };
  return { device, hasCable, state: state === "disconnected" ? "idle" : "busy" };
}

export async function listNetworks({ device, state }: Radio): Promise<NearbyNetwork[]> {
  const command = ["device", "wifi", "list", "ifname", device, "--rescan", state === "idle" ? "yes" : "no"];
  const rows = await rowsOf("SSID-HEX,SECURITY,ACTIVE", ...command);
  return rows
    .filter(([hex = "", security = ""]) => /[1-9a-f]/i.test(hex) && !/WEP|802\.1X/.test(security))
    .map(([hex = "", security = "", active]) => ({
      name: Buffer.from(hex, "hex").toString(),
      isOpen: !security.includes("WPA"),
      needsWpa3: /^WPA3/.test(security),
      isJoined: active === "yes",
    }));
}

export async function knowsNetworks(): Promise<boolean> {
  return (await rowsOf("NAME", "connection")).some(([name]) => name?.startsWith(KNOWN));
}

/** Whether any phone is on the hotspot. */
export async function hasGuests({ device }: Radio): Promise<boolean> {
  return (await runSystem("usr/sbin/iw", "dev", device, "station", "dump")).includes("Station");
}

function forget(id: string): Promise<unknown> {
  return nmcli("connection", "delete", "id", id).catch(() => {});
}

function add(id: string, { device }: Radio, ssid: string, settings: Settings): Promise<string> {
  const basics = { save: "no", type: "wifi", "con-name": id, ifname: device, autoconnect: "no", ssid };
  return nmcli("connection", "add", ...Object.entries({ ...basics, ...settings }).flat());
}

/** Call `stopHotspot` first, or NetworkManager keeps the old hotspot too. */
export async function startHotspot(radio: Radio, { name, password }: Hotspot): Promise<void> {
  const security = password ? { ...HOTSPOT_SECURITY, "wifi-sec.psk": password } : undefined;
  await add(HOTSPOT, radio, name, { ...AS_HOTSPOT, ...security });
  await nmcli("connection", "up", "id", HOTSPOT);
}

/** NetworkManager then tries the networks that it knows. */
export function stopHotspot(): Promise<unknown> {
  return forget(HOTSPOT);
}

/** The network is kept only if it could be joined, so a wrong password never replaces a right one. */
export async function joinNetwork(radio: Radio, { name, password, needsWpa3 }: WantedNetwork): Promise<void> {
  const id = KNOWN + createHash("sha256").update(name).digest("hex").slice(0, 12);
  const security = { "wifi-sec.key-mgmt": needsWpa3 ? "sae" : "wpa-psk", "wifi-sec.psk": password };
  const settings = { "wifi.hidden": "yes", "wifi.powersave": "disable", ...(password && security) };
  await forget(TRIAL);
  try {
    await add(TRIAL, radio, name, settings);
    await nmcli("--wait", JOIN_SECONDS, "connection", "up", "id", TRIAL);
  } catch (error) {
    await forget(TRIAL);
    throw error;
  }
  await forget(id);
  const kept = {
    "connection.id": id,
    "connection.autoconnect": "yes",
    "connection.autoconnect-retries": "0",
  };
  await nmcli("connection", "modify", "id", TRIAL, ...Object.entries(kept).flat());
}
