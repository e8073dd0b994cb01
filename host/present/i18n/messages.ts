import type { MisreadCause } from "../../core/table/inputs.js";
import type { Notice } from "../../core/table/notices.js";

/** One phrase, from long to short. The LCD takes the first that fits, so the last must fit 16 columns. */
export type Wordings = readonly string[];

export function longest([first = ""]: Wordings): string {
  return first;
}

/** One or two LCD rows: what happened, and what to do about it. */
export type LcdMessage = readonly Wordings[];

/** A notice as a sentence, and as pages for the LCD. */
export interface NoticeMessage {
  readonly say: string;
  readonly lcd: readonly LcdMessage[];
}

export function message(say: string, ...lcd: LcdMessage): NoticeMessage {
  return { say, lcd: [lcd] };
}

/** For each cause of a misread code: the cure as a sentence, and as a row for the LCD. */
export type MisreadCures = Readonly<Record<MisreadCause, readonly [say: string, lcd: Wordings]>>;

export type NoticePhrases = {
  readonly [Code in Notice["code"]]: (notice: Notice & { readonly code: Code }) => NoticeMessage;
};
