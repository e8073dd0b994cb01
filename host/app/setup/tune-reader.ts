import type { Translated } from "../../core/rules/translated.js";
import { inLanguage } from "../../present/i18n/problem.js";
import type { ReaderConfig } from "../../storage/config/devices.js";
import { isOnPort } from "../../storage/config/kinds.js";
import type { Dialogue } from "../../ui/dialogue.js";
import { deferred } from "../stopping.js";
import type { ConfigDraft } from "./config-draft.js";
import { listenForPasses, type Pass } from "./pass-listener.js";
import { explainPass, formatBytes } from "./pass-report.js";
import { chooseFaces, chooseLayout, hidesLayout, layoutOfAce } from "./reader-settings.js";

const PASSES = 3;

/** Chooses a text reader's settings from a few passes, which are heard as by `doctor --listen`. */
export async function tuneReader(
  { words, say, warn, confirm, language }: Dialogue,
  draft: ConfigDraft,
  data: string,
  ms: number,
): Promise<void> {
  const { config } = draft;
  const { reader } = config;
  if (!reader.sendsText || !isOnPort(reader.kind)) return;
  const untuned = { ...config, reader: { ...reader, layout: "auto", faces: true } } as const;

  /** The next passes that have a code in them, or as many as come in time. */
  const collect = async (prompt: string, count: number): Promise<Pass[]> => {
    const passes: Pass[] = [];
    const [ended, end] = deferred<Translated | undefined>();
    let cancelled: unknown;
    const sayOrEnd = (text: string): void => {
      try {
        say(text);
      } catch (error) {
        // Thrown into the port's callback, this would end the process.
        cancelled = error;
        end(undefined);
      }
    };
    const source = await listenForPasses(untuned, data, {
      status: (online, detail) => {
        if (!online) end(detail);
        // The dealer is asked only once the port is open, so that no pass is missed.
        else if (!detail && passes.length === 0) sayOrEnd(prompt);
      },
      pass: (pass) => {
        if (passes.length === count) return;
        sayOrEnd(describe(pass, reader));
        if (pass.heard.length > 0 && passes.push(pass) === count) end(undefined);
      },
    });
    const timer = setTimeout(end, ms, undefined);
    const failure = await ended;
    clearTimeout(timer);
    await source.close();
    if (cancelled) throw cancelled;
    if (!failure)
      return passes.length === 0 && (await confirm(words.listenAgain)) ? collect(prompt, count) : passes;
    warn(inLanguage(failure, language));
    return [];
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

/** This has no sentences, since a page may be asking in another language. */
function describe(pass: Pass, reader: ReaderConfig): string {
  const meanings = explainPass(pass, reader).map(({ card, command, uid }) => card ?? command ?? uid ?? "?");
  return `${formatBytes(pass, reader)}  =  ${meanings.join(" ")}`;
}
