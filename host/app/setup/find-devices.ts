import { lacksRc522 } from "../../devices/firmware/link/probe.js";
import { type AttachedPort, isSamePort, listAttachedPorts } from "../../devices/serial/attached-ports.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { inLanguage, textOf } from "../../present/i18n/problem.js";
import { needsPath } from "../../storage/config/kinds.js";
import type { Dialogue } from "../../ui/dialogue.js";
import type { ConfigDraft } from "./config-draft.js";
import { detectByAsking, detectByListening, type FoundDevice } from "./detect.js";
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
): Promise<{ found: FoundDevice[]; reader?: FoundDevice; panel?: FoundDevice }> {
  const { found, readers } =
    flags.reader && flags.panel ? { found: [], readers: [] } : await searchPorts(dialogue, flags);
  // Sabot's own shoe is preferred, since it is both.
  const reader = readers.find(isShoe) ?? readers[0];
  const panel = [reader, ...found].find(isShoe) ?? found.find(({ kind }) => kind === "firmata");
  const old = draft.config;
  for (const role of ["reader", "panel"] as const) {
    if (flags[role]) continue;
    const device = { reader, panel }[role];
    const { kind, path } = old[role];
    const hasLostPort =
      needsPath(kind) && found.some((each) => each.kind !== kind && isSamePort(each.path, path));
    if (device) draft.setDevice(role, device);
    else if (hasLostPort) draft.set(`${role}.kind`, "none");
  }
  if (flags.reader || reader) await tuneReader(dialogue, draft, flags.data, flags.wait * 1000);
  return { found, reader, panel };
}

function isShoe(device: FoundDevice | undefined): boolean {
  return device?.kind === "shoe";
}

/** Asks each port what it is. If none is a reader, the dealer passes cards while the rest are listened to. */
async function searchPorts(
  dialogue: Dialogue,
  flags: SearchFlags,
): Promise<{ found: FoundDevice[]; readers: FoundDevice[] }> {
  const { words, say, warn, confirm, language } = dialogue;
  const isNamed = (path: string): boolean =>
    [flags.reader, flags.panel].some((flag) => flag && isSamePort(flag.replace(/^[^:]*:?/, ""), path));
  let unknown = listAttachedPorts().filter(({ path }) => !isNamed(path));
  const found: FoundDevice[] = [];
  const readers: FoundDevice[] = [];
  // A new kind of reader needs no translation: until it has one, it goes by its name in the config.
  const plainNames: Readonly<Record<string, string>> = words.devices;
  // Listening ends on every port as soon as there is a reader.
  const heard = new AbortController();

  const tryPort = async (port: AttachedPort, detect: typeof detectByListening): Promise<void> => {
    try {
      const device = await detect(port, flags.wait * 1000, heard.signal);
      if (!device) return;
      found.push(device);
      say(words.found(plainNames[device.kind] ?? device.kind, device.path));
      if (isShoe(device) && !flags.reader && (await lacksRc522(device.path, flags.wait * 1000))) {
        warn(PHRASES[language].problems.shoeHasNoReader(device.path));
      } else if (device.kind !== "firmata") {
        readers.push(device);
        heard.abort();
      }
    } catch (error) {
      warn(inLanguage(textOf(error), language));
    }
    unknown = unknown.filter((each) => each !== port);
  };
  const needsCard = (): boolean => !flags.reader && readers.length === 0 && unknown.length > 0;

  say(unknown.length > 0 ? words.lookingAt(unknown.map(({ path }) => path).join(", ")) : words.noPort);
  await Promise.all(unknown.map((port) => tryPort(port, detectByAsking)));
  while (needsCard()) {
    say(words.passCard);
    await Promise.all(unknown.map((port) => tryPort(port, detectByListening)));
    if (!needsCard() || !(await confirm(words.listenAgain))) break;
  }
  return { found, readers };
}
