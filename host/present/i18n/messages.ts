import type { MisreadCause } from "../../core/table/inputs.js";
import type { Notice } from "../../core/table/notices.js";
import { listWordings, shortItem } from "../cards/card-lists.js";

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

/** A sentence, and after it each list of cards that has any. Each of those is a page of the LCD. */
export function listsMessage(say: string, byName: Record<string, readonly string[]>): NoticeMessage {
  const lists = Object.entries(byName)
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => ({ name, items: items.map(shortItem) }));
  return {
    say: [say, ...lists.map(({ name, items }) => `${name}: ${items.join(" ")}.`)].join(" "),
    lcd: lists.map(({ name, items }) => [[`${name}: ${items.length}`], listWordings(items)]),
  };
}

/** The count's buttons are the same in every language. */
export const NUMBER_HINTS = { 4: ["4"], 5: ["5"], 6: ["6"], 7: ["7"], 8: ["8"], 9: ["9"] };

/** For each cause of a misread code: the cure as a sentence, and as a row for the LCD. */
export type MisreadCures = Readonly<Record<MisreadCause, readonly [say: string, lcd: Wordings]>>;

/** A notice that has fields has a function of them. */
export type NoticePhrases = {
  readonly [Code in Notice["code"]]: NoticeMessage | ((notice: Notice & { code: Code }) => NoticeMessage);
};
