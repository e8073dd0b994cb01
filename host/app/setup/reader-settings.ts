import { rankOf } from "../../core/rules/card.js";
import { looksLikeUid } from "../../core/tags/codes.js";
import { EVENT_BYTES, KeyEvents } from "../../devices/readers/key-events.js";
import { characterOf, type Keystroke, layoutsShownBy } from "../../devices/readers/keyboard-layouts.js";
import { readLine } from "../../devices/readers/line-text.js";
import type { Layout } from "../../storage/config/kinds.js";
import type { Heard, Pass } from "./pass-listener.js";

/** A reader of UIDs never means a face: what looks like one is part of a UID. Undefined if the passes do not tell. */
export function chooseFaces(passes: readonly Pass[]): boolean | undefined {
  const heard = passes.flatMap((pass) => pass.heard);
  if (heard.some((each) => each.type === "unknown" && each.cause === "split")) return false;
  const faces = heard.filter((each) => each.type === "card" && !each.tag && !each.uid);
  if (faces.length > 0) return faces.length === heard.length ? true : undefined;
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

/** The layout that the passes' digits show, if they leave no doubt. */
export function chooseLayout(passes: readonly Pass[]): Layout | undefined {
  // Cards and UIDs have no Y or Z, so "us" reads them from a German scanner too.
  const isPlain = (heard: Heard): boolean => (heard.type === "card" && !heard.uid) || isUid(heard);
  const keys = passes.filter(({ heard }) => heard.every(isPlain)).flatMap(keystrokesOf);
  const shown = layoutsShownBy(keys);
  if (shown?.includes("fr")) return "fr";
  return shown && keys.every((key) => characterOf(key, "us") === characterOf(key, "de")) ? "us" : undefined;
}

/** Whether the scanner types letters, but no digit that shows its layout. */
export function hidesLayout(passes: readonly Pass[]): boolean {
  const keys = passes.flatMap(keystrokesOf);
  return keys.length > 0 && !layoutsShownBy(keys) && !passes.every(({ heard }) => heard.every(isUid));
}

/** The layout under which this pass is an ace. */
export function layoutOfAce([pass]: readonly Pass[]): Layout | undefined {
  const [heard] = pass?.heard ?? [];
  if (heard?.type !== "unknown" || heard.cause !== "layout") return undefined;
  // Such a code is spelt as a US scanner would mean it.
  const reading = readLine([...Buffer.from(heard.text)]);
  if (reading?.type !== "card") return undefined;
  return rankOf(reading.card) === "A" ? "us" : "fr";
}
