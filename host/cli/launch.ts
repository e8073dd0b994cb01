// Loads the bundled program together with the code that V8 compiled for it earlier, which halves the time to start.
import { chmodSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { gunzipSync, gzipSync } from "node:zlib";
import { installedPath } from "../storage/installed.js";
import type * as Program from "./start.js";

const BUNDLE = installedPath("dist/bundle/sabot.cjs");

/** Room for a whole cache, so that it is unpacked in one piece. */
const CACHE_BYTES = 4 * 1024 * 1024;

/** V8 compares only the length of the text. So a cache is named for this very build, this Node and this processor. */
function cachePathFor(source: string): string {
  const fingerprint = source.slice("//".length, source.indexOf("\n"));
  const node = `${process.version}-${process.arch}-${statSync(process.execPath).size}`;
  return installedPath(`dist/bundle/${fingerprint}-${node}.cache`);
}

/** V8 would crash on a damaged cache. So it is stored as gzip with no compression, only to get that format's checksum. */
function readCache(path: string): Buffer | undefined {
  try {
    return gunzipSync(readFileSync(path), { chunkSize: CACHE_BYTES });
  } catch {
    return undefined;
  }
}

function compile(): { script: Script; cachePath: string; isCached: boolean } {
  const source = readFileSync(BUNDLE, "latin1");
  const cachePath = cachePathFor(source);
  const script = new Script(source, { filename: BUNDLE, cachedData: readCache(cachePath) });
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
  writeFileSync(draft, gzipSync(script.createCachedData(), { level: 0 }), { flush: true });
  chmodSync(draft, 0o644);
  renameSync(draft, cachePath);
}
