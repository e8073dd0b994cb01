import type { Config } from "../../storage/config/resolve.js";
import type { Dialogue } from "../../ui/dialogue.js";
import { askAboutWitness } from "./camera.js";
import type { ConfigDraft } from "./config-draft.js";
import { askAboutPanel, askAboutTable, type GivenAnswers } from "./questions.js";
import { askAboutSensor, type SensorAnswers } from "./sensor.js";

interface Situation {
  /** The config as it was when set-up began. */
  readonly before: Config;
  readonly data: string;
  /** The panel was found, or named by a flag. */
  readonly isPanelKnown: boolean;
  readonly given: GivenAnswers & SensorAnswers;
}

/** All that is asked once the reader is settled. A step that is added here is asked in the terminal and on the page. */
export async function askAfterReader(
  dialogue: Dialogue,
  draft: ConfigDraft,
  { before, data, isPanelKnown, given }: Situation,
): Promise<void> {
  await askAboutPanel(dialogue, draft, data, { isKnown: isPanelKnown });
  await askAboutSensor(dialogue, draft, { before, given, data });
  await askAboutWitness(dialogue, draft);
  await askAboutTable(dialogue, draft, before, given);
}
