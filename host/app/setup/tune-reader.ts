import { inLanguage } from "../../present/i18n/problem.js";
import { isOnPort } from "../../storage/config/kinds.js";
import type { Dialogue } from "../../ui/dialogue.js";
import type { ConfigDraft } from "./config-draft.js";
import type { Pass } from "./pass-listener.js";
import { explainPass, formatBytes } from "./pass-report.js";
import {
  chooseFaces,
  chooseLayout,
  collectPasses,
  hidesLayout,
  layoutOfAce,
  PortFailure,
} from "./reader-settings.js";

const PASSES = 3;

/** Chooses a text reader's settings from a few passes, which are heard as by `doctor --listen`. */
export async function tuneReader(
  dialogue: Dialogue,
  draft: ConfigDraft,
  data: string,
  ms: number,
): Promise<void> {
  const { words, say, warn, confirm } = dialogue;
  const { config } = draft;
  const { reader } = config;
  if (!reader.sendsText || !isOnPort(reader.kind)) return;

  // This has no sentences, since a page may be asking in another language.
  const show = (pass: Pass): void => {
    const meanings = explainPass(pass, reader).map(({ card, command, uid }) => card ?? command ?? uid ?? "?");
    say(`${formatBytes(pass, reader)}  =  ${meanings.join(" ")}`);
  };
  const collect = async (prompt: string, count: number): Promise<Pass[]> => {
    try {
      for (;;) {
        const passes = await collectPasses(config, data, { count, ms, ready: () => say(prompt), show });
        if (passes.length > 0 || !(await confirm(words.listenAgain))) return passes;
      }
    } catch (error) {
      if (!(error instanceof PortFailure)) throw error;
      warn(inLanguage(error.text, dialogue.language));
      return [];
    }
  };

  const passes = await collect(words.passMore, PASSES);
  draft.set("reader.faces", chooseFaces(passes));
  if (reader.opens !== "input-device" || passes.length === 0) return;

  let layout = chooseLayout(passes);
  // The dealer says when the ace comes, since a queen taken for it would swap the two from then on.
  if (hidesLayout(passes) && (await confirm(words.haveAce)))
    layout = layoutOfAce(await collect(words.passAce, 1));
  draft.set("reader.layout", layout);
  if (layout) say(words.layoutIs(layout));
  else if (hidesLayout(passes) && reader.layout === "auto") warn(words.layoutUnknown);
}
