import * as z from "zod";
import { MEANING, ORDER, UID } from "../../core/tags/requests.js";
import type { TagBook } from "../../core/tags/tags.js";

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

export function storeBook({ order, tags }: TagBook): z.input<typeof STORED_BOOK> {
  return { format: TAGS_FORMAT, order, tags: [...tags].map(([uid, meaning]) => ({ uid, ...meaning })) };
}
