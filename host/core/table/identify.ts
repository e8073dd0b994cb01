import type { Command, Drawn } from "../dealing/moves.js";
import { formatLabel } from "../rules/label.js";
import { lookUp, parseUid, type Tags } from "../tags/tags.js";
import type { Reading } from "./inputs.js";

/** One code, and what it means at this table. `uid` is set if the code is a tag's number. */
export type Code = { readonly uid?: string | undefined } & (
  | ({ readonly type: "card" } & Drawn)
  | { readonly type: "command"; readonly command: Command }
  /** `unsure` is true if the reader's noise can look like this. */
  | { readonly type: "unknown"; readonly text: string; readonly unsure?: boolean; readonly detail?: string }
);

export type Identified =
  | Code
  | { readonly type: "collision"; readonly codes: readonly Code[] }
  | Extract<Reading, { type: "tag-confirmed" }>;

type CodeReading = Extract<
  Reading,
  { type: "card" | "command" | "tag" | "tag-confirmed" | "collision" | "unknown" }
>;

/** Looks a reading up among the table's tags. */
export function identify(tags: Tags, reading: CodeReading): Identified {
  switch (reading.type) {
    case "tag":
      return identifyTag(tags, reading.uid, { text: reading.uid, unsure: reading.unsure });
    case "collision":
      return { type: "collision", codes: reading.uids.map((uid) => identifyTag(tags, uid, { text: uid })) };
    case "unknown": {
      const unknown = { text: reading.code, detail: reading.detail };
      const uid = parseUid(reading.code);
      return uid ? identifyTag(tags, uid, unknown) : { type: "unknown", ...unknown };
    }
    default:
      return reading;
  }
}

function identifyTag(
  tags: Tags,
  uid: string,
  ifUnknown: Omit<Extract<Code, { type: "unknown" }>, "type">,
): Code {
  const meaning = lookUp(tags, uid);
  if (!meaning) return { type: "unknown", uid, ...ifUnknown };
  if ("command" in meaning) return { type: "command", uid, command: meaning.command };
  // The label names the card, so that a card which gets a new tag in mid-shoe is still the same card.
  return { type: "card", uid, card: meaning.card, tag: formatLabel(meaning) };
}

/** A card that arrives beside a stranger, such as a bank card, still has a clear place in the deal. */
export function ignoringStrangers(read: Identified): Identified {
  if (read.type !== "collision") return read;
  const ours = read.codes.filter((code) => code.type !== "unknown");
  return ours.length > 1 ? { type: "collision", codes: ours } : (ours[0] ?? read.codes[0] ?? read);
}

/** The card alone, as the journal stores it. */
export function cardMove({ card, tag }: Drawn): { readonly type: "card" } & Drawn {
  return tag === undefined ? { type: "card", card } : { type: "card", card, tag };
}
