import { existsSync } from "node:fs";
import { isTableRunning } from "../../app/control.js";
import { type Candidate, candidates, type Found, overhear, probe } from "../../app/upkeep/detect.js";
import { askText, confirm, say, select, walkThrough, warn } from "../setup/prompts.js";
import { readSystemFile } from "../../devices/machine.js";
import { LANGUAGES, type Language, PHRASES } from "../../present/i18n/languages.js";
import { resolveDevices } from "../../storage/config/devices.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadKeys } from "../../storage/config/load.js";
import { resolveConfig } from "../../storage/config/resolve.js";
import type { ConfigFile } from "../../storage/config/schema.js";
import { formatConfig } from "../../storage/config/template.js";
import { Failure, InputError, messageOf } from "../../storage/errors.js";
import { replaceKeeping } from "../../storage/files/durable-file.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { sixDigits } from "../../ui/web/server/access.js";
import { type CommonFlags, placesOf } from "../options.js";

export interface SetupFlags extends CommonFlags {
  readonly yes?: boolean;
  readonly decks?: number;
  readonly language?: Language;
  readonly pin?: string;
  /** Seconds to give each way of asking a port. */
  readonly wait: number;
}

export async function setup(flags: SetupFlags): Promise<number> {
  const { data, configFile } = placesOf(flags);
  const asks = !flags.yes && !flags.json;
  if (asks && !process.stdin.isTTY)
    throw new InputError("There is no terminal to ask in. Add --yes, and give the answers as flags.");
  if (await isTableRunning(data))
    throw new Failure(
      "A table is running, and holds the ports. Stop it first, as with sudo systemctl stop sabot.",
    );

  // Each answer is a --set, so that it is checked as the config is, and the keys already there are kept.
  const set: string[] = [];
  const answer = (key: string, value: string | number | undefined): void => {
    if (value !== undefined) set.push(`${key}=${JSON.stringify(value)}`);
  };
  const config = isUsable(configFile) ? configFile : "/dev/null";
  const keys = (): ConfigFile =>
    loadKeys({
      ...flags,
      lan: undefined,
      config,
      set: [...set, ...(flags.set ?? [])],
    });
  const host = (lan: boolean): string => (lan ? "0.0.0.0" : "127.0.0.1");
  answer("table.decks", flags.decks);
  answer("language", flags.language);
  answer("web.pin", flags.pin);
  answer("web.host", flags.lan === undefined ? undefined : host(flags.lan));
  const before = resolveConfig(keys());

  const found = await findDevices(flags, asks);
  const reader = found.find(({ kind }) => kind === "shoe") ?? found.find(({ kind }) => kind !== "firmata");
  const board = reader?.kind === "shoe" ? reader : found.find(({ kind }) => kind === "firmata");
  for (const [device, own] of [
    ["reader", reader],
    ["panel", board],
  ] as const) {
    if (!own || flags[device]) continue;
    for (const key of ["kind", "path", "baud"] as const) if (own[key]) answer(`${device}.${key}`, own[key]);
  }

  if (asks) {
    if (!reader && !flags.reader && !isOnPort(before.reader.kind)) {
      answer(
        "reader.kind",
        await select("No reader was found. Where do the cards come from?", {
          virtual: "A virtual shoe",
          none: "The dealer's page",
          keyboard: "The keyboard",
        }),
      );
    }
    const onPi = readSystemFile("proc/device-tree/model").includes("Raspberry Pi");
    if (
      onPi &&
      !board &&
      !flags.panel &&
      (await confirm("Is a panel wired to the Pi's header?", before.panel.kind === "pi"))
    )
      answer("panel.kind", "pi");
    if (!["none", "virtual"].includes(resolveConfig(keys()).panel.kind)) {
      answer(
        "panel.lcd",
        await select(
          "Which LCD has the panel?",
          { "20x4": "20x4", "16x2": "16x2", none: "None" },
          before.panel.lcd,
        ),
      );
      if (await confirm("Try the lamps and buttons?")) await walkThrough(resolveConfig(keys()), data);
    }
    if (!flags.decks)
      answer(
        "table.decks",
        Number(
          await askText(
            "How many decks are in the shoe?",
            String(before.settings.decks),
            /^([1-9]|1[0-2])$/,
            "Give 1 to 12.",
          ),
        ),
      );
    if (!flags.language)
      answer(
        "language",
        await select(
          "Which language does the table speak?",
          Object.fromEntries(LANGUAGES.map((code) => [code, PHRASES[code].languageName])) as Record<
            Language,
            string
          >,
          before.language,
        ),
      );
    if (flags.lan === undefined)
      answer(
        "web.host",
        host(
          await confirm(
            "May phones and a TV on your network open the pages?",
            before.web.host !== "127.0.0.1",
          ),
        ),
      );
    if (!flags.pin)
      answer(
        "web.pin",
        await askText("The dealer's PIN?", before.web.pin ?? sixDigits(), /^\d{4,8}$/, "Give 4 to 8 digits."),
      );
  }

  const kept = await replaceKeeping(
    configFile,
    formatConfig(withOwnRates(keys(), loadKeys({ config }), [...set, ...(flags.set ?? [])])),
  );
  if (flags.json) printJson({ type: "setup", file: configFile, found, kept });
  else {
    print(`Wrote ${configFile}.${kept.map((path) => ` The old one is kept as ${path}.`).join("")}`);
    const { kind } = resolveConfig(keys()).reader;
    print(
      kind === "virtual" || kind === "keyboard"
        ? "Next: sabot run deals. To start at boot, it needs a reader, or --reader none for the dealer's page."
        : "Next: sabot doctor checks it, sabot run deals, and sudo sabot service starts it at boot.",
    );
  }
  return 0;
}

/** A broken config may be why setup is run. */
function isUsable(config: string): boolean {
  if (!existsSync(config)) return false;
  try {
    loadKeys({ config });
    return true;
  } catch (error) {
    note(`${messageOf(error)}\nSo setup begins afresh, and keeps that file beside the new one.`);
    return false;
  }
}

async function findDevices(flags: SetupFlags, asks: boolean): Promise<Found[]> {
  if (flags.reader && flags.panel) return [];
  const [tell, complain] = asks ? [say, warn] : [note, note];
  const ms = flags.wait * 1000;
  let ports = candidates().filter(
    ({ path }) => ![flags.reader, flags.panel].some((flag) => flag?.endsWith(`:${path}`)),
  );
  tell(
    ports.length > 0
      ? `Looking at ${ports.map(({ path }) => path).join(", ")}`
      : "No port was found. Is the reader plugged in?",
  );

  const found: Found[] = [];
  const each = (ask: (port: Candidate) => Promise<Found | undefined>): Promise<unknown> =>
    Promise.all(
      ports.map(async (port) => {
        const device = await ask(port).catch((error: unknown) => {
          complain(messageOf(error));
          return null;
        });
        if (device !== undefined) ports = ports.filter((other) => other !== port);
        if (device) found.push(device);
        if (device) tell(`${device.path}: ${device.kind}`);
      }),
    );
  await each((port) => probe(port, ms));

  const lacksReader = (): boolean =>
    !flags.reader && ports.length > 0 && found.every(({ kind }) => kind === "firmata");
  while (lacksReader()) {
    tell("Pass a card, a label or a tag by the reader, once a second, until it is found.");
    const done = new AbortController();
    await each(async (port) => {
      const device = await overhear(port, ms, done.signal);
      if (device) done.abort();
      return device;
    });
    if (!asks || !lacksReader() || !(await confirm("Nothing was read. Listen again?"))) break;
  }
  return found;
}

/** A rate is written only if it is unusual, and an old device's is not left for a new one. */
function withOwnRates(keys: ConfigFile, old: ConfigFile, set: readonly string[]): ConfigFile {
  const tidied = { ...keys };
  for (const device of ["reader", "panel"] as const) {
    const { baud, ...rest }: { baud?: number; kind?: string } = keys[device] ?? {};
    const stale = old[device]?.kind !== rest.kind && !set.some((pair) => pair.startsWith(`${device}.baud`));
    if (baud && (stale || baud === resolveDevices({ [device]: rest })[device].baud))
      Object.assign(tidied, { [device]: rest });
  }
  return tidied;
}
