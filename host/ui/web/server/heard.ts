import type { PublicEvent } from "../../../core/table/events.js";
import type { View } from "../../../core/table/view/view.js";
import type { Phrases } from "../../../present/i18n/languages.js";
import { type Sound, soundOf } from "../../../present/sound/sounds.js";
import { speechOf } from "../../../present/sound/speech.js";

/** The table's latest words and sound. Each has a new `id`, so that a page plays it once. */
export interface Heard {
  readonly speech: { readonly id: number; readonly words: string } | null;
  readonly sound: { readonly id: number; readonly name: Sound } | null;
}

export const NOTHING_HEARD: Heard = { speech: null, sound: null };

export function updateHeard(
  { speech, sound }: Heard,
  { view, before, events }: { view: View; before: View | undefined; events: readonly PublicEvent[] },
  phrases: Phrases,
): Heard {
  const words = speechOf(view, events, phrases, before);
  const name = soundOf(events, view);
  // An id is the time, so that one from before a restart cannot come again.
  const nextId = (last = 0): number => Math.max(last + 1, Date.now());
  return {
    speech: words === null ? speech : { id: nextId(speech?.id), words },
    sound: name === null ? sound : { id: nextId(sound?.id), name },
  };
}
