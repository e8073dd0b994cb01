import { LANGUAGES } from "../../present/i18n/languages.js";
import { isTree } from "./check-keys.js";
import type { ConfigFile } from "./keys.js";
import { PANEL_KINDS, READER_KINDS } from "./kinds.js";

const HEAD = "# Sabot's config. Every key is in docs/reference/config.md; `sabot doctor` checks them.";

const COMMENTS: Readonly<Record<string, string>> = {
  language: LANGUAGES.map((code) => `"${code}"`).join(" or "),
  "table.decks": "How many decks are in the shoe",
  "reader.kind": `One of ${READER_KINDS.join(", ")}`,
  "reader.path": "The reader's port. If a USB port's name changes, Sabot finds the reader again",
  "panel.kind": `One of ${PANEL_KINDS.join(", ")}`,
  "sensor.source": 'Where the signal of the card sensor comes from: "none", "pin" or "reader"',
  "sensor.active": 'The pin\'s level while a card covers the sensor: "low" or "high"',
  "web.host": '"0.0.0.0" opens the pages to phones; "127.0.0.1" keeps them on this machine',
  "web.pin": "The dealer's PIN",
};

/** These keys as TOML, with a comment on each that `sabot setup` asks about. */
export function formatConfig(keys: ConfigFile): string {
  return [HEAD, "", ...linesOf(keys, ""), ""].join("\n");
}

function linesOf(section: object, prefix: string): string[] {
  const own: string[] = [];
  const inner: string[] = [];
  for (const [name, value] of Object.entries(section)) {
    const key = prefix + name;
    if (value === undefined) continue;
    if (key in COMMENTS) own.push(`# ${COMMENTS[key]}`);
    if (isTree(value)) inner.push("", `[${key}]`, ...linesOf(value, `${key}.`));
    else own.push(`${name} = ${JSON.stringify(value)}`);
  }
  return [...own, ...inner];
}

/** For a table that the package has just installed. It has no screen, so its pages are open to the network. */
export const FIRST_CONFIG = formatConfig({ web: { host: "0.0.0.0" } });
