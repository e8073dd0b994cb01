// The table that the Debian package installs.

import { existsSync, lchownSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { systemPath } from "../../devices/machine.js";
import { ACCESS_FILE, DealersLock } from "../../storage/access-file.js";
import { loadConfig } from "../../storage/config/load.js";
import { FIRST_CONFIG } from "../../storage/config/template.js";
import { sparePath } from "../../storage/mending/kept-file.js";
import { isLoopback, publicUrl } from "../../ui/web/server/hosts.js";
import type { Places } from "../places.js";
import { PACKAGE, UNIT_PATH } from "./unit.js";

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

/** Set if a unit that `sabot service` wrote hides the package's own. It says how to move that table. */
export function describeHidingUnit(): string | undefined {
  if (!existsSync(systemPath(UNIT_PATH))) return undefined;
  return `/${UNIT_PATH} hides the package's service. To move its table, make a backup of it, and run: sudo sabot service --remove && sudo sabot restore FILE && sudo sabot service`;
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
  const { access, report, ready } = new DealersLock(data, pin);
  await ready;
  for (const path of [join(data, ACCESS_FILE.name), sparePath(data, ACCESS_FILE.name)]) giveToService(path);
  const byName = isLoopback(host) ? "" : ` or http://${hostname().split(".")[0]}.local:${port}/`;
  return [
    `Open ${publicUrl(host, port)}${byName}`,
    `The dealer's PIN is ${access?.pin}`,
    ...(report ? [`web.json was damaged or gone. ${report.en}`] : []),
  ];
}
