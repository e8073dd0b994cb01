import { parse } from "smol-toml";
import { type ConfigFlags, loadConfig } from "./load.js";
import type { Config } from "./resolve.js";

/** The config for a table whose rules the dealer can change. It also names the rules that `--set` gives. */
export function loadTableConfig(flags: ConfigFlags): Config {
  return { ...loadConfig(flags), overridden: (flags.set ?? []).flatMap(rulesSetBy) };
}

/** `loadConfig` has already checked the pair. */
function rulesSetBy(pair: string): string[] {
  const [section, key] = pair.slice(0, pair.indexOf("=")).trim().split(".");
  if (section !== "table") return [];
  return key ? [key] : Object.keys(parse(pair).table ?? {});
}
