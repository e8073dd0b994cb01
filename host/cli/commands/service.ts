import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname, join, resolve } from "node:path";
import { openBarePanel } from "../../app/bare-panel.js";
import { RULE_PATH, ruleFor, UNIT_PATH, unitFor } from "../../app/upkeep/unit.js";
import { accounts, systemctl, systemPath } from "../../devices/machine.js";
import { printable } from "../../present/printable.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadConfig } from "../../storage/config/load.js";
import { Failure, InputError, messageOf } from "../../storage/errors.js";
import { print, printJson, write } from "../../ui/terminal/stdout.js";
import { type CommonFlags, dataFolder, placesOf } from "../options.js";

export interface ServiceFlags extends CommonFlags {
  readonly user?: string;
  readonly print?: boolean;
  readonly remove?: boolean;
  readonly darken?: boolean;
}

export async function service(flags: ServiceFlags): Promise<number> {
  if (flags.darken) return darken(flags);
  const done = (type: string, message: string): number => {
    if (flags.json) printJson({ type, unit: systemPath(UNIT_PATH) });
    else print(message);
    return 0;
  };
  if (flags.remove) {
    if (existsSync(systemPath(UNIT_PATH))) await systemctl("disable", "--now", "sabot.service");
    asRoot(() => {
      for (const path of [UNIT_PATH, RULE_PATH]) rmSync(systemPath(path), { force: true });
    });
    await systemctl("daemon-reload");
    return done("removed", "The service is removed. The config and the journal are as they were.");
  }

  const user = flags.user ?? process.env.SUDO_USER ?? userInfo().username;
  const [, , uid, , , home] = accounts("passwd").find(([name]) => name === user) ?? [];
  if (!home || uid === "0")
    throw new InputError(
      `The table must run as an ordinary user, and ${printable(user)} is ${home ? "root" : "no user here"}. Name one with --user.`,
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
  if (!isOnPort(kind) && kind !== "none")
    throw new InputError(
      `${places.configFile} names no reader that works without a terminal. Run sabot setup first, as ${user}.`,
    );

  const unit = unitFor(user, places);
  if (flags.print) {
    if (flags.json) printJson({ type: "unit", text: unit });
    else write(unit);
    return 0;
  }
  asRoot(() => {
    for (const [path, text] of [
      [UNIT_PATH, unit],
      [RULE_PATH, ruleFor(user)],
    ] as const) {
      mkdirSync(dirname(systemPath(path)), { recursive: true });
      writeFileSync(systemPath(path), text, { flush: true });
    }
  });
  for (const command of [["daemon-reload"], ["enable", "sabot.service"], ["restart", "sabot.service"]])
    await systemctl(...command);
  return done(
    "installed",
    `The table runs as ${user}, now and at each boot. Its messages: journalctl -u sabot`,
  );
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
