import { needsPath } from "../../storage/config/kinds.js";
import type { Places } from "../places.js";
import { chooseCameraAsReader } from "./camera.js";
import { ConfigDraft } from "./config-draft.js";
import { findDevices, USUAL_WAIT_SECONDS } from "./find-devices.js";
import type { PageDialogue } from "./page-dialogue.js";
import { askAboutLanguage } from "./questions.js";
import { suspendSensor } from "./sensor.js";
import { askAfterReader } from "./steps.js";

/**
 * The steps of `sabot setup`, for a dealer with only a page. The network and the PIN are not asked about,
 * since a wrong answer would lock that page out.
 */
export async function setUpOnPages(dialogue: PageDialogue, { configFile, data }: Places): Promise<void> {
  const draft = new ConfigDraft(configFile);
  const before = draft.config;
  suspendSensor(draft);
  await askAboutLanguage(dialogue, draft);
  dialogue.language = draft.config.language;

  const isPanelKnown = await settleReader(dialogue, draft, data);
  await askAfterReader(dialogue, draft, {
    before,
    data,
    isPanelKnown,
    given: { language: true, lan: true, pin: true },
  });
  await draft.write();
}

/** Searches until a reader is found, or the dealer does without. Resolves with whether a panel was found. */
async function settleReader(dialogue: PageDialogue, draft: ConfigDraft, data: string): Promise<boolean> {
  const { words, select } = dialogue;
  const { again, keep } = words.page;
  const { none, camera, virtual } = words.sources;
  const hasOldReader = needsPath(draft.config.reader.kind);
  for (;;) {
    const search = await findDevices(dialogue, draft, { data, wait: USUAL_WAIT_SECONDS });
    if (search.reader) return Boolean(search.panel);
    const choice = await select<string>(words.noReader, {
      again,
      ...(hasOldReader && { keep }),
      none,
      camera,
      virtual,
    });
    if (choice === "again") continue;
    if (choice === "camera") await chooseCameraAsReader(dialogue, draft);
    else if (choice !== "keep") draft.set("reader.kind", choice);
    return Boolean(search.panel);
  }
}
