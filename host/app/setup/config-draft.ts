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
      if (!this.#needsBaud(device, keys)) delete keys[device]?.baud;
    }
    return replaceKeeping(this.#path, formatConfig(keys));
  }

  #pairs(): string[] {
    return [...this.#answers, ...(this.#flags.set ?? [])];
  }

  #keys(): ConfigFile {
    const { reader, panel } = this.#flags;
    return loadKeys({ config: this.#oldKeys ? this.#path : "/dev/null", set: this.#pairs(), reader, panel });
  }

  /** False for the kind's usual rate, and for a rate that belonged to the old kind of device. */
  #needsBaud(device: "reader" | "panel", keys: ConfigFile): boolean {
    const { kind, baud } = keys[device] ?? {};
    if (baud === resolveDevices({ [device]: { kind } })[device].baud) return false;
    return (
      kind === this.#oldKeys?.[device]?.kind ||
      this.#pairs().some((pair) => pair.startsWith(`${device}.baud`))
    );
  }
}
