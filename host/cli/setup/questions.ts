import type { ConfigDraft } from "../../app/upkeep/config-draft.js";
import { readSystemFile } from "../../devices/machine.js";
import { LANGUAGES, PHRASES } from "../../present/i18n/languages.js";
import type { Config } from "../../storage/config/resolve.js";
import { sixDigits } from "../../ui/web/server/access.js";
import { askText, confirm, select } from "./prompts.js";
import { tryPanel } from "./try-panel.js";

const LANGUAGE_NAMES = Object.fromEntries(LANGUAGES.map((code) => [code, PHRASES[code].languageName]));

export function hostFor(isOpenToNetwork: boolean): string {
  return isOpenToNetwork ? "0.0.0.0" : "127.0.0.1";
}

export async function askAboutReader(draft: ConfigDraft): Promise<void> {
  const kinds = { virtual: "A virtual shoe", none: "The dealer's page", keyboard: "The keyboard" };
  draft.set("reader.kind", await select("No reader was found. Where do the cards come from?", kinds));
}

/** `isKnown` is whether the panel was found, or named by a flag. */
export async function askAboutPanel(
  draft: ConfigDraft,
  data: string,
  { isKnown }: { isKnown: boolean },
): Promise<void> {
  const { kind, lcd } = draft.config.panel;
  const isPi = readSystemFile("proc/device-tree/model").includes("Raspberry Pi");
  if (isPi && !isKnown && (await confirm("Is a panel wired to the Pi's header?", kind === "pi")))
    draft.set("panel.kind", "pi");
  if (["none", "virtual"].includes(draft.config.panel.kind)) return;

  const sizes = { "20x4": "20x4", "16x2": "16x2", none: "None" };
  draft.set("panel.lcd", await select("Which LCD has the panel?", sizes, lcd));
  if (await confirm("Try the lamps and buttons?")) await tryPanel(draft.config, data);
}

/** Asks what the flags have not `given`. Each question starts at its value from `before`. */
export async function askAboutTable(
  draft: ConfigDraft,
  before: Config,
  given: { readonly [flag in "decks" | "language" | "lan" | "pin"]?: unknown },
): Promise<void> {
  if (given.decks === undefined) {
    const usual = String(before.settings.decks);
    const decks = await askText(
      "How many decks are in the shoe?",
      usual,
      /^([1-9]|1[0-2])$/,
      "Give 1 to 12.",
    );
    draft.set("table.decks", Number(decks));
  }
  if (given.language === undefined)
    draft.set(
      "language",
      await select<string>("Which language does the table speak?", LANGUAGE_NAMES, before.language),
    );
  if (given.lan === undefined) {
    const wasOpen = before.web.host !== hostFor(false);
    draft.set(
      "web.host",
      hostFor(await confirm("May phones and a TV on your network open the pages?", wasOpen)),
    );
  }
  if (given.pin === undefined) {
    const usual = before.web.pin ?? sixDigits();
    draft.set("web.pin", await askText("The dealer's PIN?", usual, /^\d{4,8}$/, "Give 4 to 8 digits."));
  }
}
