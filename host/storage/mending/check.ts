import { writeFileSync } from "node:fs";
import { RULES_VERSION } from "../../core/dealing/announcements.js";
import { type Difference, replayShoe } from "../../core/dealing/replay.js";
import type { Opening } from "../../core/dealing/schema.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { damageFlagPath } from "../journal/files.js";
import { auditNights } from "../journal/nights.js";
import {
  DamagedJournal,
  type JournalReader,
  logOf,
  readJournal,
  type StoredShoe,
} from "../journal/reader.js";
import { SCHOOL_ENTRY, SCHOOL_TYPES } from "../journal/schools.js";

/** What `doctor`, `verify` and `backup` find in a journal. */
export interface Check {
  shoes: number;
  results: number;
  /** What is known to be lost for good, a sentence for each loss. */
  readonly losses: string[];
  /** Damage that the next start mends, as far as it can. */
  damage?: DamagedJournal;
  /** The first shoe that does not give its stored results. */
  difference?: Difference & { readonly opening: Opening };
  /** A payment or a balance that does not add up. */
  wrong?: string | undefined;
}

/** Checks a table's own journal, and has its next start mend any damage. */
export function checkTableJournal(path: string, onShoe?: OnShoe): Check {
  const check = checkJournal(path, { onShoe });
  try {
    if (check.damage) writeFileSync(damageFlagPath(path), "");
  } catch {
    // This user may only read. The table's own daily check finds the same damage.
  }
  return check;
}

type OnShoe = (number: number, last: number) => void;

/** Checks the whole file, and deals every shoe again. `isIdle` is for a file that no table writes to. */
export function checkJournal(
  path: string,
  { onShoe, isIdle = false }: { onShoe?: OnShoe | undefined; isIdle?: boolean },
): Check {
  const check: Check = { shoes: 0, results: 0, losses: [] };
  try {
    readJournal(path, isIdle, (journal) => {
      const last = journal.lastShoe();
      for (const shoe of journal.shoes(0)) {
        checkShoe(check, shoe, journal);
        if (shoe.damage) check.damage ??= new DamagedJournal(path, shoe.damage);
        onShoe?.(shoe.number, last);
      }
      journal.checkFile();
      journal.checkEnd();
      for (const row of journal.records(SCHOOL_TYPES)) journal.parse(SCHOOL_ENTRY, row);
      check.wrong = auditNights(journal);
    });
  } catch (error) {
    if (!(error instanceof DamagedJournal)) throw error;
    check.damage = error;
  }
  return check;
}

function checkShoe(check: Check, shoe: StoredShoe, journal: JournalReader): void {
  check.losses.push(...lossesIn(shoe));
  check.shoes += Number(shoe.number > 0);
  check.results += shoe.entries.filter(({ type }) => type === "result").length;
  if (check.difference) return;
  // A record that fails its checksum may still show which coup was changed.
  const [unchecked = shoe] = shoe.damage
    ? journal.shoes(shoe.number, shoe.number, { ignoresSums: true })
    : [];
  const log = logOf(unchecked);
  const difference = log && replayShoe(log).difference;
  if (difference) check.difference = { ...difference, opening: log.opening };
}

export function lossesIn({ number, entries }: StoredShoe): string[] {
  return entries.flatMap((entry) => {
    if (entry.type === "gap") return PHRASES.en.storage.gap(entry);
    return entry.type === "lost"
      ? `After shoe ${number}, ${entry.results} results could not be logged while the disk failed.`
      : [];
  });
}

/** What is wrong that no mending can put right. Under other rules a shoe may replay differently, and its stored results still stand. */
export function contradictionIn({ difference, wrong }: Check): string | undefined {
  return difference?.opening.rules === RULES_VERSION
    ? `Shoe ${difference.opening.shoe} does not give its results.`
    : wrong;
}
