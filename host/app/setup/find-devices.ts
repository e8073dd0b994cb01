import { listAttachedPorts } from "../../devices/serial/attached-ports.js";
import { inLanguage } from "../../present/i18n/problem.js";
import type { Dialogue } from "../../ui/dialogue.js";
import type { ConfigDraft } from "./config-draft.js";
import { DeviceSearch } from "./device-search.js";
import { tuneReader } from "./tune-reader.js";

export const USUAL_WAIT_SECONDS = 5;

interface SearchFlags {
  /** A device that a flag names is not looked for. */
  readonly reader?: string;
  readonly panel?: string;
  readonly data: string;
  /** Seconds to give each way of asking a port. */
  readonly wait: number;
}

/** Looks for the reader and the panel, and puts those that it finds in the draft, with the reader's settings. */
export async function findDevices(
  dialogue: Dialogue,
  draft: ConfigDraft,
  flags: SearchFlags,
): Promise<DeviceSearch> {
  const search = await searchPorts(dialogue, draft, flags);
  if (flags.reader || search.reader) await tuneReader(dialogue, draft, flags.data, flags.wait * 1000);
  return search;
}

async function searchPorts(
  { words, say, warn, confirm, language }: Dialogue,
  draft: ConfigDraft,
  flags: SearchFlags,
): Promise<DeviceSearch> {
  const isNamed = (path: string): boolean =>
    [flags.reader, flags.panel].some((flag) => flag?.endsWith(`:${path}`));
  const ports = listAttachedPorts().filter(({ path }) => !isNamed(path));
  // A new kind of reader needs no translation: until it has one, it goes by its name in the config.
  const plainNames: Readonly<Record<string, string>> = words.devices;
  const search = new DeviceSearch(ports, {
    ms: flags.wait * 1000,
    found: ({ path, kind }) => say(words.found(plainNames[kind] ?? kind, path)),
    failed: (why) => warn(inLanguage(why, language)),
  });
  if (flags.reader && flags.panel) return search;

  const paths = ports.map(({ path }) => path).join(", ");
  say(paths ? words.lookingAt(paths) : words.noPort);
  await search.ask();
  while (!flags.reader && search.needsCard) {
    say(words.passCard);
    await search.listen();
    if (!search.needsCard || !(await confirm(words.listenAgain))) break;
  }
  if (search.reader && !flags.reader) draft.setDevice("reader", search.reader);
  if (search.panel && !flags.panel) draft.setDevice("panel", search.panel);
  return search;
}
