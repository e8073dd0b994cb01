import { hostname, type NetworkInterfaceInfo, networkInterfaces } from "node:os";

const EVERYWHERE = ["0.0.0.0", "::"];

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\.|^::1$|^localhost$/.test(address);
}

function ownAddresses(): NetworkInterfaceInfo[] {
  try {
    return Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  } catch {
    // A sandbox may forbid the question.
    return [];
  }
}

const bracketed = (host: string): string => (host.includes(":") ? `[${host}]` : host);

/** The names that lead to this machine. Others are refused: a web site can point its own name here to reach the table. */
export function ownNames(configured: string): Set<string> {
  const [name = ""] = hostname().split(".");
  const names = [
    "localhost",
    "127.0.0.1",
    "::1",
    configured,
    hostname(),
    name,
    `${name}.local`,
    ...ownAddresses().map(({ address }) => address),
  ];
  return new Set(names.map((each) => bracketed(each).toLowerCase()));
}

/** A machine whose name is taken on the network gets a number, as in sabot-2.local. */
export function isOwnName(host: string, names: ReadonlySet<string>): boolean {
  const name = host.replace(/\.?(:\d+)?$/, "");
  return names.has(name) || names.has(name.replace(/-\d+\.local$/, ".local"));
}

/** The address to give guests. */
export function publicUrl(configured: string, port: number): string {
  const outside = ownAddresses().find(({ internal, family }) => !internal && family === "IPv4");
  return `http://${bracketed(EVERYWHERE.includes(configured) ? (outside?.address ?? "127.0.0.1") : configured)}:${port}/`;
}
