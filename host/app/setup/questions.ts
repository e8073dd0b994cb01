import { readSystemFile } from "../../devices/machine.js";
import { LANGUAGES, PHRASES } from "../../present/i18n/languages.js";
import { sixDigits } from "../../storage/access-file.js";
import { isOnPort, needsPath } from "../../storage/config/kinds.js";
import type { Config } from "../../storage/config/resolve.js";
import type { Dialogue } from "../../ui/dialogue.js";
import { isLoopback } from "../../ui/web/server/hosts.js";
import { askAboutWitness, chooseCameraAsReader } from "./camera.js";
import type { ConfigDraft } from "./config-draft.js";
import { askAboutSensor, type SensorAnswers } from "./sensor.js";
import { tryPanel } from "./try-panel.js";

const LANGUAGE_NAMES = Object.fromEntries(LANGUAGES.map((code) => [code, PHRASES[code].languageName]));

interface Situation {
  /** The config as it was when set-up began. Each question starts at its value there. */
  readonly before: Config;
  readonly data: string;
  /** The panel was found, or named by a flag. */
  readonly isPanelKnown: boolean;
  /** What the flags have answered is not asked. */
  readonly given: SensorAnswers & {
    readonly [flag in "decks" | "reshuffle" | "language" | "lan" | "pin"]?: unknown;
  };
}

export function hostFor(isOpenToNetwork: boolean): string {
  return isOpenToNetwork ? "0.0.0.0" : "127.0.0.1";
}

/** For a table on which no reader was found. */
export async function chooseSource(dialogue: Dialogue, draft: ConfigDraft, kind: string): Promise<void> {
  if (kind === "camera") await chooseCameraAsReader(dialogue, draft);
  else draft.set("reader.kind", kind);
}

/** All that is asked once the reader is settled. A step that is added here is asked in the terminal and on the page. */
export async function askAfterReader(
  dialogue: Dialogue,
  draft: ConfigDraft,
  situation: Situation,
): Promise<void> {
  await askAboutPanel(dialogue, draft, situation);
  await askAboutSensor(dialogue, draft, situation);
  await askAboutWitness(dialogue, draft);
  await askAboutTable(dialogue, draft, situation);
}

async function askAboutPanel(dialogue: Dialogue, draft: ConfigDraft, situation: Situation): Promise<void> {
  const { words, confirm, select } = dialogue;
  const { kind, path, lcd } = draft.config.panel;
  const isMissing = needsPath(kind) && path !== draft.config.reader.path && !situation.isPanelKnown;
  if (isMissing && !(await confirm(words.keepPanel, true))) draft.set("panel.kind", "none");
  const isPi = readSystemFile("proc/device-tree/model").includes("Raspberry Pi");
  if (isPi && !situation.isPanelKnown) {
    const isOnHeader = await confirm(words.onHeader, kind === "pi");
    if (isOnHeader || kind === "pi") draft.set("panel.kind", isOnHeader ? "pi" : "none");
  }
  if (["none", "virtual"].includes(draft.config.panel.kind)) return;

  const sizes = { "20x4": "20x4", "16x2": "16x2", none: words.noLcd };
  draft.set("panel.lcd", await select(words.whichLcd, sizes, lcd));
  if (await confirm(words.tryPanel)) await tryPanel(dialogue, draft.config, situation.data);
}

export async function askAboutLanguage({ words, select }: Dialogue, draft: ConfigDraft): Promise<void> {
  draft.set("language", await select<string>(words.language, LANGUAGE_NAMES, draft.config.language));
}

async function askAboutTable(dialogue: Dialogue, draft: ConfigDraft, situation: Situation): Promise<void> {
  const { before, given } = situation;
  const { words, confirm, askText, select } = dialogue;
  // Tapped cards come from an ordinary deck, whose suits do not matter.
  const [isTapped, wasTapped] = [draft.config, before].map(({ reader }) => reader.driver === "none");
  if (isTapped && !wasTapped) draft.set("table.suits", false);
  if (given.decks === undefined) {
    const usual = isTapped && before.given.decks === undefined ? "1" : String(before.settings.decks);
    draft.set("table.decks", Number(await askText(words.decks, usual, /^([1-9]|1[0-2])$/, words.decksCure)));
  }
  explainCheck(dialogue, draft.config);
  // A casino shoe or a burn leaves no choice: the table must know of each shuffle.
  const { followsShoe, burn } = draft.config.settings;
  if (given.reshuffle === undefined && !followsShoe && burn === "none")
    draft.set("table.reshuffle", await select(words.shuffling, words.shuffles, before.settings.reshuffle));
  if (given.language === undefined) await askAboutLanguage(dialogue, draft);
  if (given.lan === undefined) {
    const wasOpen = !isLoopback(before.web.host);
    const isOpen = await confirm(words.network, wasOpen);
    draft.set("web.host", isOpen === wasOpen ? before.web.host : hostFor(isOpen));
  }
  if (given.pin === undefined) {
    const usual = before.web.pin ?? sixDigits();
    draft.set("web.pin", await askText(words.pin, usual, /^\d{4,8}$/, words.pinCure));
  }
}

/** A dealer who has not heard of the count would take its question for a frozen table. */
function explainCheck({ words, say }: Dialogue, { reader, sensor, camera, settings }: Config): void {
  if (!isOnPort(reader.kind) || camera || settings.followsShoe || settings.check === "none") return;
  say(sensor.source === "none" || settings.check === "count" ? words.count : words.noCount);
}
