import type { Gap } from "../../../core/dealing/schema.js";
import { plural } from "../../numbers.js";

/** What became of stored data. */
export const storage = {
  recovered: (count: number, backups: readonly string[]) =>
    `It now has ${plural(count, "result")}${backups.length > 0 ? `, with the help of ${backups.join(" and ")}` : ""}.`,
  nothingMissing: "Nothing is missing.",
  notLogged: "The table stopped while its disk was full or failing.",
  gap: ({ records, from, to, mayBeMore }: Gap): string => {
    const count = to.nextResult - from.nextResult;
    const after =
      from.coup > 0
        ? `after coup ${from.coup} of shoe ${from.shoe}`
        : `from the start of shoe ${from.shoe || 1}`;
    if (mayBeMore) return `Whatever was played ${after} may be missing.`;
    const others = `${plural(records, "record")} of cards, bets, buy-ins or answers`;
    if (count <= 0) return `Missing ${after}: no result, but ${others}.`;
    const upTo = to.coup > 0 ? `coup ${to.coup}` : "the end";
    const ids = count === 1 ? `id ${from.nextResult}` : `ids ${from.nextResult} to ${to.nextResult - 1}`;
    return `Missing ${after}, up to ${upTo} of shoe ${to.shoe}: ${plural(count, "result")} (${ids}), and any bets, buy-ins or answers of that time.`;
  },
  moreGaps: (count: number) => `There are ${count} more gaps, which \`sabot verify\` lists.`,
  notOpened: (backups: readonly string[]) =>
    `${backups.join(" and ")} could not be opened, and may have what is missing.`,
  keptAs: (path: string) => `The damaged file is kept as ${path}.`,
  fromSpare: "It is back from its spare copy, and nothing is missing.",
  fromBackup: (path: string) => `It is back as it was in ${path}. Any later change is missing.`,
  noTagsLeft: "There was no good copy. Import the tags, or enrol them again.",
  newPin: "The table has a new PIN, and every phone must log in again.",
  mendedAtStart: "Restart the table when it suits you, and it mends what it can.",
  contradicts: "Some of its records contradict each other. Run `sabot verify` for the details.",
};
