import { existsSync } from "node:fs";
import { parse, TomlError } from "smol-toml";
import { printable } from "../../present/printable.js";
import { InputError } from "../errors.js";
import { cameraConflicts } from "./camera.js";
import { overlay, type Tree } from "./check-keys.js";
import { hidePassword, readConfigText } from "./config-text.js";
import { deviceConflicts } from "./devices.js";
import { defaultConfigFile } from "./folders.js";
import type { ConfigFile } from "./keys.js";
import { mqttConflicts } from "./mqtt.js";
import { type Config, resolveConfig } from "./resolve.js";
import { tableConflicts } from "./table.js";

export interface ConfigFlags {
  readonly config?: string;
  readonly set?: readonly string[];
  readonly reader?: string;
  readonly panel?: string;
  readonly lan?: boolean | undefined;
}

/** One source of keys. A later layer overrides an earlier one. */
interface Layer {
  readonly origin: string;
  readonly keys: Tree;
}

/** The config file, then `--set`, then `--reader` and `--panel`. Throws with every problem in all of them. */
export function loadKeys(flags: ConfigFlags): ConfigFile {
  const problems: string[] = [];
  const layers = [
    ...fileLayer(flags.config, problems),
    ...(flags.set ?? []).flatMap((pair) => setLayer(pair, problems)),
    ...(flags.lan ? [{ origin: "--lan", keys: { web: { host: "0.0.0.0" } } }] : []),
    ...deviceLayer("reader", flags.reader),
    ...deviceLayer("panel", flags.panel),
  ];

  let file: ConfigFile = {};
  const refused: string[] = [];
  for (const { origin, keys } of layers)
    file = overlay(file, keys, (key, problem) => {
      refused.push(key);
      problems.push(`${origin}: ${problem}`);
    });

  const conflicts = [
    ...deviceConflicts(file),
    ...cameraConflicts(file),
    ...mqttConflicts(file.mqtt),
    ...tableConflicts(file.table ?? {}, file.reader?.kind ?? "virtual"),
  ];
  problems.push(...conflicts.filter((conflict) => !refused.some((key) => conflict.includes(key))));
  if (problems.length > 0) throw new InputError(...new Set(problems));
  return file;
}

export function loadConfig(flags: ConfigFlags): Config {
  return resolveConfig(loadKeys(flags));
}

function fileLayer(named: string | undefined, problems: string[]): Layer[] {
  const path = named ?? defaultConfigFile();
  if (named === undefined && !existsSync(path)) return [];
  const toml = readConfigText(path);
  try {
    return [{ origin: path, keys: parse(toml) }];
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = printable(hidePassword(toml.split("\n")[error.line - 1]?.trim() ?? ""), 60);
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    const cure = 'Write each setting once, as key = value, with text in straight "quotes"';
    problems.push(`${path}, line ${error.line}: cannot read \`${line}\` (${cause}). ${cure}.`);
    return [];
  }
}

function setLayer(pair: string, problems: string[]): Layer[] {
  const [, key, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (key === undefined || text === undefined) {
    problems.push(`--set ${printable(pair)}: write KEY=VALUE, as in --set table.decks=6.`);
    return [];
  }
  const keys = key
    .trim()
    .split(".")
    .reduceRight<unknown>((value, name) => ({ [name]: value }), parseFlagValue(text));
  return [{ origin: "--set", keys: keys as Tree }];
}

/** A TOML value, or else a bare word. */
function parseFlagValue(text: string): unknown {
  try {
    return parse(`value = ${text}`).value;
  } catch {
    return text.trim();
  }
}

function deviceLayer(device: "reader" | "panel", flag: string | undefined): Layer[] {
  if (flag === undefined) return [];
  const [kind, ...rest] = flag.split(":");
  const path = rest.join(":");
  return [{ origin: `--${device}`, keys: { [device]: path ? { kind, path } : { kind } } }];
}
