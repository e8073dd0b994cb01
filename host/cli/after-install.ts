#!/usr/bin/node
// The Debian package runs this as root, at each install and upgrade, before it starts the service.
import { existsSync } from "node:fs";
import { adoptOldService, describeAccess, writeFirstConfig } from "../app/install/packaged.js";
import { UNIT_PATH } from "../app/install/unit.js";
import { systemPath } from "../devices/machine.js";
import { messageOf } from "../storage/errors.js";

const NPM_COMMAND = "usr/local/bin/sabot";

const lines = await adoptOldService();
writeFirstConfig();
if (existsSync(systemPath(NPM_COMMAND)))
  lines.push(
    `/${NPM_COMMAND} is another copy of Sabot, and hides the package's command. Run: sudo npm uninstall -g sabot`,
  );
// A unit of the owner's hides the package's, and has a PIN of its own. A mistake in the config must not make apt fail.
if (!existsSync(systemPath(UNIT_PATH)))
  lines.push(...(await describeAccess().catch((error: unknown) => [messageOf(error)])));
console.log(`\nSabot is installed.\n${lines.map((line) => `  ${line}\n`).join("")}`);
