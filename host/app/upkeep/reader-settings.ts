import { looksLikeUid } from "../../core/tags/codes.js";
import { EVENT_BYTES, KeyEvents } from "../../devices/readers/key-events.js";
import { characterOf, type Keystroke, layoutsShownBy } from "../../devices/readers/keyboard-layouts.js";
import type { Layout } from "../../storage/config/kinds.js";
import type { Config } from "../../storage/config/resolve.js";
import { type Heard, listenForPasses, type Pass } from "./pass-listener.js";

/** What a few passes show of a text reader. A key that they do not settle is left out. */
export interface ReaderSettings {
  readonly layout?: Layout | undefined;
  readonly faces?: boolean | undefined;
}

const PASSES = 3;

/**
 * The next three passes with a code in them, or those that come within `ms`. The reader's old settings are
 * set aside meanwhile. Rejects with the cause and the cure if the port does not open.
 */
export async function collectPasses(
  config: Config,
  data: string,
  ms: number,
  show: (pass: Pass) => void,
): Promise<Pass[]> {
  const passes: Pass[] = [];
  let end = (_failure?: string): void => {};
  const ended = new Promise<string | undefined>((resolve) => {
    end = resolve;
  });
  const source = await listenForPasses(
    { ...config, reader: { ...config.reader, layout: "auto", faces: true } },
    data,
    {
      status: (online, detail) => online || end(detail),
      pass: (pass) => {
        show(pass);
        if (pass.heard.length > 0 && passes.push(pass) >= PASSES) end();
      },
    },
  );
  const timer = setTimeout(end, ms);
  const failure = await ended;
  clearTimeout(timer);
  await source.close();
  if (failure) throw new Error(failure);
  return passes;
}

export function chooseSettings(passes: readonly Pass[], { reader }: Config): ReaderSettings {
  return {
    layout: reader.opens === "input-device" ? chooseLayout(passes) : undefined,
    faces: chooseFaces(passes),
  };
}

/** A reader of UIDs never means a face, so one that it seems to send is part of a UID. */
function chooseFaces(passes: readonly Pass[]): boolean | undefined {
  const heard = passes.flatMap((pass) => pass.heard);
  if (heard.some((each) => each.type === "unknown" && each.cause === "split")) return false;
  if (heard.some((each) => each.type === "card" && !each.tag && !each.uid)) return true;
  return heard.some(isUid) ? false : undefined;
}

function isUid(heard: Heard): boolean {
  return "uid" in heard && looksLikeUid(heard.uid ?? "");
}

function keystrokesOf({ bytes }: Pass): Keystroke[] {
  return new KeyEvents(EVENT_BYTES)
    .push(bytes)
    .flatMap((typed) => (typed && typeof typed !== "string" ? [typed] : []));
}

function chooseLayout(passes: readonly Pass[]): Layout | undefined {
  // Cards and UIDs have no Y or Z, so "us" reads them from a German scanner too.
  const isPlain = (heard: Heard): boolean => (heard.type === "card" && !heard.uid) || isUid(heard);
  const keys = passes.filter(({ heard }) => heard.every(isPlain)).flatMap(keystrokesOf);
  const shown = layoutsShownBy(keys);
  if (shown?.includes("fr")) return "fr";
  return shown && keys.every((key) => characterOf(key, "us") === characterOf(key, "de")) ? "us" : undefined;
}

/** A code that is an ace under one layout and a queen under another, if one was passed. It is spelt as by "us". */
export function findAceOrQueen(passes: readonly Pass[]): string | undefined {
  const heard = passes.flatMap((pass) => pass.heard);
  return heard
    .flatMap((each) =>
      each.type === "unknown" && each.cause === "layout" && /[AQ][SHDC]$/.test(each.text) ? [each.text] : [],
    )
    .at(-1);
}

/** The layout, once the dealer has said which of the two that card was. */
export function layoutGiving(code: string, rank: "A" | "Q"): Layout {
  return code.at(-2) === rank ? "us" : "fr";
}
