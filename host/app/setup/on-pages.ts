import { needsPath } from "../../storage/config/kinds.js";
import { InputError } from "../../storage/errors.js";
import type { Places } from "../places.js";
import { ConfigDraft } from "./config-draft.js";
import { findDevices, USUAL_WAIT_SECONDS } from "./find-devices.js";
import type { PageDialogue } from "./page-dialogue.js";
import { askAboutLanguage, askAfterReader, chooseSource } from "./questions.js";
import { suspendSensor } from "./sensor.js";

/**
 * The steps of `sabot setup`, for a dealer with only a page. The network and the PIN are not asked about,
 * since a wrong answer would lock that page out.
 */
export async function setUpOnPages(dialogue: PageDialogue, { configFile, data }: Places): Promise<void> {
  const draft = new ConfigDraft(configFile);
  // A config that began from nothing would lack the network and the PIN.
  if (draft.oldProblem) throw new InputError(draft.oldProblem);
  const before = draft.config;
  suspendSensor(draft);
  await askAboutLanguage(dialogue, draft);
  dialogue.language = draft.config.language;

  const isPanelKnown = await settleReader(dialogue, draft, data);
  const given = { language: true, lan: true, pin: true };
  await askAfterReader(dialogue, draft, { before, data, isPanelKnown, given });
  await draft.write();
}

/** Searches until a reader is found, or the dealer does without. Resolves with whether a panel was found. */
async function settleReader(dialogue: PageDialogue, draft: ConfigDraft, data: string): Promise<boolean> {
  const { words, select } = dialogue;
  const { again, keep } = words.page;
  const { none, camera, virtual } = words.sources;
  for (;;) {
    const { reader, panel } = await findDevices(dialogue, draft, { data, wait: USUAL_WAIT_SECONDS });
    const choices = { again, ...(needsPath(draft.config.reader.kind) && { keep }), none, camera, virtual };
    const choice = reader ? "keep" : await select<string>(words.noReader, choices);
    if (choice === "again") continue;
    if (choice !== "keep") await chooseSource(dialogue, draft, choice);
    return Boolean(panel);
  }
}
