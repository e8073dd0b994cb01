import { existsSync } from "node:fs";
import { messageOf } from "../../present/error-text.js";
import { resolveDevices } from "../../storage/config/devices.js";
import type { ConfigFile } from "../../storage/config/keys.js";
import { type ConfigFlags, loadKeys } from "../../storage/config/load.js";
import { type Config, resolveConfig } from "../../storage/config/resolve.js";
import { formatConfig } from "../../storage/config/template.js";
import { replaceKeeping } from "../../storage/files/durable-file.js";
import type { FoundDevice } from "./detect.js";

/** The config that setup will write: the old file's keys, then the answers, then the flags. */
export class ConfigDraft {
  /** Why the old file cannot be used, if it cannot. The draft then starts empty. */
  readonly oldProblem: string | undefined;
  readonly #path: string;
  readonly #flags: ConfigFlags;
  readonly #oldKeys: ConfigFile | undefined;
  /** Each is as a --set flag would be, so that it is checked as the config is. */
  readonly #answers: string[] = [];

  constructor(path: string, flags: Pick<ConfigFlags, "set" | "reader" | "panel"> = {}) {
    this.#path = path;
    this.#flags = flags;
    try {
      if (existsSync(path)) this.#oldKeys = loadKeys({ config: path });
    } catch (error) {
      this.oldProblem = messageOf(error);
    }
  }

  /** Throws with every problem in the answers so far. */
  get config(): Config {
    return resolveConfig(this.#keys());
  }

  /** An undefined value leaves the key as it is. */
  set(key: string, value: string | number | boolean | undefined): void {
    if (value !== undefined) this.#answers.push(`${key}=${JSON.stringify(value)}`);
  }

  setDevice(device: "reader" | "panel", { kind, path, baud }: FoundDevice): void {
    this.set(`${device}.kind`, kind);
    this.set(`${device}.path`, path);
    this.set(`${device}.baud`, baud || undefined);
  }

  /** Resolves with the path under which the old file was kept, if it differed. */
  write(): Promise<string[]> {
    const keys = this.#keys();
    for (const device of ["reader", "panel"] as const) {
      const usual = resolveDevices({ [device]: { kind: keys[device]?.kind } })[device].baud;
      if (keys[device]?.baud === usual) delete keys[device]?.baud;
    }
    return replaceKeeping(this.#path, formatConfig(keys));
  }

  /** Without the old file's keys that belonged to a device which has been replaced. */
  #keys(): ConfigFile {
    const { reader, panel } = this.#flags;
    const [old, set] = [this.#oldKeys, [...this.#answers, ...(this.#flags.set ?? [])]];
    const keys = loadKeys({ config: old ? this.#path : "/dev/null", set, reader, panel });
    const isOld = (key: string): boolean => !set.some((pair) => pair.startsWith(key));
    for (const device of ["reader", "panel"] as const) {
      if (keys[device]?.kind !== old?.[device]?.kind && isOld(`${device}.baud`)) delete keys[device]?.baud;
    }
    if (old?.reader?.path && keys.reader?.path !== old.reader.path && isOld("reader.layout"))
      delete keys.reader?.layout;
    // Only tapped cards go without their suits.
    if (old?.reader?.kind === "none" && keys.reader?.kind !== "none" && isOld("table.suits"))
      delete keys.table?.suits;
    return keys;
  }
}
