import { isSameName, tidyName } from "../../wagers/guests/names.js";
import { type Refusal, refuse } from "../../wagers/refusal.js";
import { type ClassStep, recordSchoolFacts, recordSnapshot } from "./classroom.js";
import type { Trainee } from "./schema.js";
import { MOST_TRAINEES, type School } from "./school.js";

export function traineeNamed({ trainees }: School, typed: string): Trainee | undefined {
  const name = tidyName(typed) ?? "";
  return trainees.find((trainee) => isSameName(trainee.name, name));
}

/** A name with a record is its owner's, and only the instructor can give it to a browser. */
export function isFreeToPick({ onRoster, key, progress, exams, auditions, home }: Trainee): boolean {
  return (
    onRoster && key === null && progress.total.asked + exams.length + auditions.length + home.length === 0
  );
}

/** A browser that gives a free name on the roster becomes that trainee. Without a key, any known name does. */
export function enrolTrainee(step: ClassStep, typed: string, key: string | null): ClassStep | Refusal {
  const { school } = step.classroom;
  const name = tidyName(typed);
  if (!name) return refuse("bad-name");
  if (key !== null && school.trainees.some((trainee) => trainee.key === key)) return step;
  const namesake = traineeNamed(school, name);
  if (!namesake)
    return school.trainees.length < MOST_TRAINEES ? addTrainee(step, name, key, false) : refuse("class-full");
  if (key === null) return step;
  return isFreeToPick(namesake) ? handOverTrainee(step, namesake, key) : refuse("name-taken");
}

/** A pasted list of names, sorted by what becomes of each line. */
interface Roster {
  readonly fresh: string[];
  /** Already enrolled, or earlier in the list. */
  readonly known: string[];
  /** Lines that cannot be a name. */
  readonly bad: string[];
}

/** One name a line. Cells that were copied from a spreadsheet's row make one name. */
export function readRoster(text: string, enrolled: readonly string[]): Roster {
  const roster: Roster = { fresh: [], known: [], bad: [] };
  for (const line of text.split(/[\r\n\u2028]/).map((each) => each.trim())) {
    if (line === "") continue;
    const name = tidyName(line);
    if (!name) roster.bad.push(line);
    else if ([...enrolled, ...roster.fresh].some((other) => isSameName(other, name))) roster.known.push(name);
    else roster.fresh.push(name);
  }
  return roster;
}

/** Enrols all of the names, or none. A name that is known already is put on the roster. */
export function enrolRoster(before: ClassStep, text: string): ClassStep | Refusal {
  const { trainees } = before.classroom.school;
  const enrolled = trainees.map(({ name }) => name);
  const { fresh, known, bad } = readRoster(text, enrolled);
  if (bad.length > 0 || fresh.length + known.length === 0) return refuse("bad-name");
  if (trainees.length + fresh.length > MOST_TRAINEES) return refuse("class-full");
  const listed = trainees
    .filter(({ name, onRoster }) => !onRoster && known.some((other) => isSameName(other, name)))
    .map(({ id, name, key }) => ({ kind: "trainee", id, name, key, onRoster: true }) as const);
  const withListed = recordSchoolFacts(before, ...listed);
  return fresh.reduce((step, name) => addTrainee(step, name, null, true), withListed);
}

/** A snapshot follows at once. Without one, start-up would search the whole journal for it. */
function addTrainee(step: ClassStep, name: string, key: string | null, onRoster: boolean): ClassStep {
  const id = step.classroom.school.lastId + 1;
  return recordSnapshot(recordSchoolFacts(step, { kind: "trainee", id, name, key, onRoster }), id);
}

/** A browser holds one trainee, so it loses any other. */
export function handOverTrainee(step: ClassStep, { id, name }: Trainee, key: string): ClassStep {
  const released = step.classroom.school.trainees
    .filter((each) => each.key === key)
    .map((each) => ({ kind: "trainee", id: each.id, name: each.name, key: null }) as const);
  return recordSchoolFacts(step, ...released, { kind: "trainee", id, name, key });
}
