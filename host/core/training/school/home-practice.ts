// Progress from the practice page travels to the table as a short code. It holds the phone's totals, and not what is
// new, so a code that is taken in twice counts once.

import type { Drill } from "../drills/all.js";
import { DRILLS } from "../drills/all.js";
import { UNITS } from "./course.js";
import { missedMarks } from "./marks.js";
import { addTallies, NO_TALLY } from "./progress.js";
import type { HomePractice, Tally, Trainee } from "./schema.js";

const PREFIX = "sabot1";
const MOST_DEVICES = 5;

/** FNV-1a. It finds a code that was cut or mistyped. It cannot find one that was made up. */
function checksumOf(text: string): string {
  return (
    [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 2_166_136_261) >>>
    0
  ).toString(36);
}

const numbersOf = (...numbers: number[]): string =>
  numbers.map((each) => Math.round(each).toString(36)).join("_");

export function formatHomeCode({ device, total, units }: HomePractice): string {
  const ofTally = ({ asked, right, hints, ms }: Tally): string => numbersOf(asked, right, hints, ms);
  const ofUnits = Object.entries(units).map(
    ([drill, { at, tally }]) => `${drill}_${numbersOf(at)}_${ofTally(tally)}`,
  );
  const text = [PREFIX, device, ofTally(total), ...ofUnits].join(".");
  return `${text}.${checksumOf(text)}`;
}

/** Reads a code, also in a link or broken over lines. Undefined if it is damaged. */
export function readHomeCode(pasted: string): HomePractice | undefined {
  const [, text = "", checksum] =
    /(sabot1\.[\w.-]*)\.(\w+)/.exec(pasted.replace(/\s/g, "").toLowerCase()) ?? [];
  if (checksum !== checksumOf(text)) return undefined;
  const [, device = "", total = "", ...units] = text.split(".");
  const tallyOf = (digits: readonly string[]): Tally => {
    const [asked = Number.NaN, right = Number.NaN, hints = Number.NaN, ms = Number.NaN] = digits.map((each) =>
      Number.parseInt(each, 36),
    );
    return { asked, right, hints, ms };
  };
  const results = units.flatMap((each) => {
    const [drill, at = "", ...digits] = each.split("_");
    const [unit, tally] = [UNITS.find((known) => known.drill === drill), tallyOf(digits)];
    return unit
      ? [
          [
            unit.drill,
            { at: Number.parseInt(at, 36), tally, passed: missedMarks(tally, unit).length === 0 },
          ] as const,
        ]
      : [];
  });
  const practice = { device, total: tallyOf(total.split("_")), units: Object.fromEntries(results) };
  const numbers = [practice.total, ...results.map(([, { at, tally }]) => ({ at, ...tally }))].flatMap(
    Object.values,
  );
  return /^\w{6,20}$/.test(device) && numbers.every((each) => Number.isSafeInteger(each) && each >= 0)
    ? practice
    : undefined;
}

/** The trainee with this phone's practice. An older code changes nothing. */
export function withHomePractice(trainee: Trainee, practice: HomePractice): Trainee {
  const known = trainee.home.find(({ device }) => device === practice.device);
  if (known && known.total.asked >= practice.total.asked) return trainee;
  return {
    ...trainee,
    home: [...trainee.home.filter((each) => each !== known), practice].slice(-MOST_DEVICES),
  };
}

/** All of a trainee's practice at home: the answers, and the units that were passed there. */
export function sumOfHome(home: readonly HomePractice[]): { total: Tally; units: Drill[] } {
  return {
    total: home.reduce((sum, { total }) => addTallies(sum, total), NO_TALLY),
    units: DRILLS.filter((drill) => home.some(({ units }) => units[drill]?.passed)),
  };
}
