// The table that the Debian package installs.
import {
  chmodSync,
  cpSync,
  existsSync,
  lchownSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { readSystemFile, systemPath } from "../../devices/machine.js";
import { loadConfig } from "../../storage/config/load.js";
import { FIRST_CONFIG } from "../../storage/config/template.js";
import { loadAccess } from "../../ui/web/server/access.js";
import { isLoopback, publicUrl } from "../../ui/web/server/hosts.js";
import type { Places } from "../running-table.js";
import { systemctl } from "./systemctl.js";
import { PACKAGE, RULE_PATH, readUnit, UNIT_PATH } from "./unit.js";

export function isPackageInstalled(): boolean {
  return existsSync(systemPath(PACKAGE.unit));
}

export function packagePlaces(): Places {
  return { configFile: systemPath(PACKAGE.configFile), data: systemPath(PACKAGE.data) };
}

/** Root has made this file, and the service must be able to change it. */
function giveToService(path: string): void {
  const { uid, gid } = statSync(packagePlaces().data);
  lchownSync(path, uid, gid);
}

/**
 * A unit that `sabot service` wrote would hide the package's. So it is retired, and the package's table
 * gets a copy of its config and data. Gives what to tell the user.
 */
export async function adoptOldService(): Promise<string[]> {
  const old = readUnit(readSystemFile(UNIT_PATH));
  if (!old) return [];
  const own = packagePlaces();
  if (existsSync(join(own.data, "journal.db")))
    return [
      `Two tables have data: ${old.data} and ${own.data}. The first one stays in use, through /${UNIT_PATH}.`,
      "To use the second one, run: sudo sabot service",
    ];

  if (existsSync(systemPath("run/systemd/system"))) await systemctl("stop", "sabot.service");
  if (existsSync(old.configFile)) {
    cpSync(old.configFile, own.configFile, { dereference: true });
    chmodSync(own.configFile, 0o640);
    giveToService(own.configFile);
  }
  if (existsSync(old.data)) copyData(old.data, own.data);
  retireOwnUnit();
  return [
    `The table of ${old.user} goes on as the package's service, with a copy of its config and data.`,
    `${old.configFile} and ${old.data} are as they were, and no longer in use.`,
  ];
}

/** The journal comes last, so that a copy that was cut short is made again by the next try. */
function copyData(from: string, to: string): void {
  const filter = (path: string): boolean => !path.endsWith(".sock");
  for (const name of readdirSync(from).filter(filter)) {
    const target = join(to, name === "journal.db" ? "journal.db.new" : name);
    cpSync(join(from, name), target, { recursive: true, dereference: true, preserveTimestamps: true });
  }
  for (const name of readdirSync(to, { recursive: true, encoding: "utf8" })) giveToService(join(to, name));
  if (existsSync(join(from, "journal.db"))) renameSync(join(to, "journal.db.new"), join(to, "journal.db"));
}

/** Sets aside a unit that `sabot service` wrote, so that the package's is the one that starts. */
export function retireOwnUnit(): void {
  if (!readUnit(readSystemFile(UNIT_PATH))) return;
  renameSync(systemPath(UNIT_PATH), systemPath(`${UNIT_PATH}.before-package`));
  for (const path of [RULE_PATH, join(dirname(UNIT_PATH), "multi-user.target.wants/sabot.service")])
    rmSync(systemPath(path), { force: true });
}

export function writeFirstConfig(): void {
  const { configFile } = packagePlaces();
  if (existsSync(configFile)) return;
  writeFileSync(configFile, FIRST_CONFIG, { mode: 0o640, flush: true });
  giveToService(configFile);
}

/** Where the dealer finds the table, and with which PIN. */
export async function describeAccess(): Promise<string[]> {
  const { configFile, data } = packagePlaces();
  const { enabled, host, port, pin } = loadConfig({ config: configFile }).web;
  if (!enabled) return [`The pages are switched off, by web.enabled in ${configFile}.`];
  const access = await loadAccess(data, pin);
  giveToService(join(data, "web.json"));
  const byName = isLoopback(host) ? "" : ` or http://${hostname().split(".")[0]}.local:${port}/`;
  return [`Open ${publicUrl(host, port)}${byName}`, `The dealer's PIN is ${access.pin}`];
}
