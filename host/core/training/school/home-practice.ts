// Progress from the practice page travels to the table as a short code. It holds the phone's totals, and not what is
// new, so a code that is taken in twice counts once.

import { type Refusal, refuse } from "../../wagers/refusal.js";
import { DRILLS, type Drill } from "../drills/all.js";
import { type ClassStep, replaceTrainee } from "./classroom.js";
import { UNITS } from "./course.js";
import { addTallies, missedMarks, NO_TALLY } from "./progress.js";
import type { HomePractice, Tally, Trainee, UnitResult } from "./schema.js";

const PREFIX = "sabot1";
const MOST_DEVICES = 5;

/** FNV-1a. It finds a code that was cut or mistyped. It cannot find one that was made up. */
function checksumOf(text: string): string {
  let hash = 2_166_136_261;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 16_777_619);
  return (hash >>> 0).toString(36);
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
function readHomeCode(pasted: string): HomePractice | undefined {
  const [, text = "", checksum] =
    /(sabot1\.[\w.-]*)\.(\w+)/.exec(pasted.replace(/\s/g, "").toLowerCase()) ?? [];
  const [, device = "", total = "", ...tries] = text.split(".");
  if (checksum !== checksumOf(text) || !/^\w{6,20}$/.test(device)) return undefined;
  const sum = readTally(total.split("_"));
  const units: Partial<Record<Drill, UnitResult>> = {};
  for (const [drill, time = "", ...digits] of tries.map((each) => each.split("_"))) {
    const unit = UNITS.find((known) => known.drill === drill);
    if (!unit) continue;
    const [at, tally] = [Number.parseInt(time, 36), readTally(digits)];
    if (!tally || !isCount(at)) return undefined;
    units[unit.drill] = { at, tally, passed: missedMarks(tally, unit).length === 0 };
  }
  return sum && { device, total: sum, units };
}

function readTally(digits: readonly string[]): Tally | undefined {
  const [asked = -1, right = -1, hints = -1, ms = -1] = digits.map((each) => Number.parseInt(each, 36));
  return [asked, right, hints, ms].every(isCount) ? { asked, right, hints, ms } : undefined;
}

function isCount(number: number): boolean {
  return Number.isSafeInteger(number) && number >= 0;
}

/** Adds a phone's practice to the trainee's record. An older code changes nothing. */
export function takeInHomePractice(step: ClassStep, trainee: Trainee, code: string): ClassStep | Refusal {
  const practice = readHomeCode(code);
  if (!practice) return refuse("bad-home-code");
  const isSamePhone = ({ device }: HomePractice): boolean => device === practice.device;
  const owner = step.classroom.school.trainees.find(({ home }) => home.some(isSamePhone));
  if (owner && owner !== trainee) return refuse("others-home-code");
  const known = trainee.home.find(isSamePhone);
  if (known && known.total.asked >= practice.total.asked) return step;
  const home = [...trainee.home.filter((each) => each !== known), practice].slice(-MOST_DEVICES);
  return replaceTrainee(step, { ...trainee, home });
}

/** All of a trainee's practice at home: the answers, and the units that were passed there. */
export function sumOfHome(home: readonly HomePractice[]): { total: Tally; units: Drill[] } {
  return {
    total: home.reduce((sum, { total }) => addTallies(sum, total), NO_TALLY),
    units: DRILLS.filter((drill) => home.some(({ units }) => units[drill]?.passed)),
  };
}
