import { join } from "node:path";
import Database from "libsql";
import { USUAL_HOUSE } from "../../dist/core/config/rules.js";
import { choicesFor } from "../../dist/core/training/drills/questions.js";
import { applyClassAction } from "../../dist/core/training/school/actions.js";
import { classroomOf } from "../../dist/core/training/school/classroom.js";
import { deskView } from "../../dist/core/training/school/desk-view.js";
import { DAY_MS } from "../../dist/core/training/school/progress.js";

/** A school with one trainee, who has sat 20 exams on 20 days, and guessed at every call. */
export function veteranSchool() {
  let room = classroomOf();
  const act = (action, day) => {
    const now = { steady: 0, date: day * DAY_MS };
    room = applyClassAction(room, { trainee: 1, ...action }, now, { terms: USUAL_HOUSE }).classroom;
    return deskView(room, 1);
  };
  act({ do: "enrol", name: "One", key: null }, 0);
  for (let day = 1; day <= 20; day++) {
    for (let desk = act({ do: "exam" }, day); desk; )
      desk = act({ do: "answer", turn: desk.turn, text: choicesFor(desk.question)[0] }, day);
  }
  return room.school;
}

/** Stores this many copies of the school's trainee in the room's journal, and gives that journal. */
export async function storeSchool(room, { trainees: [trainee], ...settings }, size) {
  await room.deal("");
  const ids = Array.from({ length: size }, (_, index) => index + 1);
  const path = join(room.data, "journal.db");
  const db = new Database(path);
  const insert = db.prepare("INSERT INTO records (at, shoe, type, body) VALUES (0, 0, 'class', ?)");
  for (const id of ids) {
    const learnt = {
      kind: "snapshot",
      ...settings,
      ids,
      trainee: { ...trainee, id, name: `No. ${id}`, onRoster: true },
    };
    insert.run(JSON.stringify({ learnt }));
  }
  return db;
}
