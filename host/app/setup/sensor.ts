import { resolveKeys } from "../../core/config/key.js";
import { inLanguage } from "../../present/i18n/problem.js";
import { CONFIG_KEYS } from "../../storage/config/keys.js";
import type { Config } from "../../storage/config/resolve.js";
import { type SensorConfig, sensorConflicts } from "../../storage/config/sensor.js";
import type { Dialogue } from "../../ui/dialogue.js";
import { openBareSensor } from "../bare-panel.js";
import type { ConfigDraft } from "./config-draft.js";

const COVER_MS = 15_000;
const OPPOSITE = { low: "high", high: "low" } as const;

export interface SensorAnswers {
  readonly sensor?: SensorConfig["source"];
  readonly sensorActive?: SensorConfig["active"];
}

/** Until the reader and the panel are settled, an old sensor may have no board. That must not stop set-up. */
export function suspendSensor(draft: ConfigDraft): void {
  if (draft.config.sensor.source !== "none") draft.set("sensor.source", "none");
}

/** Asks what the flags have not `given`, and finds a wired sensor's polarity by trying it. */
export async function askAboutSensor(
  dialogue: Dialogue,
  draft: ConfigDraft,
  { before, given, data }: { before: Config; given: SensorAnswers; data: string },
): Promise<void> {
  const { confirm, say } = dialogue;
  const words = dialogue.words.sensor;
  const source = given.sensor ?? (await askForSource(dialogue, draft.config, before.sensor.source));
  if (source === "none") return;
  draft.set("sensor.source", source);
  const { panel, reader } = draft.config;
  const wiring = panel.sensor ?? reader.sensor;
  if (!wiring || given.sensorActive) return;

  do {
    const active = await findPolarity(dialogue, draft.config, wiring.pin, data);
    if (active) {
      say(words.works[active]);
      draft.set("sensor.active", active);
      return;
    }
  } while (await confirm(words.tryAgain));
  if (await confirm(words.doWithout)) draft.set("sensor.source", "none");
}

async function askForSource(
  { words, select }: Dialogue,
  { reader, panel }: Config,
  old: SensorConfig["source"],
): Promise<SensorConfig["source"]> {
  if (reader.driver === "virtual") return old;
  const kinds = { reader: reader.kind, panel: panel.kind, emulatesFirmware: false };
  const sources = CONFIG_KEYS.sensor.source.choices.filter(
    (source) => sensorConflicts(resolveKeys(CONFIG_KEYS.sensor, { source }), kinds, true).length === 0,
  );
  if (sources.length === 1) return "none";
  const labels = Object.fromEntries(sources.map((source) => [source, words.sensor.sources[source]]));
  const usual = sources.includes(old) ? old : "none";
  return select(words.sensor.hasOne, labels as typeof words.sensor.sources, usual);
}

/** Undefined if the sensor does not work. */
async function findPolarity(
  { words, confirm, say, warn, language }: Dialogue,
  config: Config,
  pin: string,
  data: string,
): Promise<SensorConfig["active"] | undefined> {
  const sensor = await openBareSensor(config, data);
  const trouble = sensor.trouble();
  try {
    if (trouble) {
      warn(inLanguage(trouble, language));
      return undefined;
    }
    if (!(await confirm(words.sensor.isUncovered))) return undefined;
    const active = sensor.isCovered() ? OPPOSITE[config.sensor.active] : config.sensor.active;
    say(words.sensor.coverIt);
    if (await sensor.edge(COVER_MS)) return active;
    warn(words.sensor.noChange(pin));
    return undefined;
  } finally {
    await sensor.close();
  }
}
