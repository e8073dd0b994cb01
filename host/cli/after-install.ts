#!/usr/bin/node
// The Debian package runs this as root, at each install and upgrade, before it starts the service.
import { existsSync } from "node:fs";
import { adoptOldService, describeAccess, writeFirstConfig } from "../app/upkeep/packaged.js";
import { systemPath } from "../devices/machine.js";
import { messageOf } from "../storage/errors.js";

const NPM_COMMAND = "usr/local/bin/sabot";

const lines = await adoptOldService();
writeFirstConfig();
if (existsSync(systemPath(NPM_COMMAND)))
  lines.push(`/${NPM_COMMAND} hides the package's command. Run: sudo npm uninstall -g sabot`);
// A config with a mistake in it must not make apt fail.
lines.push(...(await describeAccess().catch((error: unknown) => [messageOf(error)])));
console.log(`\nSabot is installed.\n${lines.map((line) => `  ${line}\n`).join("")}`);
