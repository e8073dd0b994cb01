import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { dealtShoe } from "./croupier.js";
import { ROOT, UNCHECKED } from "./sabot.js";
import { dealerAt, Visitor } from "./web.js";

// Under `npm run`, these would point the inner npm at the checkout and its tools.
const OWN_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
  // johnny-five's optional serialport 8 would otherwise look for a binary outside the registry.
  npm_config_build_from_source: "@serialport/bindings",
};

/** Runs a program to its end and gives what it printed, or throws with that. */
export const run = (cwd, [command, ...args], env = {}) =>
  execFileSync(command, args, { cwd, env: { ...OWN_ENV, ...env }, encoding: "utf8", stdio: "pipe" });

/** A git repository of the working tree, so that no build touches the `dist` that other tests run. */
export function copySource(room) {
  const source = join(room.folder, "source");
  for (const file of run(ROOT, ["git", "ls-files", "-zco", "--exclude-standard"]).split("\0"))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file));
  const git = [
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Copy"]]) run(source, [...git, ...args]);
  return source;
}

/** What `npm pack` makes there: its path, and the paths in it. */
export function pack(source) {
  symlinkSync(join(ROOT, "node_modules"), join(source, "node_modules"));
  const printed = run(source, ["npm", "pack", "--silent", "--pack-destination", ".."]);
  rmSync(join(source, "node_modules"));
  const tarball = join(source, "..", printed.trim().split("\n").at(-1));
  const files = run(source, ["tar", "-tf", tarball]).trim().split("\n");
  return { tarball, files: files.map((file) => file.replace("package/", "")) };
}

/** Installs into a new project in the room. Gives that project's folder, and its `sabot`. */
export function install(room, from, { flags = [], env } = {}) {
  const project = join(room.folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...flags, from], env);
  return { project, bin: join(project, "node_modules/.bin/sabot") };
}

/** The `sabot` that this command starts deals a shoe from a serial port, serves its pages, and logs it all. */
export async function expectATable(room, ...sabot) {
  const port = room.pty("reader").plug();
  const flags = ["--reader", `line:${port.path}`, "--set", "web.port=0", "--set", "table.hold_seconds=0"];
  const table = room.spawn(...sabot, "run", "--json", ...flags, ...UNCHECKED);
  const [, link] = await table.until(() => /: (http\S+) +PIN/.exec(table.stderr));
  const { origin } = new URL(link);
  await table.online("reader");

  const dealer = await dealerAt({ origin, link });
  for (const [path, text] of Object.entries({
    "/board": "/app.js",
    "/app.js": "/api/events",
    "/app.css": "color",
    "/practice.html": "Totals",
  }))
    expect(await new Visitor(origin).ask(path)).toMatchObject({
      status: 200,
      text: expect.stringContaining(text),
    });

  const { labels, coups } = dealtShoe(1, 8);
  await port.write(labels.map((label) => `${label}\r\n`).join(""));
  await table.next("result", { id: coups.length });
  await dealer.until(() => dealer.parts.night.coups === coups.length);
  expect([(await table.stop()).status, table.all("fault")]).toEqual([0, []]);
  expect(table.stderr).not.toMatch(/Warning/);

  const { lines } = await room.spawn(...sabot, "export", "--json").ended;
  expect(lines).toMatchObject(coups.map(({ hands, winner }) => ({ hands, winner })));
  expect(await room.spawn(...sabot, "verify").ended).toMatchObject({ status: 0 });
}

/** It deals a coup through the firmware image that came with it, on the emulated chip. */
export async function expectFirmware(room, ...sabot) {
  const set = ["virtual.firmware=true", "virtual.pace_seconds=0", "web.enabled=false"];
  const flags = ["--seed", "3", "--coups", "1", ...set.flatMap((pair) => ["--set", pair])];
  const table = await room.spawn(...sabot, "run", "--json", ...flags).ended;
  expect([table.status, table.all("fault"), table.all("result").length]).toEqual([0, [], 1]);
  expect(table.all("device")).toContainEqual({ type: "device", device: "panel", online: true });
}
