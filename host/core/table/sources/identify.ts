import type { Command } from "../../dealing/commands.js";
import type { Drawn } from "../../dealing/schema.js";
import { formatLabel } from "../../rules/label.js";
import type { Translated } from "../../rules/translated.js";
import { looksLikeUid, parseUid } from "../../tags/codes.js";
import { explainMismatch, matchingTags } from "../../tags/spellings.js";
import type { Meaning, Tags } from "../../tags/tags.js";
import type { InputOf, MisreadCause } from "../inputs.js";

/** A code that is no card or command. */
interface UnknownCode {
  readonly type: "unknown";
  readonly text: string;
  /** True if the reader's noise can look like this. */
  readonly unsure?: boolean | undefined;
  /** Why it may have come from one of the table's cards all the same. */
  readonly cause?: MisreadCause | undefined;
  readonly detail?: Translated | undefined;
}

/** One code, and what it means at this table. */
export type Code = {
  /** Set if the code is a tag's, or could be enrolled as one. An enrolled tag's is as the table spells it. */
  readonly uid?: string | undefined;
  /** True if it is that tag only under another keyboard layout than the likeliest. */
  readonly byOtherLayout?: boolean;
  /** True if it was tapped on the dealer's page, and not read. */
  readonly entered?: boolean;
} & (
  | ({ readonly type: "card"; readonly burned?: boolean } & Drawn)
  | { readonly type: "command"; readonly command: Command }
  | UnknownCode
);

export type Identified =
  Code | { readonly type: "collision"; readonly codes: readonly Code[] } | InputOf<"tag-confirmed">;

type CodeReading = InputOf<
  "card" | "command" | "tag" | "tag-confirmed" | "collision" | "unknown" | "misread"
>;

const HAS_LABEL = /D\d\d[2-9ATJQK][SHDC]/;

/** Looks a reading up among the table's tags. */
export function identify(tags: Tags, reading: CodeReading, readsFaces: boolean): Identified {
  switch (reading.type) {
    case "card":
      return reading.tag || readsFaces ? reading : { type: "unknown", text: reading.card, cause: "faces" };
    case "tag":
      return identifyTag(tags, reading.uid, reading.unsure);
    case "collision":
      return { type: "collision", codes: reading.uids.map((uid) => identifyTag(tags, uid)) };
    case "unknown":
      return identifyText(tags, reading);
    case "misread":
      return { type: "unknown", text: reading.code, cause: reading.cause };
    default:
      return reading;
  }
}

function identifyTag(tags: Tags, uid: string, unsure?: boolean): Code {
  const code = identifyText(tags, { type: "unknown", code: uid });
  return code.type === "unknown" ? { ...code, unsure } : code;
}

function identifyText(tags: Tags, { code: text, alternatives, detail }: InputOf<"unknown">): Code {
  const unknown = { type: "unknown", text, detail } as const;
  const tagsFor = (code: string): string[] => {
    const uid = parseUid(code);
    return uid ? matchingTags(tags, uid) : [];
  };
  const own = tagsFor(text);
  const [match, ...others] = new Set([...own, ...(alternatives?.codes.flatMap(tagsFor) ?? [])]);
  if (others.length > 0) return { ...unknown, cause: (own.length < 2 && alternatives?.cause) || "ambiguous" };
  const meaning = match && tags.get(match);
  const byOtherLayout = own.length === 0 && alternatives?.cause === "layout";
  if (meaning) return { ...codeOf(meaning), uid: match, byOtherLayout };

  const uid = parseUid(text);
  // Only typed text has a `detail`. A word that a person has mistyped must not be enrolled.
  if (!uid || (detail && !/\d/.test(uid) && !looksLikeUid(uid))) return unknown;
  return { ...unknown, uid, cause: HAS_LABEL.test(uid) ? "affix" : explainMismatch(tags, uid) };
}

function codeOf(meaning: Meaning): Code {
  if ("command" in meaning) return { type: "command", command: meaning.command };
  const { deck, card } = meaning;
  // A code that every deck shares names only a face, so a second read of it is a second card.
  if (deck === "any") return { type: "card", card };
  // The label names the card, so that a card which gets a new tag in mid-shoe is still the same card.
  return { type: "card", card, tag: formatLabel({ deck, card }) };
}

/** A card that arrives beside a stranger, such as a bank card, still has a clear place in the deal. */
export function dropForeignTags(read: Identified): Identified {
  if (read.type !== "collision") return read;
  const ours = read.codes.filter((code) => code.type !== "unknown");
  return ours.length > 1 ? { type: "collision", codes: ours } : (ours[0] ?? read.codes[0] ?? read);
}
