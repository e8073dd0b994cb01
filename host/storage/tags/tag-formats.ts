import * as z from "zod";
import { countIn } from "../../core/dealing/moves.js";
import { MEANING, ORDER, UID } from "../../core/tags/requests.js";
import type { Meaning, TagBook } from "../../core/tags/tags.js";

/** Format 2 added the deck `any`, and codes that are not UIDs. Format 3 added the count cards, and codes of three characters. */
export const TAGS_FORMAT = 3;

export const STORED_BOOK = z
  .object({
    format: z.literal([1, 2, TAGS_FORMAT]),
    order: ORDER,
    tags: z.array(MEANING.and(z.object({ uid: UID }))),
  })
  .transform(
    ({ order, tags }): TagBook => ({
      order,
      tags: new Map(tags.map(({ uid, ...meaning }) => [uid, meaning])),
    }),
  );

function fitsFormatOne([code, meaning]: [string, Meaning]): boolean {
  return /^(\d{6,20}|([\dA-F]{2}){3,10})$/.test(code) && !("deck" in meaning && meaning.deck === "any");
}

function fitsFormatTwo([code, meaning]: [string, Meaning]): boolean {
  return code.length > 3 && !("command" in meaning && countIn(meaning.command));
}

/** In the oldest format that can hold the tags, so that an older Sabot can still read them if possible. */
export function storeBook({ order, tags }: TagBook): z.input<typeof STORED_BOOK> {
  const format = ![...tags].every(fitsFormatTwo) ? TAGS_FORMAT : [...tags].every(fitsFormatOne) ? 1 : 2;
  return { format, order, tags: [...tags].map(([uid, meaning]) => ({ uid, ...meaning })) };
}
