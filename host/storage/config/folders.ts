import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

function xdgFolder(variable: string, fallback: string): string {
  const set = process.env[variable];
  // The XDG specification says to ignore a relative path.
  return join(set && isAbsolute(set) ? set : join(homedir(), fallback), "sabot");
}

export function defaultConfigFile(): string {
  return join(xdgFolder("XDG_CONFIG_HOME", ".config"), "config.toml");
}

export function defaultDataFolder(): string {
  return xdgFolder("XDG_DATA_HOME", ".local/share");
}
