// Loads the bundled program together with the code that V8 compiled for it earlier, which halves the time to start.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { installedPath } from "../storage/installed.js";
import type * as Program from "./start.js";

const BUNDLE = installedPath("dist/bundle/sabot.cjs");

function compile(): { script: Script; cachePath: string; isCached: boolean } {
  const source = readFileSync(BUNDLE, "latin1");
  // V8 compares only the length of the text. So the cache is named for this very build, this Node and this processor.
  const fingerprint = source.slice("//".length, source.indexOf("\n"));
  const cachePath = installedPath(`dist/bundle/${fingerprint}-${process.version}-${process.arch}.cache`);
  const cachedData = existsSync(cachePath) ? readFileSync(cachePath) : undefined;
  const script = new Script(source, {
    filename: BUNDLE,
    cachedData,
  });
  return { script, cachePath, isCached: script.cachedDataRejected === false };
}

function load(script: Script): typeof Program {
  const bundle = { exports: {} };
  script.runInThisContext()(createRequire(BUNDLE), bundle, BUNDLE);
  return bundle.exports as typeof Program;
}

export function runCommand(): Promise<void> {
  return load(compile().script).runCommand();
}

/** V8 compiles a function when it first runs, so a table is run first. Without a cache, Sabot only starts more slowly. */
export async function writeCodeCache(): Promise<void> {
  const { script, cachePath, isCached } = compile();
  if (isCached) return;
  await load(script).rehearse();
  // A power cut must not leave half a cache under the real name.
  const draft = `${cachePath}.${process.pid}`;
  writeFileSync(draft, script.createCachedData(), { flush: true, mode: 0o644 });
  renameSync(draft, cachePath);
}
