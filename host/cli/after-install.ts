#!/usr/bin/node
import { existsSync } from "node:fs";
// The Debian package runs this as root, at each install and upgrade, before it starts the service.
import { describeAccess, describeHidingUnit, writeFirstConfig } from "../app/install/packaged.js";
import { systemPath } from "../devices/machine.js";
import { messageOf } from "../present/error-text.js";

const NPM_COMMAND = "usr/local/bin/sabot";

writeFirstConfig();
const hidingUnit = describeHidingUnit();
// A mistake in the config must not make apt fail.
const lines = hidingUnit
  ? [hidingUnit]
  : await describeAccess().catch((error: unknown) => [messageOf(error)]);
if (existsSync(systemPath(NPM_COMMAND)))
  lines.push(
    `/${NPM_COMMAND} is another copy of Sabot, and hides the package's command. Run: sudo npm uninstall -g sabot`,
  );
console.log(`\nSabot is installed.\n${lines.map((line) => `  ${line}\n`).join("")}`);
