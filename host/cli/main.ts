#!/usr/bin/env node
// An old Node must be able to parse this file, so it imports nothing at the top and uses no newer syntax.

const [OLDEST_MAJOR, OLDEST_MINOR] = [20, 19];
const [major, minor] = process.versions.node.split(".").map(Number) as [number, number];

if (major > OLDEST_MAJOR || (major === OLDEST_MAJOR && minor >= OLDEST_MINOR)) {
  // `require` is quicker than `import`, which first searches a CommonJS file for its exports.
  void import("node:module").then(({ createRequire }) =>
    createRequire(import.meta.url)("../bundle/launch.cjs").runCommand(),
  );
} else {
  console.error(
    `sabot: Node ${process.versions.node} is too old: install Node ${OLDEST_MAJOR}.${OLDEST_MINOR} or later, which comes with Debian 13 and its Raspberry Pi OS.`,
  );
  process.exitCode = 1;
}
