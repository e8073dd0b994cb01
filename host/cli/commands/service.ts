import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { openBarePanel } from "../../app/bare-panel.js";
import { makeCodeCache } from "../../app/install/code-cache.js";
import {
  describeAccess,
  describeHidingUnit,
  isPackageInstalled,
  packagePlaces,
} from "../../app/install/packaged.js";
import { systemctl } from "../../app/install/systemctl.js";
import {
  PACKAGE,
  packagedUnit,
  RULE_PATH,
  readUnit,
  ruleFor,
  SCOREBOARD_PATH,
  scoreboardUnit,
  UNIT_PATH,
  unitFor,
} from "../../app/install/unit.js";
import type { Places } from "../../app/places.js";
import { accounts, readSystemFile, systemPath } from "../../devices/machine.js";
import { messageOf } from "../../present/error-text.js";
import { printable } from "../../present/printable.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadConfig } from "../../storage/config/load.js";
import { Failure, InputError } from "../../storage/errors.js";
import { print, printJson, write } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, dataFolder, placesOf } from "../options.js";

interface ServiceFlags extends CommonFlags {
  readonly user?: string;
  readonly print?: boolean;
  readonly remove?: boolean;
  readonly darken?: boolean;
  readonly scoreboard?: boolean;
}

/** What was done, for a program and for a person. */
interface Outcome {
  readonly type: "installed" | "removed";
  readonly unit: string;
  readonly message: string;
}

const [TABLE, SCOREBOARD] = ["sabot.service", "sabot-scoreboard.service"];

export function define(command: Command): void {
  command
    .option("--user <name>", "the user that the table runs as (default: you)")
    .option("--print", "print the systemd unit, and install nothing")
    .option("--remove", "stop the service, and remove it")
    .option("--scoreboard", "show the scoreboard on this machine's own screen, each time that it starts")
    .option("--no-scoreboard", "stop showing the scoreboard there")
    .option("--darken", "switch off the lamps, if a table crashed and left them on")
    .action(action(service));
  withExamples(
    command,
    ["Start the table now, and each time that this machine starts.", "sudo sabot service"],
    [
      "Also show the scoreboard on a screen that is plugged into this machine.",
      "sudo sabot service --scoreboard",
    ],
    ["Stop the table, and no longer start it with this machine.", "sudo sabot service --remove"],
  );
}

async function service(flags: ServiceFlags): Promise<number> {
  if (flags.darken) return darken(flags);
  if (flags.print && flags.scoreboard !== undefined)
    throw new InputError("--print shows the table's unit only. Leave out --scoreboard and --no-scoreboard.");
  if (flags.print && !flags.remove) return printUnit(flags);
  const { type, unit, message } = await changeServices(flags);
  if (flags.json) printJson({ type, unit: systemPath(unit) });
  else print(message);
  return 0;
}

function changeServices(flags: ServiceFlags): Promise<Outcome> {
  if (flags.scoreboard !== undefined)
    return flags.scoreboard && !flags.remove ? installScoreboard() : removeScoreboard();
  if (flags.remove) return removeTable();
  return isPackageInstalled() ? startPackagedTable(flags) : installTable(flags);
}

function printUnit(flags: ServiceFlags): number {
  const text = isPackageInstalled() ? packagedUnit() : planTable(flags).unit;
  if (flags.json) printJson({ type: "unit", text });
  else write(text);
  return 0;
}

function planTable(flags: ServiceFlags): { user: string; unit: string } {
  const user = flags.user ?? process.env.SUDO_USER ?? userInfo().username;
  const [, , uid, , , home] = accounts("passwd").find(([name]) => name === user) ?? [];
  if (!home || uid === "0")
    throw new InputError(
      `The table must run as an ordinary user, and ${printable(user)} is ${home ? "root" : "not a user on this machine"}. Name one with --user.`,
    );
  // Under sudo the default folders would be root's.
  const own =
    user === userInfo().username
      ? placesOf(flags)
      : { configFile: join(home, ".config/sabot/config.toml"), data: join(home, ".local/share/sabot") };
  const places = {
    configFile: resolve(flags.config ?? own.configFile),
    data: resolve(flags.data ?? own.data),
  };
  if (flags.set) throw new InputError("The service reads only the config. Put the --set keys there.");
  const kind = existsSync(places.configFile)
    ? loadConfig({ config: places.configFile }).reader.kind
    : "virtual";
  if (!isOnPort(kind) && kind !== "none" && kind !== "camera")
    throw new InputError(
      `${places.configFile} names no reader that works without a terminal. Run sabot setup first, as ${user}.`,
    );
  return { user, unit: unitFor(user, places) };
}

async function installTable(flags: ServiceFlags): Promise<Outcome> {
  const { user, unit } = planTable(flags);
  writeSystemFile(UNIT_PATH, unit);
  writeSystemFile(RULE_PATH, ruleFor(user));
  await makeCodeCache();
  await startAtBoot(TABLE);
  const message = `The table runs as ${user}, now and at each boot. To read its messages, run: journalctl -u sabot`;
  return { type: "installed", unit: UNIT_PATH, message };
}

async function startPackagedTable({ user, config, data, set }: ServiceFlags): Promise<Outcome> {
  if (user || config || data || set)
    throw new InputError(
      `The package's service runs as ${PACKAGE.user}, with /${PACKAGE.configFile} and /${PACKAGE.data}. Leave out --user, --config, --data and --set.`,
    );
  const hidingUnit = describeHidingUnit();
  if (hidingUnit) throw new Failure(hidingUnit);
  const access = await describeAccess();
  await startAtBoot(TABLE);
  const message = [
    "The table runs, now and at each boot. To read its messages, run: journalctl -u sabot",
    ...access,
  ];
  return { type: "installed", unit: PACKAGE.unit, message: message.join("\n") };
}

async function removeTable(): Promise<Outcome> {
  if (existsSync(systemPath(SCOREBOARD_PATH))) await removeScoreboard();
  if (isPackageInstalled() || existsSync(systemPath(UNIT_PATH))) await systemctl("disable", "--now", TABLE);
  await removeSystemFiles(UNIT_PATH, RULE_PATH);
  const message = "The service is removed. The config and the journal are as they were.";
  return { type: "removed", unit: UNIT_PATH, message };
}

function findInstalledTable(): Places & { user: string } {
  const own = readUnit(readSystemFile(UNIT_PATH));
  if (own) return own;
  if (isPackageInstalled()) return { user: PACKAGE.user, ...packagePlaces() };
  throw new InputError("The scoreboard shows the table that starts at boot. Run sudo sabot service first.");
}

async function installScoreboard(): Promise<Outcome> {
  const { user, configFile } = findInstalledTable();
  const { enabled, host, port } = loadConfig({ config: configFile }).web;
  if (!enabled || port === 0)
    throw new InputError(
      `The scoreboard is a page. In ${configFile}, set web.enabled = true and a fixed web.port.`,
    );
  const missing = ["cage", "chromium"].filter((name) => !existsSync(systemPath(`usr/bin/${name}`)));
  if (missing.length > 0)
    throw new Failure(`The scoreboard needs more programs. Run: sudo apt install ${missing.join(" ")}`);
  const isEverywhere = host === "0.0.0.0" || host === "::";
  writeSystemFile(SCOREBOARD_PATH, scoreboardUnit(user, isEverywhere ? "127.0.0.1" : host, port));
  // The unit waits for the table's pages, and this command must not wait with it.
  await startAtBoot(SCOREBOARD, "--no-block");
  const message = "The scoreboard shows on this machine's own screen, now and at each boot.";
  return { type: "installed", unit: SCOREBOARD_PATH, message };
}

async function removeScoreboard(): Promise<Outcome> {
  if (existsSync(systemPath(SCOREBOARD_PATH))) await systemctl("disable", "--now", SCOREBOARD);
  await removeSystemFiles(SCOREBOARD_PATH);
  const message = "The scoreboard no longer shows on this machine's own screen.";
  return { type: "removed", unit: SCOREBOARD_PATH, message };
}

async function startAtBoot(name: string, ...restartFlags: string[]): Promise<void> {
  await systemctl("daemon-reload");
  await systemctl("enable", name);
  await systemctl("restart", ...restartFlags, name);
}

function writeSystemFile(path: string, text: string): void {
  asRoot(() => {
    mkdirSync(dirname(systemPath(path)), { recursive: true });
    writeFileSync(systemPath(path), text, { flush: true });
  });
}

async function removeSystemFiles(...paths: string[]): Promise<void> {
  for (const path of paths) asRoot(() => rmSync(systemPath(path), { force: true }));
  await systemctl("daemon-reload");
}

function asRoot(work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new Failure(`Cannot change the system's services (${messageOf(error)}). Run this with sudo.`);
  }
}

async function darken(flags: CommonFlags): Promise<number> {
  const config = loadConfig(flags);
  // systemd says how the table ended. Sabot's own firmware goes dark by itself.
  if (process.env.SERVICE_RESULT === "success" || !["pi", "firmata"].includes(config.panel.kind)) return 0;
  await (await openBarePanel(config, dataFolder(flags), 8000)).close();
  return 0;
}
